//! All that cutting and cues know about a language, as data: one file a language.
//!
//! Each file fills in a [`Profile`] and a [`Grammar`]. They are two values, so that a program that
//! only cuts text does not carry the word lists and the code of the cues.

mod english;
mod german;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::lexicon::Lexicon;
use crate::{Domain, Language, cues::grammar::Grammar};
use strum::VariantArray;

/// What a language has models for, and what it takes to recognise it and to cut it.
pub(crate) struct Profile {
    /// In English.
    pub name: &'static str,
    /// The domains with models of their own.
    pub domains: &'static [Domain],
    /// Whether the Deep Reader reads it through an English gloss.
    pub is_glossed: bool,
    /// Whether its models do so much worse than the best that users are told.
    pub has_weak_models: bool,
    /// Its lower-case letters beyond a to z.
    pub letters: &'static [char],
    /// What trained models read. The rules below are free to change, and this is not.
    pub lexicon: Lexicon,
    pub(crate) sentences: SentenceRules,
    pub(crate) citations: CitationWords,
    pub(crate) lines: LineRules,
    pub(crate) exams: ExamWords,
}

/// What tells the end of a sentence from any other full stop.
pub(crate) struct SentenceRules {
    /// Capitalised, these are no part of a name, so a sentence must have begun.
    pub openers: Words,
    /// Abbreviations that always lead on to something: `Dr.`, `e.g.`
    pub leading: Words,
    /// Abbreviations before a number, which may be ordinary words elsewhere: `No.`, `Fig.`
    pub numbering: Words,
    /// Abbreviations that may also close a sentence: `etc.`, `Inc.`
    pub closing: Words,
    /// Only an abbreviation ends like this: `Goethestr.`
    pub clipped_endings: &'static [&'static str],
    /// Where nouns have capitals, what tells one from the start of a sentence.
    pub nouns: Option<NounRules>,
    /// As in `"Why?" Tom asked`.
    pub speech_verbs: Words,
}

/// For languages in which `3. Mai` and `kath. Kirche` look like two sentences.
pub(crate) struct NounRules {
    pub articles: Words,
    /// The letters that a whole word between an article and a full stop ends in.
    pub inflections: &'static [char],
    /// Only an abbreviated adjective ends like this: `staatl.`
    pub clipped_endings: &'static [&'static str],
    /// A number before these is an ordinal, and never a list's label.
    pub months: Words,
    /// A number before these is an ordinal.
    pub ranked: Words,
    /// A number after these is no ordinal, though they look like the owner in `Beethovens 9. Sinfonie`.
    pub numbered: Words,
}

/// What a citation in brackets holds besides names and numbers.
pub(crate) struct CitationWords {
    /// These point to a source even without a number: `ibid.`, `cf.`
    pub pointers: Words,
    /// These stand between its names and numbers: `et al.`, `pp.`
    pub links: Words,
    /// Alone in brackets, these head the next sentence: `(Optional) Add salt.`
    pub tags: Words,
}

/// What tells a wrapped line from one that is complete.
pub(crate) struct LineRules {
    /// No title or sentence ends in one of these.
    pub links: Words,
    /// A hyphen before these stays, as in `pre- and post-war`.
    pub conjunctions: Words,
}

/// The words that an exam question puts around its fragments.
pub(crate) struct ExamWords {
    /// What directions and captions call the pieces of a text.
    pub parts: Words,
    /// Beside one of the `parts`, these ask where a sentence goes.
    pub insertions: Words,
    /// These ask which sentence does not belong.
    pub odd_ones: &'static [&'static str],
    /// What stands before a question's number, and before a card's label.
    pub questions: Words,
    pub cards: Words,
    /// Directions open with one of these, and go on to one of the `subjects`.
    pub requests: Words,
    pub subjects: Words,
    /// Above or before the offered orders.
    pub captions: Words,
    /// Before the right answer.
    pub keys: Words,
    /// Offers that name no order.
    pub refusals: &'static [&'static str],
}

impl Profile {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &english::PROFILE,
            Language::German => &german::PROFILE,
        }
    }

    /// For rules that hold whatever a text's language: German directions may head English sentences.
    pub(crate) fn any(test: impl FnMut(&'static Self) -> bool) -> bool {
        Language::VARIANTS.iter().copied().map(Self::of).any(test)
    }
}

impl Grammar {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &english::GRAMMAR,
            Language::German => &german::GRAMMAR,
        }
    }
}

/// A set of words, written with spaces between them.
pub(crate) struct Words {
    list: &'static str,
    set: OnceLock<FxHashSet<&'static str>>,
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self {
            list,
            set: OnceLock::new(),
        }
    }

    pub fn contains(&self, word: &str) -> bool {
        self.set
            .get_or_init(|| self.iter().collect())
            .contains(word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static str> {
        self.list.split_whitespace()
    }
}
