//! What the rules need to know of a language. Each language's profile fills it in.

use std::sync::LazyLock;

use super::agreement::Agreement;
use super::lexicon::Dictionary;
use super::phrases::{Phrase, ProperWords};
use super::sentence::ParsedSentence;
use super::word::TaggedWord;

/// A language's grammar, as far as cues depend on it.
pub(crate) struct Grammar {
    /// The classes of its common words.
    pub dictionary: LazyLock<Dictionary>,
    pub words: WordGrammar,
    pub phrases: PhraseGrammar,
    pub clauses: ClauseGrammar,
    pub pronouns: PronounGrammar,
}

/// How words are inflected and built.
pub(crate) struct WordGrammar {
    /// Each ending of a plural or a case with what the stem has in its place. The first that fits counts.
    pub inflections: &'static [(&'static str, &'static str)],
    /// These only look like inflections: "glass", "virus".
    pub uninflected_endings: &'static [&'static str],
    /// Each vowel that inflection brings in with the one that the stem has: "Bäume", "Baum".
    pub mutated_vowels: &'static [(char, &'static str)],
    /// What a stem loses to become its family's root. The first that fits counts.
    pub suffixes: &'static [&'static str],
    /// Those of the `suffixes` that take a letter of the root with them: "copy", "copied".
    pub suffixes_of_short_roots: &'static [&'static str],
    /// A noun that ends like this names an event: "invasion".
    pub event_endings: &'static [&'static str],
    /// An adjective that ends like this says by itself which one is meant: "largest".
    pub superlative_endings: &'static [&'static str],
    /// Whether compounds are written as one word, so that "Brücke" can pick up "Holzbrücke".
    pub closes_compounds: bool,
    /// Whether "3." is an ordinal, so that its full stop ends no sentence.
    pub ordinals_have_stops: bool,
    /// Whether a verb or modifier is rare enough to be a key word.
    pub is_rare: fn(&TaggedWord) -> bool,
}

/// How noun phrases are found, and what may complete them.
pub(crate) struct PhraseGrammar {
    pub noun_phrase_at: NounPhraseFinder,
    /// Whether a phrase can hang on the one before by its case alone: "der Grund des Streits".
    pub has_genitive_attributes: bool,
    /// Whether a relative clause can do without its pronoun: "the theory she proposed".
    pub drops_relative_pronouns: bool,
}

/// The noun phrase that starts at a position among a sentence's words. The flag says that another
/// one ends just before.
pub(crate) type NounPhraseFinder = fn(&[TaggedWord], usize, bool, &ProperWords) -> Option<Phrase>;

/// How a sentence is put together.
pub(crate) struct ClauseGrammar {
    /// Whether a sentence's first word may open a clause without a subject: "Having left, she …"
    pub opens_participle_clause: fn(&TaggedWord) -> bool,
    /// Whether a comma is a sign of a new clause wherever it stands.
    pub commas_part_clauses: bool,
    /// Whether the subject precedes its verb even where it does not open the sentence.
    pub subject_precedes_verb: bool,
    /// Whether a word like "dafür" may stand for a clause that is yet to come.
    pub has_correlates: bool,
}

/// What pronouns say about their nouns.
pub(crate) struct PronounGrammar {
    /// What the pronoun at a position asks of its noun, or `None` if it may well have none.
    pub demands: fn(&ParsedSentence, usize) -> Option<Agreement>,
    /// Whether only people are "he" and "she", and things never.
    pub gender_marks_people: bool,
    /// Whether a network says what they point to, and what "this" and "these" do.
    pub are_left_to_the_network: bool,
    /// Whether a word that differs from its stem is likely to be a plural noun.
    pub inflection_marks_plurals: bool,
}
