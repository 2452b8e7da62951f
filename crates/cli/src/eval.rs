use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use serde::Serialize;
use unshuffle_engine::{
    Document, Error,
    evaluation::{Estimate, Summary, trial},
};

use crate::{
    input::Input,
    lines,
    models::Models,
    options::{CutOptions, LanguageOption, ModelOptions},
};

#[derive(clap::Args)]
pub struct Eval {
    #[command(flatten)]
    input: Input,
    /// Print the metrics as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    cut: CutOptions,
    #[command(flatten)]
    language: LanguageOption,
    /// Skip documents with fewer sentences (the first paper's experiments take 10)
    #[arg(long, value_name = "N", default_value_t = 2)]
    min_sentences: usize,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    /// Documents that make too few or too many fragments.
    skipped: usize,
}

impl Eval {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let cut = self.cut.cut()?;
        let grade = |line: &str, number: usize| {
            let document = Document::from_json(line, self.language.lang)?;
            if document.sentences().len() < self.min_sentences {
                return Ok(None);
            }
            let model = self.model.load(models, document.language)?;
            match document.cut(cut).and_then(|fragments| trial(&*model, &fragments, self.model.search(), number as u64))
            {
                Err(Error::TooFewCards(_) | Error::TooManyCards(_) | Error::TooFewSentences { .. }) => Ok(None),
                graded => Ok(Some(graded?)),
            }
        };

        let (mut grades, mut skipped, mut status) = (Vec::new(), 0, ExitCode::SUCCESS);
        lines::process(self.input.open()?, grade, |result, number| {
            match result {
                Ok(Some(grade)) => grades.push(grade),
                Ok(None) => skipped += 1,
                Err(error) => {
                    eprintln!("unshuffle: line {number}: {error}");
                    status = ExitCode::FAILURE;
                }
            }
            Ok(())
        })?;
        let summary = Summary::of(&grades).context("No document could be ordered. Give one JSON object a line, with \"text\" or \"sentences\", that cuts into 2 to 200 fragments.")?;
        let report = Report { summary, skipped };
        writeln!(io::stdout(), "{}", if self.json { serde_json::to_string(&report)? } else { report.table() })?;
        Ok(status)
    }
}

impl Report {
    fn table(&self) -> String {
        let Summary { documents, accuracy, pairs_in_order, kendall_tau, perfect, chance_accuracy } = self.summary;
        let row = |name: &str, Estimate { mean, low, high }| format!("{name:<16}{mean:>6.3}   {low:.3} to {high:.3}");
        [
            format!("{documents} documents, {} skipped\n{:16}{:>6}   95% interval", self.skipped, "", "mean"),
            format!("{}   chance {chance_accuracy:.3}", row("Accuracy", accuracy)),
            format!("{}   chance 0.5", row("Pairs in order", pairs_in_order)),
            format!("{}   chance 0", row("Kendall's τ", kendall_tau)),
            row("Perfect match", perfect),
        ]
        .join("\n")
    }
}
