//! The findings in a whole document, as JSON and for people.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use unshuffle_engine::{QuotedFinding, Slip, TextCheck};

use super::moves::MoveOutcome;
use crate::{
    output::Output,
    terminal::{counted, percent},
};

/// The command's JSON, so a field once there stays.
#[derive(Serialize)]
pub struct Answer {
    /// `None` if no two sentences were read together.
    coherence: Option<f32>,
    findings: Vec<Advice>,
    /// The kinds of slip that were not looked for.
    unchecked: Vec<Slip>,
}

/// A finding, and what became of it in the file.
#[derive(Serialize)]
struct Advice {
    #[serde(flatten)]
    finding: QuotedFinding,
    /// Whether the written file has this move.
    made: bool,
    /// Why the file cannot take this move.
    refused: Option<String>,
}

impl Answer {
    /// Takes a outcome for each finding.
    pub fn of(check: TextCheck, outcomes: &[MoveOutcome], is_written: bool) -> Self {
        let advice = |(finding, outcome): (_, &MoveOutcome)| Advice {
            finding,
            made: is_written && matches!(outcome, MoveOutcome::Made),
            refused: match outcome {
                MoveOutcome::Refused(cause) => Some(cause.to_string()),
                MoveOutcome::Possible | MoveOutcome::Made => None,
            },
        };
        Self {
            coherence: check.coherence,
            findings: check
                .findings
                .into_iter()
                .zip(outcomes)
                .map(advice)
                .collect(),
            unchecked: check.unchecked,
        }
    }

    /// What `--fix` did.
    pub fn changes(&self, out: &Output) -> String {
        let made = self.findings.iter().filter(|advice| advice.made).count();
        let mut lines = vec![format!("Wrote {out}, with {} made.", counted(made, "move"))];
        for (number, advice) in (1..).zip(&self.findings) {
            if let Some(cause) = &advice.refused {
                lines.push(format!("{number}. Not moved: {cause}"));
            } else if advice.made {
                lines.push(format!("{number}. Moved: {}", advice.finding.text));
                lines.push(format!("   It now stands {}", advice.place()));
            }
        }
        lines.join("\n")
    }
}

impl Advice {
    /// The end of a sentence that says where it belongs.
    fn place(&self) -> String {
        let QuotedFinding {
            after,
            opens_paragraph,
            slip,
            ..
        } = &self.finding;
        if after.is_empty() {
            "at the start.".into()
        } else if *opens_paragraph && *slip != Slip::Paragraph {
            format!("as a paragraph's start, after: {after}")
        } else {
            format!("after: {after}")
        }
    }
}

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let QuotedFinding {
            kind,
            text,
            probability,
            reason,
            ..
        } = &self.finding;
        let likely = percent(*probability);
        writeln!(
            f,
            "This {kind} looks out of place ({likely} likely):\n   {text}"
        )?;
        writeln!(f, "   It fits better {}", self.place())?;
        for remark in [reason, &self.refused].into_iter().flatten() {
            writeln!(f, "   {remark}")?;
        }
        Ok(())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (number, advice) in (1..).zip(&self.findings) {
            writeln!(f, "{number}. {advice}")?;
        }
        if self.findings.is_empty() && self.coherence.is_some() {
            writeln!(
                f,
                "No finding is sure enough to show. Check misses many slips, so read the text yourself too."
            )?;
        }
        for slip in &self.unchecked {
            let kind = match slip {
                Slip::Misplaced => "Sentences out of place in their paragraph",
                Slip::Stray => "Sentences in the wrong paragraph",
                Slip::Paragraph => "Paragraphs out of place",
            };
            writeln!(
                f,
                "{kind} were not looked for, since too many such findings would be wrong."
            )?;
        }
        match self.coherence {
            Some(score) => write!(
                f,
                "Coherence {score:.2}. At 0.5 the model cannot tell that one sentence follows another."
            ),
            None => f.write_str(
                "There is too little prose to judge. Headings and references do not count.",
            ),
        }
    }
}
