//! A first sentence that names its topic and leans on nothing.

use std::ops::Range;

use super::Tie;
use super::connectors::connector_in;
use super::mentions::{demonstratives, last_mention};
use super::pronouns::unbound_pronoun;
use super::references::bare_pointer;
use crate::cues::{
    Antecedent, Kind, Reference, lexicon::Class, phrases::Phrase, sentence::ParsedSentence,
    text::ParsedText,
};

/// Whether the sentence needs another before it.
pub fn leans_back(sentence: &ParsedSentence) -> bool {
    connector_in(sentence).is_some() || pointing_out(sentence).is_some()
}

/// Words that stand for something outside their sentence: "this objection", "she", or a bare "This".
pub fn pointing_out(sentence: &ParsedSentence) -> Option<Range<usize>> {
    let phrase = demonstratives(sentence)
        .next()
        .map(|phrase| phrase.words.clone());
    let pronoun = unbound_pronoun(sentence).map(|(position, _)| position);
    let word = pronoun.or_else(|| bare_pointer(sentence));
    phrase.or(word.map(|position| position..position + 1))
}

/// What the first sentence brings in and a later one takes up, unless the sentence leans on something.
pub fn opener(text: &ParsedText, references: &[Reference]) -> Option<Tie> {
    let sentence = text.sentences.first().filter(|first| first.fragment == 0)?;
    if leans_back(sentence)
        || sentence
            .words
            .iter()
            .any(|word| word.is(Class::Presupposing))
    {
        return None;
    }
    let is_specific = |phrase: &&Phrase| {
        let is_denied = sentence.words[phrase.words.start.saturating_sub(1)..phrase.words.end]
            .iter()
            .any(|word| word.is(Class::Negation));
        let head = sentence.head(phrase);
        !is_denied && !head.is_any(&[Class::Vague, Class::Duration, Class::Month])
    };
    let uptake = |phrase: &&Phrase| {
        let later = text.sentences.iter().filter(|later| later.fragment > 0);
        let repeats = later.filter(|later| last_mention(later, sentence.head(phrase)).is_some());
        let own = Antecedent::Named(sentence.mention(phrase));
        repeats.count() + references.iter().filter(|it| it.antecedent == own).count()
    };
    // Backwards, so that the first one wins a tie.
    let nouns = sentence.nouns().rev().filter(is_specific);
    let topic = nouns.max_by_key(uptake)?;
    // One echo of a minor phrase may be chance.
    let is_subject = sentence.subject().is_some_and(|it| it.words == topic.words);
    if uptake(&topic) < if is_subject { 1 } else { 2 } {
        return None;
    }
    Some(Tie {
        kind: Kind::Opener,
        from: sentence.mention(topic),
        to: None,
    })
}
