//! The findings in a whole document, as JSON and for people.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use unshuffle_engine::{
    check::{Finding, Report, Slip},
    text::{Outline, Piece, Place, Revision},
};

use super::moves::Fate;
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

#[derive(Serialize)]
struct Advice {
    kind: &'static str,
    slip: Slip,
    text: String,
    /// Empty for the very start.
    after: Option<String>,
    opens_paragraph: bool,
    probability: Option<f32>,
    reason: Option<String>,
    /// Whether the written file has this move.
    made: bool,
    /// Why the file cannot take this move.
    refused: Option<String>,
}

impl Answer {
    /// Takes a fate for each finding.
    pub fn of(report: &Report, outline: &Outline, fates: &[Fate], is_written: bool) -> Self {
        let advice = |(finding, fate)| Advice::of(finding, outline, fate, is_written);
        Self {
            coherence: report.coherence(),
            findings: report.findings.iter().zip(fates).map(advice).collect(),
            unchecked: report.unsought.clone(),
        }
    }

    /// What `--fix` did.
    pub fn changes(&self, out: &Output) -> String {
        let made = self.findings.iter().filter(|advice| advice.made).count();
        let mut lines = vec![format!("Wrote {out}, with {} made.", counted(made, "move"))];
        for (number, advice) in (1..).zip(&self.findings) {
            let Advice { text, .. } = advice;
            match (&advice.refused, advice.place()) {
                (Some(cause), _) => lines.push(format!("{number}. Not moved: {cause}")),
                (None, Some(place)) if advice.made => {
                    lines.push(format!("{number}. Moved: {text}\n   It now stands {place}"));
                }
                _ => {}
            }
        }
        lines.join("\n")
    }
}

impl Advice {
    fn of(finding: &Finding, outline: &Outline, fate: &Fate, is_written: bool) -> Self {
        let sentence_before = |repair: Revision| {
            let revised = outline.revised(&[repair]);
            let [before, _] = revised.neighbours(repair.landing());
            before.unwrap_or_default().to_owned()
        };
        let lands_first = |repair: Revision| {
            !matches!(
                repair.landing(),
                Piece::Sentence(Place { sentence: 1.., .. })
            )
        };
        Self {
            kind: match finding.slip {
                Slip::Paragraph => "paragraph",
                Slip::Misplaced | Slip::Stray => "sentence",
            },
            slip: finding.slip,
            text: outline.text_of(finding.piece),
            after: finding.repair.map(sentence_before),
            opens_paragraph: finding.repair.is_some_and(lands_first),
            probability: finding.probability,
            reason: finding.reason.as_ref().map(ToString::to_string),
            made: is_written && matches!(fate, Fate::Made),
            refused: match fate {
                Fate::Refused(cause) => Some(cause.to_string()),
                _ => None,
            },
        }
    }

    /// The end of a sentence that says where it belongs.
    fn place(&self) -> Option<String> {
        Some(match self.after.as_deref()? {
            "" => "at the start.".into(),
            after if self.opens_paragraph && self.slip != Slip::Paragraph => {
                format!("as a paragraph's start, after: {after}")
            }
            after => format!("after: {after}"),
        })
    }
}

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "This {} looks out of place", self.kind)?;
        if let Some(probability) = self.probability {
            write!(f, " ({} likely)", percent(probability))?;
        }
        writeln!(f, ":\n   {}", self.text)?;
        match self.place() {
            Some(place) => writeln!(f, "   It fits better {place}")?,
            None => writeln!(f, "   No better place is known.")?,
        }
        for remark in [&self.reason, &self.refused].into_iter().flatten() {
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
