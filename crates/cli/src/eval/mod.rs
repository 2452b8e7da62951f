//! An open benchmark: it shuffles documents, and grades our models and anyone's predictions on them.

mod corpus;
mod figures;
mod page;
mod predictions;
mod seeds;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use same_file::Handle;
use strum::VariantArray;
use unshuffle_engine::{Ability, Grade, ModelId, Options};

use self::{
    corpus::{Corpus, Entry, Recipe},
    figures::Figures,
};
use crate::{
    Models,
    input::{Input, leads_to},
    options::{CutOptions, LanguageOption, SearchOptions, one_of},
    output::Output,
    terminal::{self, counted, tell},
};

#[derive(clap::Args)]
pub struct Eval {
    #[command(flatten)]
    input: Input,
    /// Print the metrics as a JSON object
    #[arg(long)]
    json: bool,
    /// Give several to compare them [default: deep, unless there are predictions]
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = one_of(ModelId::VARIANTS))]
    model: Vec<ModelId>,
    /// Grade these answers to the problems: {"id": 1, "order": [...]}, one a line. Give several to compare them
    #[arg(long, value_name = "FILE")]
    predictions: Vec<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    cut: CutOptions,
    /// Skip documents with fewer sentences (the first paper's experiments take 10)
    #[arg(long, value_name = "N", default_value_t = 2)]
    min_sentences: usize,
    /// Another seed gives other shuffles
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Run no model, and write the shuffled problems here: {"id": 1, "fragments": [...], "lang": "en"}, one a line
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["predictions", "model", "domain", "beam", "json", "rows", "report"])]
    problems: Option<Output>,
    /// Write each problem's true and predicted orders here, one problem a line
    #[arg(long, value_name = "FILE")]
    rows: Option<Output>,
    /// Write an HTML page here, with the table, accuracy by length and the worst cases
    #[arg(long, value_name = "FILE")]
    report: Option<Output>,
}

/// One of our models or a file of predictions, with its answer to each problem.
struct System {
    name: String,
    model: Option<ModelId>,
    orders: Vec<Vec<usize>>,
    grades: Vec<Grade>,
}

impl System {
    fn new(name: String, model: Option<ModelId>, orders: Vec<Vec<usize>>, corpus: &Corpus) -> Self {
        let answered = corpus.entries.iter().zip(&orders);
        let grades = answered
            .map(|(entry, order)| entry.problem.grade(order))
            .collect();
        Self {
            name,
            model,
            orders,
            grades,
        }
    }
}

