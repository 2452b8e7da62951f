//! Whole paragraphs, to calibrate and measure on.

use std::ops::RangeInclusive;

use anyhow::Result;
use unshuffle_engine::{
    Domain, Language, Model, Reading, Scores,
    results::{Collection, TestSet},
    search::Move,
};

use crate::{
    corpus::{self, Corpus, Split},
    parallel,
    syllabus::Syllabus,
    tasks,
};

pub const TASKS: [TestSet; 2] = [TestSet::ProseParagraphs, TestSet::WikipediaParagraphs];
pub const FOR_ORDERING: RangeInclusive<usize> = 4..=8;

/// At most so many, drawn the same on every run, each as its sentences.
pub fn load(
    corpus: &Corpus,
    collection: Collection,
    language: Language,
    split: Split,
    lengths: RangeInclusive<usize>,
    most: usize,
) -> Result<Vec<Vec<String>>> {
    let name = match collection {
        Collection::Prose => Syllabus::of(language).prose,
        Collection::Wikipedia => corpus::articles(language, Domain::Mixture),
        Collection::News => corpus::news(language),
    };
    let paragraphs = corpus
        .load(name, split, language)?
        .into_iter()
        .flat_map(|document| document.paragraphs);
    Ok(fastrand::Rng::with_seed(0).choose_multiple(
        paragraphs.filter(|sentences| lengths.contains(&sentences.len())),
        most,
    ))
}

/// Each numbers its sentences in their true order.
pub fn score(
    corpus: &Corpus,
    task: TestSet,
    language: Language,
    split: Split,
    count: usize,
    model: &dyn Model,
) -> Result<Vec<Scores>> {
    let paragraphs = tasks::sample(corpus, task, language, split, count)?;
    Ok(parallel::map("Reading", &paragraphs, |_, sentences| {
        Reading::of(model, sentences, &mut |_| {}).map(|reading| reading.scores())
    })?)
}

/// The order after each move of one sentence.
pub fn disturbances(count: usize) -> impl Iterator<Item = Vec<usize>> {
    let moves = ndarray::indices((count, count))
        .into_iter()
        .filter(|(from, to)| from != to);
    moves.map(move |(from, to)| Move { from, to }.applied_to(&(0..count).collect::<Vec<_>>()))
}
