//! What Check tells a writer.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Reason;
use crate::support::math::sigmoid;
use unshuffle_text::{Piece, Place, Revision};

/// A way in which a piece can be out of place.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Slip {
    /// A sentence out of place in its paragraph.
    Misplaced,
    /// A sentence that belongs in another paragraph.
    Stray,
    Paragraph,
}

/// A move that is sure enough to propose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub slip: Slip,
    pub repair: Revision,
    /// That this very move is right, in a text with about one slip.
    pub probability: f32,
    pub reason: Option<Reason>,
}

impl Finding {
    /// What is out of place.
    pub fn piece(&self) -> Piece {
        self.repair.piece()
    }
}

/// What was found in a draft, by the places in its outline.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The surest first. They do not touch, so any of them can be accepted together.
    pub findings: Vec<Finding>,
    /// The sentences that surely follow badly on the one before.
    pub weak_joins: Vec<Place>,
    /// The sum of the log-odds of the joins that are read.
    pub(super) total_strength: f32,
    pub(super) joins_read: usize,
    /// Each kind of slip that was looked for, and the share of such slips that is put right in the development texts.
    pub catches: Vec<(Slip, f32)>,
    /// The kinds that this text could have, but whose moves are never sure enough.
    pub unsought: Vec<Slip>,
}

impl Report {
    /// How surely each sentence follows the one before: 0.5 is that the model cannot tell, and 1 beyond doubt.
    pub fn coherence(&self) -> Option<f32> {
        (self.joins_read > 0).then(|| sigmoid(self.total_strength / self.joins_read as f32))
    }

    /// Adds the report on a stretch that starts at this block.
    pub fn add(&mut self, first_block: usize, stretch: &Self) {
        self.findings
            .extend(stretch.findings.iter().map(|finding| Finding {
                repair: finding.repair.shifted(first_block),
                ..finding.clone()
            }));
        sort(&mut self.findings);
        self.weak_joins
            .extend(stretch.weak_joins.iter().map(|&place| Place {
                block: place.block + first_block,
                ..place
            }));
        self.total_strength += stretch.total_strength;
        self.joins_read += stretch.joins_read;
        // A stretch of one paragraph says less of the whole.
        if stretch.catches.len() + stretch.unsought.len() > self.catches.len() + self.unsought.len()
        {
            self.catches.clone_from(&stretch.catches);
            self.unsought.clone_from(&stretch.unsought);
        }
    }
}

fn sort(findings: &mut [Finding]) {
    findings.sort_by(|a, b| b.probability.total_cmp(&a.probability));
}

/// One slip makes its neighbours look odd too, so of findings that touch only the surest stays.
pub(super) fn surest(mut findings: Vec<Finding>) -> Vec<Finding> {
    sort(&mut findings);
    let mut kept: Vec<Finding> = Vec::new();
    for finding in findings {
        if !kept
            .iter()
            .any(|surer| disturbs(surer, &finding) || disturbs(&finding, surer))
        {
            kept.push(finding);
        }
    }
    kept
}

/// Whether one finding's piece stands next to the other's piece or its new place, or both have the same new place.
fn disturbs(one: &Finding, other: &Finding) -> bool {
    // Each gap is named by the piece that stands after it.
    let gaps = |finding: &Finding| match finding.repair {
        Revision::Sentence { from, to } => {
            let next = Place {
                sentence: from.sentence + 1,
                ..from
            };
            [from, next, to].map(Piece::Sentence)
        }
        Revision::Block { from, to } => [from, from + 1, to].map(Piece::Block),
    };
    // A paragraph's new place is named by the sentence before it, which must then stay.
    let is_anchor = match (one.repair, other.repair) {
        (Revision::Sentence { from, .. }, Revision::Block { to, .. }) => from.block + 1 == to,
        _ => false,
    };
    is_anchor || gaps(one).iter().any(|gap| gaps(other).contains(gap))
}
