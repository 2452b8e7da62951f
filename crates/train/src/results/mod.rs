//! Measures the shipped models on the test split, for the Results page and the docs.

mod check;
mod cutting;
mod first_paper;
mod pairs;
mod reader;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use unshuffle_engine::{
    Document, Domain, Language, Library, Model, Search,
    evaluation::{Summary, trial},
    results::Results,
};

use crate::{
    corpus::{self, Corpus, Split},
    parallel,
    shelf::{self, Shelf},
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Section {
    FirstPaper,
    SecondPaper,
    Reader,
    Check,
    Cutting,
}

/// The corpus and the models under test.
struct Bench<'a> {
    corpus: &'a Corpus,
    split: Split,
    library: Library<Shelf>,
}

impl Bench<'_> {
    fn test_articles(&self, language: Language, domain: Domain) -> Result<Vec<Document>> {
        self.corpus.load(corpus::articles(language, domain), self.split, language)
    }
}

fn measure(model: &dyn Model, problems: &[Vec<String>], search: Search) -> Result<Summary> {
    let grades = parallel::map("Ordering", problems, |seed, fragments| trial(model, fragments, search, seed))?;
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
pub fn update(corpus: &Corpus, split: Split, shelf: &Shelf, sections: &[Section], path: &Path) -> Result<()> {
    let bench = Bench { corpus, split, library: shelf.library() };
    let mut results: Results = match fs::read(path) {
        Ok(bytes) => {
            serde_json::from_slice(&bytes).with_context(|| format!("{} is not a results file", path.display()))?
        }
        Err(_) => Results::default(),
    };
    for section in sections {
        match section {
            Section::FirstPaper => results.first_paper = first_paper::measure_all(&bench)?,
            Section::SecondPaper => results.second_paper = pairs::second_paper(&bench)?,
            Section::Reader => results.reader = reader::measure_all(&bench)?,
            Section::Check => results.check = check::measure_all(&bench)?,
            Section::Cutting => results.cutting = cutting::measure_all(&bench)?,
        }
        let mut json = serde_json::to_value(&results)?;
        round(&mut json);
        shelf::write(path, format!("{json}\n").as_bytes())?;
    }
    Ok(())
}

/// Further digits are noise, and would double the download.
fn round(value: &mut serde_json::Value) {
    use serde_json::Value::{Array, Number, Object};
    match value {
        Number(number) if number.is_f64() => *value = number.as_f64().map(|exact| (exact * 1e4).round() / 1e4).into(),
        Array(values) => values.iter_mut().for_each(round),
        Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}
