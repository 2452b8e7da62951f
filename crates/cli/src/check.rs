use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use unshuffle_engine::{
    ModelId, Options,
    check::{Finding, Report, Slip},
    models::Ability,
    text::{Block, Outline, Piece, Place},
};
use unshuffle_formats::Format;

use crate::{
    Models,
    input::Input,
    lines::{self, Request},
    options::{LanguageOption, model_able_to},
    progress,
};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...]} and answer {"coherence": 0.7, "joins": [0.9, 0.2], ...}, one a line
    #[arg(long, conflicts_with_all = ["json", "fix"])]
    jsonl: bool,
    /// Print {"coherence": 0.7, "findings": [...]} for the whole document
    #[arg(long)]
    json: bool,
    /// Write the document with the moves made, in its own format. A PDF or a web page gives plain text
    #[arg(long, value_name = "OUT")]
    fix: Option<PathBuf>,
    /// In a Word file, make the moves as tracked changes
    #[arg(long, requires = "fix")]
    track_changes: bool,
    /// Let OUT be the input file
    #[arg(long, requires = "fix")]
    overwrite: bool,
    /// [default: deep for one text, reader for many]
    #[arg(long, ignore_case = true, value_parser = model_able_to(Ability::Check))]
    model: Option<ModelId>,
    #[command(flatten)]
    language: LanguageOption,
}

impl Check {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options {
            model: self.model,
            ..Options::default()
        };
        if self.jsonl {
            return lines::answer(self.input.open()?, |Request { fragments, lang }| {
                Ok(models.check(&fragments, &self.language.with(lang, options), &mut |_| {})?)
            });
        }
        let (name, bytes) = (self.input.name(), self.input.bytes()?);
        let outline = Outline::parse(
            &unshuffle_formats::read(&name, &bytes)?.text,
            self.language.lang,
        )?;
        if let Some(out) = &self.fix {
            self.vet(out, Format::of(&name, &bytes)?)?;
        }
        self.language
            .warn_if_foreign(&outline.blocks.iter().map(Block::text).collect::<Vec<_>>());
        let report = models.inspect(&outline, &options, &mut progress::bar())?;
        let fixed = self.fix.as_ref().map(|out| {
            let fixed = unshuffle_formats::revise(
                &name,
                &bytes,
                &outline,
                &report.repairs(),
                self.track_changes,
            )?;
            fs::write(out, fixed).with_context(|| format!("cannot write {}", out.display()))
        });
        // The findings are worth having even if the file could not be written.
        let answer = Answer::of(&report, &outline);
        writeln!(
            io::stdout(),
            "{}",
            if self.json {
                serde_json::to_string(&answer)?
            } else {
                answer.to_string()
            }
        )?;
        fixed.transpose().map(|_| ExitCode::SUCCESS)
    }

    /// Refuses before the long work.
    fn vet(&self, out: &Path, format: Format) -> Result<()> {
        ensure!(
            self.overwrite || !self.input.is(out),
            "{} is the input. Name another file, or add --overwrite.",
            out.display()
        );
        ensure!(
            !self.track_changes || format == Format::Word,
            "--track-changes goes with a Word file"
        );
        let folder = out
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        ensure!(
            folder.is_dir(),
            "cannot write {}: its folder does not exist",
            out.display()
        );
        let ending = out
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let (misleads, result) = match format {
            Format::Word => (
                matches!(&*ending, "pdf" | "html" | "htm" | "txt" | "md"),
                "a Word file (.docx)",
            ),
            _ => (
                matches!(&*ending, "pdf" | "html" | "htm" | "docx"),
                "text (.txt or .md)",
            ),
        };
        ensure!(
            !misleads,
            "This input comes back as {result}, so OUT cannot end in .{ending}."
        );
        Ok(())
    }
}

/// The command's JSON, so a field once there stays.
#[derive(Serialize)]
struct Answer {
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
}

impl Answer {
    fn of(report: &Report, outline: &Outline) -> Self {
        let advice = |Finding {
                          slip,
                          piece,
                          repair,
                          probability,
                          reason,
                      }: &Finding| Advice {
            kind: if *slip == Slip::Paragraph {
                "paragraph"
            } else {
                "sentence"
            },
            slip: *slip,
            text: outline.text_of(*piece),
            after: repair.map(|repair| {
                outline.revised(&[repair]).neighbours(repair.landing())[0]
                    .unwrap_or("")
                    .into()
            }),
            opens_paragraph: repair.is_some_and(|repair| {
                !matches!(
                    repair.landing(),
                    Piece::Sentence(Place { sentence: 1.., .. })
                )
            }),
            probability: *probability,
            reason: reason.as_ref().map(ToString::to_string),
        };
        Self {
            coherence: report.coherence(),
            findings: report.findings.iter().map(advice).collect(),
            unchecked: report.unsought.clone(),
        }
    }
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        for (
            number,
            Advice {
                kind,
                text,
                after,
                opens_paragraph,
                probability,
                reason,
                ..
            },
        ) in (1..).zip(&self.findings)
        {
            let sureness = probability
                .map(|share| format!(" ({:.0}% likely)", 100.0 * share))
                .unwrap_or_default();
            writeln!(
                f,
                "{number}. This {kind} looks out of place{sureness}:\n   {text}"
            )?;
            match after.as_deref() {
                None => writeln!(f, "   No better place is known."),
                Some("") => writeln!(f, "   It fits better at the start."),
                Some(after) if *opens_paragraph && *kind == "sentence" => {
                    writeln!(
                        f,
                        "   It fits better as a paragraph's start, after: {after}"
                    )
                }
                Some(after) => writeln!(f, "   It fits better after: {after}"),
            }?;
            writeln!(
                f,
                "{}",
                reason
                    .as_ref()
                    .map(|reason| format!("   {reason}\n"))
                    .unwrap_or_default()
            )?;
        }
        if self.findings.is_empty() && self.coherence.is_some() {
            writeln!(
                f,
                "Nothing looks out of place. Check misses many slips, so read the text yourself too."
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
                "{kind} were not looked for, since most such findings would be wrong."
            )?;
        }
        match self.coherence {
            Some(score) => {
                write!(
                    f,
                    "Coherence {score:.2}. At 0.5 the model cannot tell that one sentence follows another."
                )
            }
            None => write!(
                f,
                "There is too little prose to judge. Headings and references do not count."
            ),
        }
    }
}
