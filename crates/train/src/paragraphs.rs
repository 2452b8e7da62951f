//! Whole paragraphs, to calibrate and measure on.

use std::ops::RangeInclusive;

use anyhow::Result;
use unshuffle_engine::{Domain, Language, results::Collection};

use crate::corpus::{self, Corpus, Split};

pub const FOR_CHECK: RangeInclusive<usize> = 4..=10;
pub const FOR_ORDERING: RangeInclusive<usize> = 4..=8;

pub fn collections(language: Language) -> &'static [Collection] {
    match language {
        Language::English => &[Collection::Prose, Collection::Wikipedia, Collection::News],
        Language::German => &[Collection::Wikipedia, Collection::News],
    }
}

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
        Collection::Prose if language == Language::German => "prose-de",
        Collection::Prose => "prose",
        Collection::Wikipedia => corpus::articles(language, Domain::Mixture),
        Collection::News => corpus::news(language),
    };
    let paragraphs = corpus.load(name, split, language)?.into_iter().flat_map(|document| document.paragraphs);
    Ok(fastrand::Rng::with_seed(0)
        .choose_multiple(paragraphs.filter(|sentences| lengths.contains(&sentences.len())), most))
}
