//! The word lists, read from one file a language.
//!
//! A line `[a b]` puts the words below it into the classes `a` and `b`. An underscore joins the words of an
//! expression, and `#` starts a comment line. `names.txt` holds the given names, which all languages share.

use rustc_hash::FxHashMap;
use strum::EnumString;

use super::grammar::Grammar;
use crate::Language;

/// What the lists can say about a word. A word may be in many classes.
#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Class {
    /// Never part of a noun or its adjectives.
    Closed,
    Determiner,
    Definite,
    Indefinite,
    Demonstrative,
    Possessive,
    /// A German determiner that cannot start a subject.
    Oblique,
    Pronoun,
    /// A pronoun that stands for something named in the text, unlike "we".
    Anaphor,
    /// The network is asked what it points to.
    Pointer,
    /// Makes a title of the possessive before it: "His Majesty".
    Honorific,
    /// Takes something for said, though it is no connector: "otherwise".
    Presupposing,
    /// What a text may announce several of, and then go through: "reasons", "steps".
    Listed,
    Month,
    Preposition,
    /// A preposition after which a name is no person's.
    Locative,
    /// Hangs one noun phrase on another.
    Of,
    Conjunction,
    Subordinator,
    Auxiliary,
    Copula,
    /// A verb comes next.
    BeforeVerb,
    Verb,
    Past,
    Adjective,
    /// A noun despite its ending.
    Noun,
    Masculine,
    Feminine,
    Neuter,
    Plural,
    Singular,
    Person,
    GivenName,
    Title,
    Abbreviation,
    /// Too general to be a key word.
    Vague,
    /// After "this", it means the writer's own time, place or text.
    Deictic,
    /// Shows that an "it" before it stands for nothing.
    Impersonal,
    Duration,
    Present,
    /// A verb that is in the past tense whatever stands around it.
    PastTense,
    /// Closes a time span that counts from an earlier event: "two days later".
    Later,
    /// Opens such a span: "within two days".
    Within,
    /// Stands for a statement or a place without a noun of its own.
    Reference,
    /// After "the", it renames something or is empty without it: "the device", "the reason".
    Label,
    /// Always of or for something: "a remedy", "some varieties".
    Relational,
    /// Takes "the" without any introduction: "the sun".
    Unique,
    /// Measures a time span without being a determiner.
    Amount,
    Coordinator,
    /// An adjective that says by itself which one is meant: "the best method".
    Selecting,
    /// An adjective that needs something to compare with: "a similar method".
    Comparing,
    /// Starts what completes a noun: "the idea that".
    Complement,
    /// Starts a clause that a German "dafür" may stand for.
    Announced,
    Relative,
    Negation,
    /// A number of items small enough to go through.
    Count,
    Contrast,
    Result,
    Addition,
    Example,
    Time,
    Pair,
    /// A connector that may also stand inside its clause.
    Floating,
    /// Starts like a connector and is none.
    Lookalike,
    First,
    Second,
    Third,
    Last,
    One,
    /// Names a part of a group, so that "others" can name the rest.
    Part,
    Other,
    Rest,
}

/// A set of classes, one bit each.
#[derive(Clone, Copy, Default)]
pub struct Classes(u128);

impl Classes {
    pub fn has(self, class: Class) -> bool {
        self.0 & 1 << class as u8 != 0
    }

    pub fn with(self, class: Class) -> Self {
        Self(self.0 | 1 << class as u8)
    }
}

/// The classes of every listed word and expression of a language.
pub struct Dictionary(FxHashMap<&'static str, Classes>);

impl Dictionary {
    pub fn of(language: Language) -> &'static Self {
        &Grammar::of(language).dictionary
    }

    /// Takes a lower-case word or expression.
    pub fn classes(&self, entry: &str) -> Option<Classes> {
        self.0.get(entry).copied()
    }

    /// Reads a language's lists, and the given names with them.
    pub fn parse(lists: &'static str) -> Self {
        let mut entries = FxHashMap::<_, Classes>::default();
        let mut heading = Vec::new();
        let lines = lists.lines().chain(include_str!("lists/names.txt").lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
            if line.starts_with('[') {
                let names = line.trim_matches(['[', ']']).split(' ');
                heading = names
                    .map(|name| name.parse().expect("the lists name only known classes"))
                    .collect();
                continue;
            }
            for entry in line.split_whitespace() {
                let classes = entries.entry(entry).or_default();
                *classes = heading.iter().copied().fold(*classes, Classes::with);
            }
        }
        Self(entries)
    }
}
