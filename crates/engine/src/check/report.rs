//! What Check tells a writer.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Note, NoteKind, Reason};
use crate::support::math::sigmoid;
use unshuffle_text::{Piece, Place, Revision};

/// So many are always shown.
const LOOSEST_JOINS: usize = 3;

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
    /// A sentence that belongs in another paragraph. No judge was ever sure enough of one, so none is proposed.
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
    /// All but those on joins.
    pub(crate) notes: Vec<Note>,
    /// The loosest first, each with its strength.
    pub(crate) joins: Vec<(Note, f32)>,
    /// The kinds of note that were looked for.
    pub noted: Vec<NoteKind>,
    /// The sum of the log-odds of the joins that are read.
    pub(super) total_strength: f32,
    pub(super) joins_read: usize,
    /// Each kind of slip that was looked for, and the share of such slips that is put right in the development texts.
    pub catches: Vec<(Slip, f32)>,
    /// The kinds that this text could have, but whose moves are never sure enough.
    pub unsought: Vec<Slip>,
}

impl Report {
    /// How clearly the model prefers this order: 0.5 is that it cannot tell, and 1 beyond doubt.
    pub fn coherence(&self) -> Option<f32> {
        (self.joins_read > 0).then(|| sigmoid(self.total_strength / self.joins_read as f32))
    }

    /// What was seen, with the loosest joins last.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes
            .iter()
            .chain(self.joins.iter().map(|(note, _)| note))
    }

    /// Adds what was seen of one kind, if only that it was looked for.
    pub(crate) fn note(&mut self, kind: NoteKind, notes: Vec<Note>) {
        self.noted.push(kind);
        self.notes.extend(notes);
    }

    /// Adds the report on a stretch that starts at this block.
    pub fn add(&mut self, first_block: usize, stretch: &Self) {
        self.findings
            .extend(stretch.findings.iter().map(|finding| Finding {
                repair: finding.repair.shifted(first_block),
                ..finding.clone()
            }));
        sort(&mut self.findings);
        let shifted = |note: &Note| note.clone().shifted(first_block);
        self.notes.extend(stretch.notes.iter().map(shifted));
        self.joins.extend(
            stretch
                .joins
                .iter()
                .map(|(note, strength)| (shifted(note), *strength)),
        );
        self.joins.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut rank = 0;
        self.joins.retain(|(note, _)| {
            rank += 1;
            rank <= LOOSEST_JOINS
                || matches!(
                    note,
                    Note::LooseJoin {
                        is_better_swapped: true,
                        ..
                    }
                )
        });
        self.noted.extend(&stretch.noted);
        self.noted.sort_unstable();
        self.noted.dedup();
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
