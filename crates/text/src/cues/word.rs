//! Words and marks that remember where they stand in their fragment.

use std::ops::Range;

use super::agreement::Agreement;
use super::grammar::{Grammar, WordGrammar};
use super::lexicon::{Class, Classes};
use crate::{Language, plain};

/// A word or a mark, with the classes that the lists give it.
pub struct TaggedWord {
    pub bytes: Range<usize>,
    /// Lower-cased, and the same however it was typeset.
    pub key: String,
    /// The same for a noun's singular and plural.
    pub stem: String,
    /// The same for a whole family: "copy", "copied", "copying".
    pub root: String,
    pub is_capital: bool,
    classes: Classes,
}

impl TaggedWord {
    /// The words and marks of a fragment.
    pub fn split(fragment: &str, language: Language) -> Vec<Self> {
        let grammar = Grammar::of(language);
        let mut words = Vec::new();
        let mut rest = fragment.trim_start();
        while !rest.is_empty() {
            let start = fragment.len() - rest.len();
            let (written, after) = rest.split_at(first_word_length(rest));
            let key = plain(written).to_lowercase();
            if !key.is_empty() {
                let stem = stem(&key, &grammar.words);
                words.push(Self {
                    bytes: start..start + written.len(),
                    root: root(&stem, &grammar.words).into(),
                    stem,
                    is_capital: written.starts_with(char::is_uppercase),
                    classes: grammar.dictionary.classes(&key).unwrap_or_default(),
                    key,
                });
            }
            rest = after.trim_start();
        }
        words
    }

    /// Whether the lists put it in this class.
    pub fn is(&self, class: Class) -> bool {
        self.classes.has(class)
    }

    /// Whether the lists put it in one of these classes.
    pub fn is_any(&self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.is(class))
    }

    /// Whether it has neither a letter nor a digit.
    pub fn is_mark(&self) -> bool {
        !self.key.contains(char::is_alphanumeric)
    }

    /// Whether it starts with a digit.
    pub fn is_number(&self) -> bool {
        self.key.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether it could be a noun, a full verb or an adjective.
    pub fn is_open(&self) -> bool {
        self.key.starts_with(char::is_alphabetic) && !self.is(Class::Closed)
    }

    /// Whether it has one of these endings, and enough before it to be a root.
    pub fn ends_with(&self, endings: &[&str]) -> bool {
        const SHORTEST_ROOT: usize = 2;
        endings.iter().any(|ending| {
            self.key
                .strip_suffix(ending)
                .is_some_and(|root| root.len() >= SHORTEST_ROOT)
        })
    }

    /// The year that it names, or that starts its decade.
    pub fn year(&self) -> Option<u16> {
        let digits = self
            .key
            .trim_end_matches(char::is_alphabetic)
            .trim_end_matches('-');
        digits
            .parse()
            .ok()
            .filter(|year| (1000..2100).contains(year))
    }

    /// The genders and number that the lists give it, if any.
    pub fn agreement(&self) -> Option<Agreement> {
        [
            (Class::Masculine, Agreement::MASCULINE),
            (Class::Feminine, Agreement::FEMININE),
            (Class::Neuter, Agreement::NEUTER),
            (Class::Plural, Agreement::PLURAL),
        ]
        .into_iter()
        .filter_map(|(class, agreement)| self.is(class).then_some(agreement))
        .reduce(|all, one| all | one)
    }
}

/// "well-known", "3,000" and "O'Neill" are one word each; "Darwin's" is "Darwin" and "'s".
fn first_word_length(text: &str) -> usize {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}');
    let is_apostrophe = |c| matches!(c, '\'' | '’');
    let is_clitic = |rest: &str| {
        rest.strip_prefix('s')
            .is_some_and(|after| !after.starts_with(is_letter))
    };

    let mut chars = text.chars();
    let Some(mut previous) = chars.next() else {
        return 0;
    };
    if !is_letter(previous) {
        return previous.len_utf8()
            + usize::from(is_apostrophe(previous) && is_clitic(chars.as_str()));
    }
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        let joins = match c {
            '-' => rest.starts_with(is_letter),
            '.' | ',' => {
                previous.is_ascii_digit() && rest.starts_with(|next: char| next.is_ascii_digit())
            }
            _ if is_apostrophe(c) => rest.starts_with(is_letter) && !is_clitic(rest),
            _ => is_letter(c),
        };
        if !joins {
            return text.len() - rest.len() - c.len_utf8();
        }
        previous = c;
    }
    text.len()
}

fn stem(key: &str, grammar: &WordGrammar) -> String {
    const SHORTEST_STEM: usize = 3;
    let mut key = key.to_owned();
    if grammar
        .uninflected_endings
        .iter()
        .any(|ending| key.ends_with(ending))
    {
        return key;
    }
    for &(mutated, vowel) in grammar.mutated_vowels {
        key = key.replace(mutated, vowel);
    }
    let shortened = grammar.inflections.iter().find_map(|&(ending, restored)| {
        let root = key.strip_suffix(ending)?;
        let stem = [root, restored].concat();
        (root.len() + 1 >= SHORTEST_STEM && stem.len() >= SHORTEST_STEM).then_some(stem)
    });
    shortened.unwrap_or(key)
}

fn root<'a>(stem: &'a str, grammar: &WordGrammar) -> &'a str {
    const SHORTEST_ROOT: usize = 4;
    let shortened = grammar.suffixes.iter().find_map(|suffix| {
        let root = stem.strip_suffix(suffix)?;
        let lost_letters = usize::from(grammar.suffixes_of_short_roots.contains(suffix));
        (root.len() + lost_letters >= SHORTEST_ROOT).then_some(root)
    });
    shortened.unwrap_or(stem)
}