impl Eval {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        self.vet_outputs()?;
        let recipe = Recipe {
            cut: self.cut.cut()?,
            min_sentences: self.min_sentences,
            language: self.language.lang,
            seed: self.seed,
        };
        let corpus = Corpus::read(&self.input, recipe)?;
        match &self.problems {
            Some(out) => write_problems(&corpus, out)?,
            None => self.publish(&corpus, &self.systems(models, &corpus)?)?,
        }
        Ok(if corpus.has_bad_lines {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }

    fn outputs(&self) -> impl Iterator<Item = &Output> {
        [&self.problems, &self.rows, &self.report]
            .into_iter()
            .flatten()
    }

    fn vet_outputs(&self) -> Result<()> {
        for out in self.outputs() {
            let is_read = out.path().is_some_and(|path| {
                let mut predictions = self.predictions.iter().filter(|file| file.is_file());
                self.input.is(path)
                    || predictions.any(|file| leads_to(path, Handle::from_path(file)))
            });
            ensure!(!is_read, "{out} is an input. Name another file to write.");
            ensure!(
                !(self.json && out.is_standard_output()),
                "The JSON and a file cannot both go to standard output."
            );
            out.vet()?;
        }
        if let (Some(rows), Some(report)) = (&self.rows, &self.report) {
            ensure!(
                !rows.clashes_with(report),
                "--rows and --report cannot both go to {rows}."
            );
        }
        Ok(())
    }

    /// Predictions come first. They are checked, and so are the options, before any model runs.
    fn systems(&self, models: &Models, corpus: &Corpus) -> Result<Vec<System>> {
        let runs = self.runs(models, corpus)?;
        let mut names: Vec<_> = self
            .predictions
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        names.extend(runs.iter().map(|(model, _)| model.to_string()));
        for (index, name) in names.iter().enumerate() {
            ensure!(!names[..index].contains(name), "{name} is named twice.");
        }

        let mut systems = Vec::new();
        for path in &self.predictions {
            // Figures over only the lines that could be read would flatter.
            ensure!(
                !corpus.has_bad_lines,
                "Not every problem was graded, so there are no figures."
            );
            let name = path.display().to_string();
            let orders = predictions::read(path, corpus).with_context(|| name.clone())?;
            systems.push(System::new(name, None, orders, corpus));
        }
        for (model, options) in runs {
            let orders = solve(models, model, options, corpus)?;
            systems.push(System::new(model.to_string(), Some(model), orders, corpus));
        }
        Ok(systems)
    }

    /// Our models that are to run, each with the options that apply to it.
    fn runs(&self, models: &Models, corpus: &Corpus) -> Result<Vec<(ModelId, Options)>> {
        let languages = || corpus.entries.iter().map(|entry| entry.language);
        let mut chosen = self.model.clone();
        if chosen.is_empty() && self.predictions.is_empty() {
            // The better models sort first, and one model must serve every language.
            let defaults =
                languages().map(|language| models.default_model(Ability::Order, language));
            chosen.extend(defaults.max());
        }
        ensure!(
            !(chosen.is_empty() && self.search.are_given()),
            "--domain and --beam go with --model, and change no predictions."
        );

        let any_has_domains = chosen.iter().any(|model| model.has_domains());
        let mut runs = Vec::new();
        for model in chosen {
            let mut options = Options {
                model: Some(model),
                ..self.search.options()
            };
            if any_has_domains && !model.has_domains() {
                options.domain = Default::default();
            }
            for language in languages().map(Some) {
                Options {
                    language,
                    ..options
                }
                .vet(Ability::Order)?;
            }
            runs.push((model, options));
        }
        Ok(runs)
    }

    fn publish(&self, corpus: &Corpus, systems: &[System]) -> Result<()> {
        let figures = Figures::of(corpus, systems);
        // The figures took long to get, so they go out before a file can fail.
        let printed = if self.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&figures)?)
        } else if self.outputs().any(Output::is_standard_output) {
            writeln!(io::stderr(), "{figures}")
        } else {
            writeln!(io::stdout(), "{figures}")
        };
        if let Some(out) = &self.rows {
            out.write(corpus.rows(systems)?.as_bytes())?;
        }
        if let Some(out) = &self.report {
            out.write(page::render(corpus, systems, &figures).as_bytes())?;
        }
        Ok(printed?)
    }
}

fn write_problems(corpus: &Corpus, out: &Output) -> Result<()> {
    out.write(corpus.problems()?.as_bytes())?;
    tell(format_args!(
        "Wrote {}, and skipped {}.",
        counted(corpus.entries.len(), "problem"),
        counted(corpus.skipped, "document")
    ));
    Ok(())
}

/// A model's order for each problem.
fn solve(
    models: &Models,
    model: ModelId,
    options: Options,
    corpus: &Corpus,
) -> Result<Vec<Vec<usize>>> {
    let progress = terminal::counter(Some(corpus.entries.len()), &format!("texts by {model}"));
    let order = |entry: &Entry| {
        let options = Options {
            language: Some(entry.language),
            ..options
        };
        let reading = models.read(&entry.problem.shuffled, &options, &mut |_| {})?;
        progress.inc(1);
        Ok(reading.order(options.search()))
    };
    // The first goes alone, so that its model is loaded once and not by every thread.
    let (first, rest) = corpus.entries.split_at(1);
    let mut orders = vec![order(&first[0])?];
    orders.extend(rest.par_iter().map(order).collect::<Result<Vec<_>>>()?);
    Ok(orders)
}
