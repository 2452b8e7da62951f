//! An open benchmark: it shuffles documents, and grades one of our models or anyone's predictions.

mod predictions;
mod report;

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use predictions::Predictions;
use report::Report;
use serde_json::json;
use unshuffle_engine::{
    Cut, Document, Error, Language, evaluation::Problem, limits, metrics::Grade,
};

use crate::{
    Models,
    input::Input,
    lines,
    options::{CutOptions, ModelOptions},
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
    /// Skip documents with fewer sentences (the first paper's experiments take 10)
    #[arg(long, value_name = "N", default_value_t = 2)]
    min_sentences: usize,
    /// Another seed gives other shuffles
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Run no model, and write the shuffled problems here: {"id": 1, "fragments": [...], "lang": "en"}, one a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["predictions", "model", "json"])]
    problems: Option<PathBuf>,
    /// Grade these answers to the problems, {"id": 1, "order": [...]}, and with --model compare the two
    #[arg(long, value_name = "FILE")]
    predictions: Option<PathBuf>,
}

impl Eval {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = self.model.options();
        let ours = |problem: &Problem, language| -> Result<Grade> {
            let options = unshuffle_engine::Options {
                language: Some(language),
                ..options
            };
            Ok(problem.grade(
                &models
                    .read(&problem.shuffled, &options, &mut |_| {})?
                    .order(options.search()),
            ))
        };

        let (report, status) = match (&self.problems, &self.predictions) {
            (Some(path), _) => return self.write_problems(path),
            (None, None) => {
                let (grades, skipped, status) =
                    self.each_problem(|_, problem, language| ours(&problem, language))?;
                (Report::new(&grades, skipped, None), status)
            }
            (None, Some(path)) => {
                let predictions = Predictions::read(path)?;
                let (both, skipped, status) = self.each_problem(|id, problem, language| {
                    let theirs = problem.grade(predictions.order(id, problem.shuffled.len())?);
                    Ok((
                        theirs,
                        options
                            .model
                            .map(|_| ours(&problem, language))
                            .transpose()?,
                    ))
                })?;
                // Figures over only the problems that were answered would flatter.
                ensure!(
                    status == ExitCode::SUCCESS,
                    "Not every problem was graded, so there are no figures."
                );
                let (theirs, ours): (Vec<_>, Vec<_>) = both.into_iter().unzip();
                (
                    Report::new(
                        &theirs,
                        skipped,
                        options.model.zip(ours.into_iter().collect()),
                    ),
                    status,
                )
            }
        };
        let report = report.context(NO_DOCUMENT)?;
        writeln!(
            io::stdout(),
            "{}",
            if self.json {
                serde_json::to_string(&report)?
            } else {
                report.table()
            }
        )?;
        Ok(status)
    }

    fn write_problems(&self, path: &Path) -> Result<ExitCode> {
        let (lines, skipped, status) = self.each_problem(|id, problem, lang| {
            Ok(json!({ "id": id, "fragments": problem.shuffled, "lang": lang }))
        })?;
        ensure!(!lines.is_empty(), NO_DOCUMENT);
        let mut file = BufWriter::new(
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?,
        );
        lines.iter().try_for_each(|line| writeln!(file, "{line}"))?;
        file.flush()?;
        eprintln!(
            "Wrote {} problems, and skipped {skipped} documents.",
            lines.len()
        );
        Ok(status)
    }

    /// What `work` makes of each problem, whose id is its line's number, and how many documents made none.
    fn each_problem<T: Send>(
        &self,
        work: impl Fn(usize, Problem, Language) -> Result<T> + Sync,
    ) -> Result<(Vec<T>, usize, ExitCode)> {
        let cut = self.cut.cut()?;
        let on_line = |line: &str, number| {
            let document = Document::from_json(line, self.model.language.lang)?;
            self.problem(&document, cut, number)?
                .map(|problem| work(number, problem, document.language))
                .transpose()
        };
        let (mut outcomes, mut skipped, mut status) = (Vec::new(), 0, ExitCode::SUCCESS);
        lines::process(self.input.open()?, on_line, |result, number| {
            match result {
                Ok(Some(outcome)) => outcomes.push(outcome),
                Ok(None) => skipped += 1,
                Err(error) => {
                    eprintln!("unshuffle: line {number}: {error}");
                    status = ExitCode::FAILURE;
                }
            }
            Ok(())
        })?;
        Ok((outcomes, skipped, status))
    }

    fn problem(&self, document: &Document, cut: Cut, line: usize) -> Result<Option<Problem>> {
        match document
            .cut(cut)
            .and_then(|fragments| limits::check_cards(&fragments).map(|()| fragments))
        {
            _ if document.sentences().len() < self.min_sentences => Ok(None),
            Err(Error::TooFewCards(_) | Error::TooManyCards(_) | Error::TooFewSentences { .. }) => {
                Ok(None)
            }
            fragments => Ok(Some(Problem::new(
                fragments?,
                (u64::from(self.seed) << 32) + line as u64,
            ))),
        }
    }
}

const NO_DOCUMENT: &str = "No document could be ordered. \
    Give one JSON object a line, with \"text\" or \"sentences\", that cuts into 2 to 200 fragments.";
