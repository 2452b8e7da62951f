//! A sentence with its noun phrases.

use std::ops::Range;

use super::grammar::Grammar;
use super::lexicon::{Class, Classes};
use super::phrases::{self, Form, Phrase, ProperWords};
use super::word::TaggedWord;
use crate::Language;

/// Longer runs without a full stop are cut, which bounds the work of comparing two sentences.
const LONGEST_SENTENCE: usize = 120;
const LONGEST_EXPRESSION: usize = 5;

/// A sentence of a fragment, as words and noun phrases.
pub struct ParsedSentence {
    pub fragment: usize,
    pub language: Language,
    /// From the first word on, without the quotes or dashes before it. Never empty.
    pub words: Vec<TaggedWord>,
    pub phrases: Vec<Phrase>,
}

/// Some bytes of a fragment.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub fragment: usize,
    pub bytes: Range<usize>,
}

impl Span {
    /// Whether the other one starts within this one.
    pub fn holds(&self, other: &Self) -> bool {
        self.fragment == other.fragment && self.bytes.contains(&other.bytes.start)
    }
}

impl ParsedSentence {
    /// The words of each sentence.
    pub fn split(fragment: &str, language: Language) -> Vec<Vec<TaggedWord>> {
        let mut sentences: Vec<Vec<TaggedWord>> = Vec::new();
        for word in TaggedWord::split(fragment, language) {
            match sentences.last_mut() {
                Some(open)
                    if open.len() < LONGEST_SENTENCE && !ends_before(open, &word, language) =>
                {
                    open.push(word)
                }
                _ if word.is_mark() => {}
                _ => sentences.push(vec![word]),
            }
        }
        sentences
    }

    /// Finds the noun phrases among the words of one sentence.
    pub fn parse(
        fragment: usize,
        words: Vec<TaggedWord>,
        proper: &ProperWords,
        language: Language,
    ) -> Self {
        Self {
            fragment,
            language,
            phrases: phrases::find(&words, proper, language),
            words,
        }
    }

    /// The grammar of its language.
    pub fn grammar(&self) -> &'static Grammar {
        Grammar::of(self.language)
    }

    /// Where these words stand in the fragment.
    pub fn span(&self, words: Range<usize>) -> Span {
        let bytes = self.words[words.start].bytes.start..self.words[words.end - 1].bytes.end;
        Span {
            fragment: self.fragment,
            bytes,
        }
    }

    /// Where all of it stands in the fragment.
    pub fn whole(&self) -> Span {
        self.span(0..self.words.len())
    }

    /// The phrase with what "of" hangs on it, since "Millions" alone names nothing.
    pub fn mention(&self, phrase: &Phrase) -> Span {
        let complement = self
            .phrase_at(phrase.words.end + 1)
            .filter(|_| self.is(phrase.words.end, Class::Of));
        self.span(phrase.words.start..complement.unwrap_or(phrase).words.end)
    }

    /// Whether there is a word at this position, and it is in the class.
    pub fn is(&self, position: usize, class: Class) -> bool {
        self.words.get(position).is_some_and(|word| word.is(class))
    }

    /// Whether a question mark is among its closing marks.
    pub fn is_question(&self) -> bool {
        self.words
            .iter()
            .rev()
            .take_while(|word| word.is_mark())
            .any(|mark| mark.key == "?")
    }

    /// The phrase's main noun.
    pub fn head(&self, phrase: &Phrase) -> &TaggedWord {
        &self.words[phrase.words.end - 1]
    }

    /// The phrase that starts at this word.
    pub fn phrase_at(&self, position: usize) -> Option<&Phrase> {
        self.phrases
            .iter()
            .find(|phrase| phrase.words.start == position)
    }

    /// Its phrases, without the pronouns.
    pub fn nouns(&self) -> impl DoubleEndedIterator<Item = &Phrase> {
        self.phrases
            .iter()
            .filter(|phrase| phrase.form != Form::Pronoun)
    }

    /// The subject of the main clause.
    pub fn subject(&self) -> Option<&Phrase> {
        let first = &self.words[0];
        let is_participle =
            self.phrase_at(0).is_none() && (self.grammar().clauses.opens_participle_clause)(first);
        let comma = self.words.iter().position(|word| word.key == ",");
        let main_clause = if first.is(Class::Subordinator) || is_participle {
            comma.or(first.is(Class::Preposition).then_some(0))?
        } else {
            0
        };
        self.phrases
            .iter()
            .find(|phrase| phrase.words.start >= main_clause && !phrase.is_oblique)
    }

    /// Whether the word at this position is all of the subject.
    pub fn is_subject_alone(&self, position: usize) -> bool {
        self.subject()
            .is_some_and(|subject| subject.words == (position..position + 1))
    }

    /// Where a second clause may start. After that, a word can refer to the sentence's own first half.
    pub fn first_clause_end(&self) -> usize {
        let starts_clause = |(position, word): (usize, &TaggedWord)| {
            let is_break = match word.key.as_str() {
                ";" | ":" | "–" | "—" | "(" | "\"" => true,
                "," => {
                    self.grammar().clauses.commas_part_clauses || self.is(0, Class::Subordinator)
                }
                "that" => !self.is(position.saturating_sub(1), Class::Preposition),
                _ if word.is(Class::Conjunction) => !self.joins_subjects(position),
                _ => word.is(Class::Subordinator),
            };
            position > 0 && is_break
        };
        self.words
            .iter()
            .enumerate()
            .position(starts_clause)
            .unwrap_or(self.words.len())
    }

    /// Where a second statement may start. A relative clause makes none.
    pub fn first_statement_end(&self) -> usize {
        let clause_end = self.first_clause_end();
        if !self.is(clause_end, Class::Relative) {
            return clause_end;
        }
        let is_break = |&position: &usize| {
            self.words[position].is_mark() || self.is(position, Class::Conjunction)
        };
        (clause_end..self.words.len())
            .find(is_break)
            .unwrap_or(self.words.len())
    }

    fn joins_subjects(&self, conjunction: usize) -> bool {
        conjunction <= 2 && self.phrase_at(conjunction + 1).is_some()
    }

    /// The longest listed word or expression that starts here.
    pub fn expression(&self, start: usize) -> Option<(Range<usize>, Classes)> {
        (start + 1..=self.words.len().min(start + LONGEST_EXPRESSION))
            .rev()
            .find_map(|end| {
                let keys: Vec<_> = self.words[start..end]
                    .iter()
                    .map(|word| word.key.as_str())
                    .collect();
                let classes = self.grammar().dictionary.classes(&keys.join("_"))?;
                Some((start..end, classes))
            })
    }
}

fn ends_before(sentence: &[TaggedWord], next: &TaggedWord, language: Language) -> bool {
    if !next.is_capital {
        return false;
    }
    let Some(last) = sentence.iter().rposition(|word| !word.is_mark()) else {
        return false;
    };
    let word = &sentence[last];
    let marks = &sentence[last + 1..];
    let is_ordinal =
        Grammar::of(language).words.ordinals_have_stops && word.is_number() && word.key.len() <= 2;
    let is_shortened = word.key.chars().count() == 1 || word.is(Class::Abbreviation) || is_ordinal;
    marks
        .iter()
        .any(|mark| mark.key == "?" || mark.key == "!" || (mark.key == "." && !is_shortened))
}
