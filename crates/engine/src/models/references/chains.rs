//! From the head's guesses to references. A pronoun that stands for a pronoun is followed back to its noun.

use serde::{Deserialize, Serialize};
use unshuffle_text::cues::{Antecedent, Reference, Word};

use super::Guess;
use crate::Damage;

/// How sure the head must be. `unshuffle-train calibrate-references` chooses these on the development split.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bars {
    /// To name the noun.
    pub named: f32,
    /// To say only that the word leans on an earlier fragment.
    pub leaning: f32,
}

impl Bars {
    /// Reads `references.calibration.json`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes).map_err(Damage::new)
    }
}

/// A pointer, and the words that its guess is over.
pub(super) struct Guessed<'a> {
    pub word: &'a Word<'a>,
    pub before: Vec<&'a Word<'a>>,
    pub guess: Guess,
}

/// The words that a pointer may stand for in the end, each with its probability.
type Nouns<'a> = Vec<(&'a Word<'a>, f32)>;

/// Takes the pointers in reading order. A fragment gets one reference to each thing.
pub(super) fn references(pointers: &[Guessed], bars: Bars) -> Vec<Reference> {
    let mut followed: Vec<(&Word, Nouns)> = Vec::new();
    let mut references: Vec<Reference> = Vec::new();
    for guessed in pointers {
        let nouns = follow(guessed, &followed);
        let found = antecedent(guessed, &nouns, bars).zip(guessed.word.pointer.clone());
        if let Some((antecedent, pointer)) = found {
            let mut own = references
                .iter()
                .filter(|it| it.pointer.words.fragment == pointer.words.fragment);
            if !own.any(|earlier| earlier.antecedent == antecedent) {
                references.push(Reference {
                    pointer,
                    antecedent,
                });
            }
        }
        followed.push((guessed.word, nouns));
    }
    references
}

fn follow<'a>(guessed: &Guessed<'a>, followed: &[(&Word, Nouns<'a>)]) -> Nouns<'a> {
    /// Less is not worth carrying along a chain.
    const LEAST: f32 = 0.002;
    let mut nouns = Nouns::new();
    for (&word, &probability) in guessed.before.iter().zip(&guessed.guess.words) {
        match followed
            .iter()
            .rfind(|(pointer, _)| std::ptr::eq(*pointer, word))
        {
            Some((_, further)) => nouns.extend(
                further
                    .iter()
                    .map(|&(noun, share)| (noun, probability * share)),
            ),
            None if word.pointer.is_none() => nouns.push((word, probability)),
            None => {}
        }
    }
    nouns.retain(|&(_, probability)| probability >= LEAST);
    nouns
}

fn antecedent(guessed: &Guessed, nouns: &Nouns, bars: Bars) -> Option<Antecedent> {
    let fragment = guessed.word.phrase.fragment;
    let is_earlier = |word: &Word| word.phrase.fragment < fragment;
    let of_stem = |word: &Word| -> f32 {
        let alike = nouns
            .iter()
            .filter(|(other, _)| is_earlier(other) && other.stem == word.stem);
        alike.map(|(_, probability)| probability).sum()
    };
    let sure = nouns
        .iter()
        .filter(|(word, _)| is_earlier(word) && of_stem(word) >= bars.named);
    if let Some((noun, _)) = sure.max_by(|a, b| a.1.total_cmp(&b.1)) {
        return Some(Antecedent::Named(noun.phrase.clone()));
    }
    let words = guessed.before.iter().zip(&guessed.guess.words);
    let earlier: f32 = words
        .filter(|(word, _)| is_earlier(word))
        .map(|(_, probability)| probability)
        .sum();
    let leaning = earlier + guessed.guess.statement + guessed.guess.missing;
    (leaning >= bars.leaning).then_some(Antecedent::Unknown)
}
