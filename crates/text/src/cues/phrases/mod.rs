//! Noun phrases, found from the small words around them.

pub(super) mod english;
pub(super) mod german;

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::agreement::Agreement;
use super::grammar::Grammar;
use super::lexicon::Class;
use super::word::TaggedWord;
use crate::Language;

/// A noun with its determiners and adjectives, or a pronoun.
pub struct Phrase {
    /// The last one is the head.
    pub words: Range<usize>,
    /// The words that are a proper name; mostly none.
    pub name: Range<usize>,
    pub form: Form,
    pub agreement: Agreement,
    /// A preposition or its case keeps it from being the subject.
    pub is_oblique: bool,
}

/// How a phrase is introduced, which says whether it is new to the reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Pronoun,
    Definite,
    Indefinite,
    Demonstrative,
    /// With a possessive, a number or the like.
    Determined,
    Bare,
}

impl Form {
    fn after(first: &TaggedWord) -> Self {
        [
            (Class::Demonstrative, Self::Demonstrative),
            (Class::Definite, Self::Definite),
            (Class::Indefinite, Self::Indefinite),
            (Class::Determiner, Self::Determined),
        ]
        .into_iter()
        .find_map(|(class, form)| first.is(class).then_some(form))
        .unwrap_or(Self::Bare)
    }
}

/// The stems that have a capital inside a sentence, and so owe it to more than their place at the start of one.
pub struct ProperWords(FxHashSet<String>);

impl ProperWords {
    /// Collects them from all the sentences of a text.
    pub fn among<'a>(sentences: impl Iterator<Item = &'a [TaggedWord]>) -> Self {
        let inner = sentences.flat_map(|words| words.iter().skip(1));
        Self(
            inner
                .filter(|word| word.is_capital)
                .map(|word| word.stem.clone())
                .collect(),
        )
    }

    fn contains(&self, word: &TaggedWord) -> bool {
        word.is_capital
            && (self.0.contains(&word.stem) || word.is_any(&[Class::GivenName, Class::Title]))
    }
}

/// A sentence's noun phrases and pronouns, in order. They never overlap.
pub fn find(words: &[TaggedWord], proper: &ProperWords, language: Language) -> Vec<Phrase> {
    let noun_phrase_at = Grammar::of(language).phrases.noun_phrase_at;
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut start = 0;
    while start < words.len() {
        let previous = phrases.last();
        let adjoins = previous
            .is_some_and(|phrase| phrase.words.end == start && phrase.form != Form::Pronoun);
        let noun_phrase = noun_phrase_at(words, start, adjoins, proper);
        let Some(mut phrase) = noun_phrase.or_else(|| pronoun_at(words, start)) else {
            start += 1;
            continue;
        };
        let continues_oblique = previous.is_some_and(|previous| {
            let link = &words[start - 1];
            let lists_places =
                link.key == "," && !previous.name.is_empty() && phrase.name == phrase.words;
            let is_followed_by_mark = words.get(phrase.words.end).is_none_or(TaggedWord::is_mark);
            let is_listed = link.is(Class::Conjunction) || (lists_places && is_followed_by_mark);
            previous.is_oblique && previous.words.end + 1 == start && is_listed
        });
        let governor = words[..start]
            .iter()
            .rfind(|word| !word.is_number() || word.year().is_some());
        phrase.is_oblique |=
            continues_oblique || governor.is_some_and(|word| word.is(Class::Preposition));
        start = phrase.words.end;
        phrases.push(phrase);
    }
    phrases
}

fn pronoun_at(words: &[TaggedWord], start: usize) -> Option<Phrase> {
    let word = &words[start];
    word.is(Class::Pronoun).then(|| Phrase {
        words: start..start + 1,
        name: start..start,
        form: Form::Pronoun,
        agreement: word
            .agreement()
            .filter(|_| word.is(Class::Anaphor))
            .unwrap_or_default(),
        is_oblique: word.is(Class::Oblique),
    })
}

/// Where the determiners that start here end.
fn after_determiners(words: &[TaggedWord], start: usize) -> usize {
    // An article is the first of them, so one more starts a phrase of its own.
    let is_inner = |word: &&TaggedWord| {
        (word.is(Class::Determiner) || word.is_number())
            && !word.is_any(&[Class::Definite, Class::Possessive])
    };
    if !words[start].is(Class::Determiner) {
        return start;
    }
    let inner = words[start + 1..].iter().take(2).take_while(is_inner);
    start + 1 + inner.count()
}

/// "Dr. Okafor" and "John F. Kennedy" go on after their full stops.
fn is_stop_in_name(words: &[TaggedWord], position: usize) -> bool {
    let before = &words[position - 1];
    words[position].key == "."
        && before.is_capital
        && (before.is(Class::Title) || before.key.chars().count() == 1)
        && words
            .get(position + 1)
            .is_some_and(|next| next.is_capital && next.is_open())
}
