//! The words that say what a sentence is about.

use std::ops::Range;

use super::{lexicon::Class, rules, sentence::ParsedSentence, text::ParsedText};
use crate::Language;

const SHORTEST: usize = 3;

/// A content word, or a whole name.
#[derive(Clone)]
pub struct Term {
    pub bytes: Range<usize>,
    /// Of its last word.
    pub stem: String,
    pub is_noun: bool,
}

/// For each fragment: its terms, and whether it needs something before it.
pub fn terms(fragments: &[&str], language: Language) -> Vec<(Vec<Term>, bool)> {
    let mut all = vec![(Vec::new(), false); fragments.len()];
    for sentence in &ParsedText::read(fragments.iter().copied(), language).sentences {
        let (terms, leans_back) = &mut all[sentence.fragment];
        *leans_back |= terms.is_empty() && rules::leans_back(sentence);
        terms.extend((0..sentence.words.len()).filter_map(|position| term(sentence, position)));
    }
    all
}

/// The one that ends with the word at this position.
fn term(sentence: &ParsedSentence, position: usize) -> Option<Term> {
    let word = &sentence.words[position];
    let is_general = word.is_any(&[Class::Vague, Class::Duration, Class::Title, Class::Month]);
    if !word.is_open() || is_general || word.key.len() < SHORTEST {
        return None;
    }
    let holder = sentence.nouns().find(|noun| noun.words.contains(&position));
    let name = holder
        .map(|noun| &noun.name)
        .filter(|name| name.contains(&position));
    if name.is_some_and(|name| name.end > position + 1) {
        return None;
    }
    let start = name.map_or(position, |name| name.start);
    let is_head = holder.is_some_and(|noun| noun.words.end == position + 1);
    let is_possessor = (sentence.words.get(position + 1)).is_some_and(|next| next.key == "'s");
    // The phrases miss the name in "Anna Berg counts bees".
    let is_capitalised = word.is_capital && position > 0;
    Some(Term {
        bytes: sentence.span(start..position + 1).bytes,
        stem: word.stem.clone(),
        is_noun: is_head || is_possessor || name.is_some() || is_capitalised,
    })
}
