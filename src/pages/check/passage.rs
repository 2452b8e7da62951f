//! The runs of cards that are checked one by one: each paragraph's sentences, and then the paragraphs.

use unshuffle_engine::{Document, Language, math::inverse};

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Of the paragraph with this index.
    Sentences(usize),
    Paragraphs,
}

/// It stays the same while cards move, here or elsewhere, so that only an edit runs the network again.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PassageKey {
    pub sorted: Vec<String>,
    pub language: Language,
    /// How many earlier passages have the same cards.
    repeat: usize,
}

#[derive(Clone, PartialEq)]
pub struct Passage {
    pub key: PassageKey,
    pub scope: Scope,
    /// Indices into the sorted cards.
    pub order: Vec<usize>,
}

impl Passage {
    pub fn all(document: &Document) -> Vec<Self> {
        let has_sentences = document.paragraphs.iter().any(|sentences| sentences.len() > 1);
        let within = document
            .paragraphs
            .iter()
            .cloned()
            .enumerate()
            .filter(|_| has_sentences)
            .map(|(index, sentences)| (Scope::Sentences(index), sentences));
        let among = (document.paragraphs.len() > 1)
            .then(|| (Scope::Paragraphs, document.paragraphs.iter().map(|sentences| sentences.join(" ")).collect()));
        let mut passages: Vec<Self> = Vec::new();
        for (scope, texts) in within.chain(among) {
            let mut places: Vec<usize> = (0..texts.len()).collect();
            places.sort_by_key(|&place| &texts[place]);
            let sorted: Vec<_> = places.iter().map(|&place| texts[place].clone()).collect();
            let repeat = passages.iter().filter(|earlier| earlier.key.sorted == sorted).count();
            passages.push(Self {
                key: PassageKey { sorted, language: document.language, repeat },
                scope,
                order: inverse(&places),
            });
        }
        passages
    }
}
