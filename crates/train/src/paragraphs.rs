//! Whole paragraphs, to calibrate and measure on.

use std::ops::RangeInclusive;

use anyhow::Result;
use unshuffle_engine::{Model, Move, Reading, Scores};
use unshuffle_results::TestSet;
use unshuffle_text::Language;

use crate::{
    corpus::{Corpus, Split},
    parallel, tasks,
};

pub const TASKS: [TestSet; 2] = [TestSet::ProseParagraphs, TestSet::WikipediaParagraphs];
const SENTENCES: RangeInclusive<usize> = 4..=8;
const MOST: usize = 1000;

/// Some of a collection's paragraphs, drawn the same on every run, each as its sentences.
pub fn load(
    corpus: &Corpus,
    collection: &str,
    language: Language,
    split: Split,
) -> Result<Vec<Vec<String>>> {
    let paragraphs = corpus
        .load(collection, split, language)?
        .into_iter()
        .flat_map(|document| document.paragraphs)
        .filter(|sentences| SENTENCES.contains(&sentences.len()));
    Ok(fastrand::Rng::with_seed(0).choose_multiple(paragraphs, MOST))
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
