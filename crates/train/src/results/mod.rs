//! Measures the shipped models on the test split, for the Results page and the docs.

mod check;
mod cutting;
mod deep;
mod first_paper;
mod insertion;
mod notes;
mod pairs;
mod reader;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use unshuffle_engine::{Engine, Files, Model, ModelFile, Search, Summary, training::trial};
use unshuffle_results::Results;
use unshuffle_text::{Document, Domain, Language};

use crate::{
    calibrate, coreference,
    corpus::{self, Corpus, Split},
    folder::{self, ModelFolder},
    parallel, staleness,
    verdicts::VerdictFolder,
};

/// A part of `results.json` that can be measured on its own.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Section {
    FirstPaper,
    SecondPaper,
    Reader,
    Deep,
    Insertion,
    Check,
    Notes,
    References,
    Cutting,
}

impl Section {
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self)
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub struct Measurement {
    #[command(flatten)]
    corpus: Corpus,
    #[command(flatten)]
    models: ModelFolder,
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "first-paper,second-paper,reader,deep,insertion,check,notes,references,cutting"
    )]
    sections: Vec<Section>,
    /// Take dev while you are still choosing settings
    #[arg(long, value_enum, default_value_t = Split::Test)]
    split: Split,
    #[arg(long, default_value = FILE)]
    out: PathBuf,
    /// How many texts of each everyday task the Deep Reader gets
    #[arg(long, value_name = "N", default_value_t = 300)]
    texts: usize,
    /// How many English essays Check gets, with twice as many paragraphs of each kind. German gets half
    #[arg(long, value_name = "N", default_value_t = 40)]
    essays: usize,
    #[command(flatten)]
    verdicts: VerdictFolder,
}

pub const FILE: &str = "public/results.json";

/// The corpus and the models under test.
struct Testbed<'a> {
    corpus: &'a Corpus,
    split: Split,
    engine: Engine<ModelFolder>,
    deep_texts: usize,
    essays: usize,
}

impl Testbed<'_> {
    fn test_articles(&self, language: Language, domain: Domain) -> Result<Vec<Document>> {
        self.corpus
            .load(corpus::articles(language, domain), self.split, language)
    }
}

fn measure(model: &dyn Model, problems: &[Vec<String>], search: Search) -> Result<Summary> {
    let grades = parallel::map("Ordering", problems, |seed, fragments| {
        trial(model, fragments, search, seed)
    })?;
    Summary::of(&grades).context("no document is long enough")
}

/// A shuffle that changes something. The order needs at least two places.
fn other_than(order: &[usize], rng: &mut fastrand::Rng) -> Vec<usize> {
    let mut shuffled = order.to_vec();
    while shuffled == order {
        rng.shuffle(&mut shuffled);
    }
    shuffled
}

/// Measures the given sections anew, and keeps what the file holds of the others.
pub fn update(measurement: &Measurement) -> Result<()> {
    let Measurement {
        corpus,
        models,
        sections,
        split,
        out: path,
        texts,
        essays,
        verdicts,
    } = measurement;
    // A folder of one's own may have no Deep Reader.
    let needs_deep = |section: &&Section| {
        matches!(
            section,
            Section::Deep
                | Section::Insertion
                | Section::Check
                | Section::Notes
                | Section::References
        )
    };
    let sections = sections
        .iter()
        .filter(|section| !needs_deep(section) || models.has(&ModelFile::Deep.to_string()));
    let is_deep_wanted = sections.clone().any(|section| needs_deep(&section));
    let library = if is_deep_wanted {
        verdicts.library(models)?
    } else {
        models.library()
    };
    let testbed = Testbed {
        corpus,
        split: *split,
        engine: library.into(),
        deep_texts: *texts,
        essays: *essays,
    };
    let mut results: Results = match fs::read(path) {
        Ok(bytes) => serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is not a results file", path.display()))?,
        Err(_) => Results::default(),
    };
    for section in sections {
        match section {
            Section::FirstPaper => results.first_paper = first_paper::measure_all(&testbed)?,
            Section::SecondPaper => results.second_paper = pairs::second_paper(&testbed)?,
            Section::Reader => results.reader = reader::measure_all(&testbed)?,
            Section::Deep => results.deep = deep::measure_all(&testbed)?,
            Section::Insertion => results.insertion = insertion::measure_all(&testbed)?,
            Section::Notes => results.notes = notes::measure_all(&testbed)?,
            Section::References => {
                let resolver = testbed
                    .engine
                    .library()
                    .resolver()?
                    .context("there is no head for references")?;
                let mut paragraphs = coreference::paragraphs(corpus, *split)?;
                paragraphs.truncate(*texts);
                results.references = calibrate::references::measure(&resolver, &paragraphs)?;
            }
            Section::Check => results.check = check::measure_all(&testbed)?,
            Section::Cutting => results.cutting = cutting::measure_all(&testbed)?,
        }
        results
            .checksums
            .insert(section.name(), staleness::checksum(*section, models)?);
        let mut json = serde_json::to_value(&results)?;
        round(&mut json);
        folder::write(path, format!("{json}\n").as_bytes())?;
    }
    Ok(())
}

/// Further digits are noise, and would double the download.
fn round(value: &mut serde_json::Value) {
    use serde_json::Value::{Array, Number, Object};
    match value {
        Number(number) if number.is_f64() => {
            *value = number
                .as_f64()
                .map(|exact| (exact * 1e4).round() / 1e4)
                .into()
        }
        Array(values) => values.iter_mut().for_each(round),
        Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}
