//! `check`: what is out of place in a text, and the file with the moves made.

mod answer;
mod moves;

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use unshuffle_engine::{Ability, Finding, ModelId, Options, parse_draft};
use unshuffle_formats::Format;
use unshuffle_text::{Block, Language};

use self::{
    answer::Answer,
    moves::{Draft, MoveOutcome},
};
use crate::{
    Models,
    input::Input,
    lines::{self, Request},
    options::{LanguageOption, model_able_to},
    output::Output,
    terminal::{self, tell},
};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...]} and answer {"coherence": 0.7, "joins": [0.9, 0.2], ...}, one a line
    #[arg(long, conflicts_with_all = ["json", "fix", "accept", "track_changes", "overwrite"])]
    jsonl: bool,
    /// Print {"coherence": 0.7, "findings": [...], "paragraphs": [...], "notes": [...]} for the whole document
    #[arg(long)]
    json: bool,
    /// Write the document with the moves made, in its own format ("-" is standard output). A PDF or a web page gives plain text
    #[arg(long, value_name = "OUT")]
    fix: Option<Output>,
    /// Make only the moves of the findings with these numbers, as in 1,3
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', requires = "fix")]
    accept: Option<Vec<NonZeroUsize>>,
    /// In a Word file, make the moves as tracked changes
    #[arg(long, requires = "fix")]
    track_changes: bool,
    /// Let OUT be the input file
    #[arg(long, requires = "fix")]
    overwrite: bool,
    /// Only --jsonl can take the reader [default: deep]
    #[arg(long, ignore_case = true, value_parser = model_able_to(Ability::Check))]
    model: Option<ModelId>,
    #[command(flatten)]
    language: LanguageOption,
}

impl Check {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options {
            model: self.model,
            language: self.language.lang,
            ..Options::default()
        };
        if !self.jsonl {
            return self.check_document(models, &options);
        }
        lines::answer(
            &self.input,
            options.language,
            |Request { fragments }, language| {
                let options = Options {
                    language,
                    ..options
                };
                Ok(models.check(&fragments, &options, &mut |_| {})?)
            },
        )
    }

    fn check_document(&self, models: &Models, options: &Options) -> Result<ExitCode> {
        ensure!(
            self.model.is_none_or(|model| model == ModelId::Deep),
            "Only the model deep checks a whole document. Leave --model out, or give the reader fragments with --jsonl."
        );
        let name = self.input.name();
        let bytes = self.input.bytes()?;
        let outline = parse_draft(&self.input.text_in(&bytes)?, options.language)?;
        if let Some(out) = &self.fix {
            self.vet(out, Format::of(&name, &bytes)?)?;
        }
        let blocks: Vec<_> = outline.blocks.iter().map(Block::text).collect();
        Language::given_or_recognised(options.language, &blocks)?;

        let report = models.check_draft(&outline, &mut terminal::bar())?;
        self.vet_accepted(&report.findings)?;
        let mut draft = Draft::new(&name, &bytes, &outline, self.track_changes);
        let outcomes: Vec<_> = (1..)
            .zip(&report.findings)
            .map(|(number, finding)| {
                if self.wants(number) {
                    draft.make(finding.repair)
                } else {
                    draft.rehearse(finding.repair)
                }
            })
            .collect();

        // The findings are worth having even if the file cannot be written, but none of them is then made.
        let written = self.fix.as_ref().map(|out| out.write(&draft.to_bytes()?));
        let is_written = matches!(written, Some(Ok(())));
        let answer = Answer::of(&report, &outline, &outcomes, is_written);
        let printed = self.print(&answer, is_written);
        written.transpose()?;
        printed?;

        let is_refused =
            |number: &NonZeroUsize| matches!(outcomes[number.get() - 1], MoveOutcome::Refused(_));
        ensure!(
            !self.accept.iter().flatten().any(is_refused),
            "Not every accepted move could be made."
        );
        Ok(ExitCode::SUCCESS)
    }

    fn wants(&self, number: usize) -> bool {
        match &self.accept {
            Some(accepted) => accepted.iter().any(|accepted| accepted.get() == number),
            None => self.fix.is_some(),
        }
    }

    /// Standard output holds one thing: the file, the JSON, or what a person reads.
    fn print(&self, answer: &Answer, is_written: bool) -> Result<()> {
        let out = self.fix.as_ref();
        let done = out.filter(|_| is_written).map(|out| answer.changes(out));
        if self.json {
            done.iter().for_each(tell);
            return Ok(writeln!(
                io::stdout(),
                "{}",
                serde_json::to_string(answer)?
            )?);
        }
        let text = match done {
            Some(done) => format!("{answer}\n\n{done}"),
            None => answer.to_string(),
        };
        if out.is_some_and(Output::is_standard_output) {
            tell(text);
        } else {
            writeln!(io::stdout(), "{text}")?;
        }
        Ok(())
    }

    fn vet_accepted(&self, findings: &[Finding]) -> Result<()> {
        for number in self.accept.iter().flatten() {
            ensure!(
                number.get() <= findings.len(),
                "There is no finding {number}: this text has {}. Nothing was written.",
                terminal::counted(findings.len(), "finding")
            );
        }
        Ok(())
    }

    /// Refuses before the long work.
    fn vet(&self, out: &Output, format: Format) -> Result<()> {
        let is_word = format == Format::Word;
        ensure!(
            is_word || !self.track_changes,
            "--track-changes goes with a Word file"
        );
        let Some(path) = out.path() else {
            ensure!(
                !self.json,
                "The JSON and the file cannot both go to standard output. Give --fix a file's name."
            );
            ensure!(
                !(is_word && io::stdout().is_terminal()),
                "A Word file cannot be shown on a terminal. Give --fix a file's name."
            );
            return Ok(());
        };
        if self.input.is(path) {
            ensure!(
                !matches!(format, Format::Html | Format::Pdf),
                "{out} is the input, and would come back as plain text. Name another file."
            );
            ensure!(
                self.overwrite,
                "{out} is the input. Name another file, or add --overwrite."
            );
        }
        let (result, misleading) = if is_word {
            (
                "a Word file (.docx)",
                &["pdf", "html", "htm", "txt", "md"][..],
            )
        } else {
            ("text (.txt or .md)", &["pdf", "html", "htm", "docx"][..])
        };
        let ending = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        ensure!(
            !misleading.contains(&&*ending),
            "This input comes back as {result}, so OUT cannot end in .{ending}."
        );
        out.vet()
    }
}
