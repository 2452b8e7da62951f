//! The outline, the notes and the findings of a whole document, as JSON and for people.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use unshuffle_engine::{
    NoteKind, QuotedFinding, QuotedNote, QuotedParagraph, Report, Slip, TextCheck,
};
use unshuffle_text::Outline;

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
    paragraphs: Vec<QuotedParagraph>,
    notes: Vec<QuotedNote>,
    #[serde(skip)]
    looked_for: Vec<&'static str>,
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
    /// Takes an outcome for each finding.
    pub fn of(
        report: &Report,
        draft: &Outline,
        outcomes: &[MoveOutcome],
        is_written: bool,
    ) -> Self {
        let check = TextCheck::of(report, draft);
        let noted = report.noted.iter().map(|kind| match kind {
            NoteKind::Digression => "digressions",
            NoteKind::Repeat => "repeated points",
            NoteKind::Dangling => "references to nothing",
            NoteKind::LooseJoin => "the loosest joins",
        });
        let judged = report.catches.iter().map(|(slip, _)| match slip {
            Slip::Misplaced | Slip::Stray => {
                "sentences that surely belong elsewhere in their paragraph"
            }
            Slip::Paragraph => "paragraphs that surely belong elsewhere",
        });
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
            paragraphs: check.paragraphs,
            notes: check.notes,
            looked_for: noted.chain(judged).collect(),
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

fn write_note(f: &mut Formatter, note: &QuotedNote) -> fmt::Result {
    let seen = match note.kind {
        NoteKind::Digression => "This paragraph shares little with the others:".into(),
        NoteKind::Repeat => "These two sentences say much the same:".into(),
        NoteKind::Dangling => {
            let words = note.words.as_deref().unwrap_or_default();
            format!("“{words}” points back, and nothing before it seems to fit:")
        }
        NoteKind::LooseJoin if note.better_swapped => {
            "The model would put these two the other way round:".into()
        }
        NoteKind::LooseJoin => String::from("This is one of the loosest joins in this text:"),
    };
    writeln!(f, "- {seen}")?;
    let mut quotes = note.earlier.iter().chain([&note.text]);
    quotes.try_for_each(|quote| writeln!(f, "   {quote}"))
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "Outline")?;
        for (
            number,
            QuotedParagraph {
                point,
                words,
                length,
            },
        ) in (1..).zip(&self.paragraphs)
        {
            let facts = [counted(*length, "word"), words.join(", ")].join(": ");
            writeln!(f, "¶{number} {point}\n   {}", facts.trim_end_matches(": "))?;
        }
        if self.coherence.is_none() {
            return f.write_str(
                "\nThere is too little prose for notes. Headings and references do not count.",
            );
        }
        writeln!(f, "\nNotes")?;
        for (number, advice) in (1..).zip(&self.findings) {
            write!(f, "{number}. {advice}")?;
        }
        self.notes.iter().try_for_each(|note| write_note(f, note))?;
        write!(
            f,
            "\nLooked for: {}. Much is missed, so read the text yourself too.",
            self.looked_for.join("; ")
        )
    }
}
