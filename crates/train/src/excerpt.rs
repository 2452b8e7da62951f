//! The ways to take an ordering problem from a document.

use std::ops::RangeInclusive;

use fastrand::Rng;
use unshuffle_text::{Cut, Document};

/// Douglass and Tran's experiments take documents of at least this many sentences.
pub const SHORTEST_ARTICLE: usize = 10;

/// Which part of a document becomes a problem, and how it is cut.
#[derive(Clone)]
pub enum Excerpt {
    /// The whole of an article.
    Article(Cut),
    /// An article in five parts of equally many sentences, the remainder spread at random, so
    /// that the Reader does not come to lean on one way of cutting.
    EvenSentences,
    /// Every sentence of a short text.
    Whole,
    /// The sentences of one whole paragraph that has this many.
    Paragraph(RangeInclusive<usize>),
    /// A run of this many fragments, from anywhere.
    Window(Cut, RangeInclusive<usize>),
    /// This many sentences from the start, as people paste them.
    Opening(RangeInclusive<usize>),
}

impl Excerpt {
    pub const SENTENCE_WINDOW: Self = Self::Window(Cut::SINGLE_SENTENCES, 4..=8);
    pub const FIRST_SENTENCES: Self = Self::Opening(4..=8);

    /// The fragments in their true order, unless the document is too short.
    pub fn take(&self, document: &Document, rng: &mut Rng) -> Option<Vec<String>> {
        let fragments = match self {
            Self::Article(_) | Self::EvenSentences
                if document.sentences().len() < SHORTEST_ARTICLE =>
            {
                return None;
            }
            Self::Article(cut) => document.cut(*cut).ok()?,
            Self::EvenSentences => {
                let sentences = document.sentences();
                let offset = rng.usize(..5);
                let boundary = |part: usize| (part * sentences.len() + offset) / 5;
                (0..5)
                    .map(|part| sentences[boundary(part)..boundary(part + 1)].join(" "))
                    .collect()
            }
            Self::Whole => document.cut(Cut::SINGLE_SENTENCES).ok()?,
            Self::Paragraph(sizes) => {
                let fitting: Vec<_> = document
                    .paragraphs
                    .iter()
                    .filter(|found| sizes.contains(&found.len()))
                    .collect();
                rng.choice(fitting)?.clone()
            }
            Self::Window(cut, sizes) => {
                let mut fragments = document.cut(*cut).ok()?;
                let size = size_within(sizes, fragments.len(), rng)?;
                let start = rng.usize(0..=fragments.len() - size);
                fragments.drain(start..start + size).collect()
            }
            Self::Opening(sizes) => {
                let mut fragments = document.cut(Cut::SINGLE_SENTENCES).ok()?;
                fragments.truncate(size_within(sizes, fragments.len(), rng)?);
                fragments
            }
        };
        unshuffle_text::limits::check_cards(&fragments)
            .is_ok()
            .then_some(fragments)
    }
}

fn size_within(sizes: &RangeInclusive<usize>, available: usize, rng: &mut Rng) -> Option<usize> {
    (available >= *sizes.start()).then(|| rng.usize(sizes.clone()).min(available))
}

/// One problem from each document that is long enough, the same on every run.
pub fn problems(documents: &[Document], excerpt: &Excerpt) -> Vec<Vec<String>> {
    let mut rng = fastrand::Rng::with_seed(0);
    documents
        .iter()
        .filter_map(|document| excerpt.take(document, &mut rng))
        .collect()
}
