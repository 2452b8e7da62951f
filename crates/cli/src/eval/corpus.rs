//! The documents of a benchmark, as shuffled problems.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use unshuffle_engine::Problem;
use unshuffle_text::{Cut, Document, Error, Language, limits};

use super::{System, seeds};
use crate::{
    input::Input,
    lines::{self, Tag},
    terminal::tell,
};

/// How a document becomes a problem.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub cut: Cut,
    pub min_sentences: usize,
    pub language: Option<Language>,
    pub seed: u32,
}

/// The problems that a file of documents gives.
pub struct Corpus {
    /// At least one.
    pub entries: Vec<Entry>,
    /// Documents that make too few or too many fragments, or are in a third language.
    pub skipped: usize,
    pub has_bad_lines: bool,
    pub seed: u32,
}

/// One problem, and where it came from.
pub struct Entry {
    /// The document's own, as it was written, or else its line's number.
    pub id: Box<RawValue>,
    pub line: usize,
    pub language: Language,
    pub problem: Problem,
}

impl Recipe {
    /// `None` for a document of the wrong size.
    fn entry(self, line: &str, number: usize) -> Result<Option<Entry>> {
        let given = lines::language_of(line)?.or(self.language);
        let document = Document::from_json(line, given)?;
        if document.sentences().len() < self.min_sentences {
            return Ok(None);
        }
        let fragments = document
            .cut(self.cut)
            .and_then(|fragments| limits::check_cards(&fragments).map(|()| fragments));
        let fragments = match fragments {
            Err(Error::TooFewCards(_) | Error::TooManyCards(_) | Error::TooFewSentences { .. }) => {
                return Ok(None);
            }
            fragments => fragments?,
        };
        Ok(Some(Entry {
            id: match Tag::of(line).id {
                Some(own) => own.to_owned(),
                None => to_raw_value(&number)?,
            },
            line: number,
            language: Language::given_or_recognised(given, &fragments)?,
            problem: Problem::new(fragments, seeds::of_line(self.seed, number)),
        }))
    }
}

impl Corpus {
    /// Names each line that it cannot use.
    pub fn read(input: &Input, recipe: Recipe) -> Result<Self> {
        let mut corpus = Self {
            entries: Vec::new(),
            skipped: 0,
            has_bad_lines: false,
            seed: recipe.seed,
        };
        let take = |entry: Result<Option<Entry>>, number| {
            match entry {
                Ok(Some(entry)) => corpus.entries.push(entry),
                Ok(None) => corpus.skipped += 1,
                Err(error) if error.downcast_ref() == Some(&Error::ForeignText) => {
                    tell(format_args!("unshuffle: line {number} is skipped: {error}"));
                    corpus.skipped += 1;
                }
                Err(error) => {
                    tell(format_args!("unshuffle: line {number}: {error}"));
                    corpus.has_bad_lines = true;
                }
            }
            Ok(())
        };
        let entry = |line: &str, number| recipe.entry(line, number);
        lines::process(input.open()?, input.progress(), entry, take)?;
        ensure!(
            !corpus.entries.is_empty(),
            "No document could be ordered. \
            Give one JSON object a line, with \"text\" or \"sentences\", that cuts into 2 to 200 fragments."
        );
        Ok(corpus)
    }

    /// What `--problems` writes.
    pub fn problems(&self) -> Result<String> {
        json_lines(self.entries.iter().map(Posed::of))
    }

    /// What `--rows` writes.
    pub fn rows(&self, systems: &[System]) -> Result<String> {
        json_lines(self.entries.iter().enumerate().map(|(index, entry)| {
            let mut row = Row {
                posed: Posed::of(entry),
                true_order: entry.problem.true_order(),
                predicted: BTreeMap::new(),
                kendall_tau: BTreeMap::new(),
            };
            for system in systems {
                row.predicted.insert(&system.name, &system.orders[index]);
                row.kendall_tau
                    .insert(&system.name, system.grades[index].kendall_tau());
            }
            row
        }))
    }
}

/// A problem as a program gets it.
#[derive(Serialize)]
struct Posed<'a> {
    id: &'a RawValue,
    shuffle: String,
    lang: Language,
    fragments: &'a [String],
}

impl<'a> Posed<'a> {
    fn of(entry: &'a Entry) -> Self {
        Self {
            id: &entry.id,
            shuffle: entry.problem.fingerprint(),
            lang: entry.language,
            fragments: &entry.problem.shuffled,
        }
    }
}

/// A problem with its answers, under the systems' names.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    posed: Posed<'a>,
    true_order: Vec<usize>,
    predicted: BTreeMap<&'a str, &'a [usize]>,
    kendall_tau: BTreeMap<&'a str, f64>,
}

fn json_lines(records: impl Iterator<Item = impl Serialize>) -> Result<String> {
    records
        .map(|record| Ok(serde_json::to_string(&record)? + "\n"))
        .collect()
}
