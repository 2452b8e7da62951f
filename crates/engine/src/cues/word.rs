//! Words and marks that remember where they stand in their fragment.

use std::ops::Range;

use super::agreement::Agreement;
use super::lexicon::{Class, Classes, Lexicon};
use crate::Language;
use crate::text::plain;

pub struct Word {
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

impl Word {
    pub fn split(fragment: &str, language: Language) -> Vec<Self> {
        let mut words = Vec::new();
        let mut rest = fragment.trim_start();
        while !rest.is_empty() {
            let start = fragment.len() - rest.len();
            let (written, after) = rest.split_at(first_word_length(rest));
            let key = plain(written).to_lowercase();
            if !key.is_empty() {
                let stem = stem(&key, language);
                words.push(Self {
                    bytes: start..start + written.len(),
                    root: root(&stem, language).into(),
                    stem,
                    is_capital: written.starts_with(char::is_uppercase),
                    classes: Lexicon::of(language).classes(&key).unwrap_or_default(),
                    key,
                });
            }
            rest = after.trim_start();
        }
        words
    }

    pub fn is(&self, class: Class) -> bool {
        self.classes.has(class)
    }

    pub fn is_any(&self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.is(class))
    }

    pub fn is_mark(&self) -> bool {
        !self.key.contains(char::is_alphanumeric)
    }

    pub fn is_number(&self) -> bool {
        self.key.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether it could be a noun, a full verb or an adjective.
    pub fn is_open(&self) -> bool {
        self.key.starts_with(char::is_alphabetic) && !self.is(Class::Closed)
    }

    pub fn ends_with(&self, endings: &[&str]) -> bool {
        const SHORTEST_ROOT: usize = 2;
        endings.iter().any(|ending| {
            self.key
                .strip_suffix(ending)
                .is_some_and(|root| root.len() >= SHORTEST_ROOT)
        })
    }

    /// Whether it is the plural of a word for a person.
    pub fn names_people(&self, language: Language) -> bool {
        self.stem != self.key
            && Lexicon::of(language)
                .classes(&self.stem)
                .is_some_and(|it| it.has(Class::Person))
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

fn stem(key: &str, language: Language) -> String {
    const SHORTEST_STEM: usize = 3;
    let (key, endings): (_, &[_]) = match language {
        Language::English if key.ends_with("ss") || key.ends_with("us") => return key.into(),
        Language::English => (
            key.into(),
            &["ies", "sses", "ches", "shes", "xes", "oes", "s"],
        ),
        Language::German => (
            key.replace('ä', "a").replace('ö', "o").replace('ü', "u"),
            &["ern", "en", "er", "es", "e", "n", "s"],
        ),
    };
    let shortened = endings.iter().find_map(|&ending| {
        let root = key
            .strip_suffix(ending)
            .filter(|root| root.len() + 1 >= SHORTEST_STEM)?;
        let restored = match ending {
            "ies" => "y",
            "sses" | "ches" | "shes" | "xes" | "oes" => ending.trim_end_matches("es"),
            _ => "",
        };
        Some([root, restored].concat()).filter(|stem| stem.len() >= SHORTEST_STEM)
    });
    shortened.unwrap_or(key)
}

fn root(stem: &str, language: Language) -> &str {
    const SHORTEST_ROOT: usize = 4;
    let suffixes: &[_] = match language {
        Language::English => &[
            "ement", "ation", "ate", "ion", "ence", "ent", "ance", "ant", "ness", "ying", "ing",
            "ied", "ed", "er", "or", "al", "y", "e",
        ],
        Language::German => &["ung"],
    };
    let mut roots = suffixes.iter().filter_map(|suffix| {
        let shortest = if matches!(*suffix, "ying" | "ied" | "y") {
            SHORTEST_ROOT - 1
        } else {
            SHORTEST_ROOT
        };
        stem.strip_suffix(suffix)
            .filter(|root| root.len() >= shortest)
    });
    roots.next().unwrap_or(stem)
}
