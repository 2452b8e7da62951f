//! A first sentence that names its topic and leans on nothing.

use super::Tie;
use super::connectors::connector_in;
use super::mentions::demonstratives;
use super::pronouns::unbound_pronoun;
use super::references::bare_pointer;
use crate::cues::{
    Kind,
    lexicon::Class,
    phrases::{Form, Phrase},
    sentence::ParsedSentence,
    text::ParsedText,
};

/// Whether the sentence needs another before it.
pub fn leans_back(sentence: &ParsedSentence) -> bool {
    connector_in(sentence).is_some()
        || unbound_pronoun(sentence).is_some()
        || bare_pointer(sentence).is_some()
        || demonstratives(sentence).next().is_some()
}

/// The topic that the first sentence brings in, if it can open a text.
pub fn opener(text: &ParsedText) -> Option<Tie> {
    let sentence = text
        .sentences
        .first()
        .filter(|first| first.fragment == 0 && text.fragments.len() > 1)?;
    if leans_back(sentence) {
        return None;
    }
    let is_specific = |phrase: &&Phrase| {
        let is_denied = sentence.words[phrase.words.start.saturating_sub(1)..phrase.words.end]
            .iter()
            .any(|word| word.is(Class::Negation));
        phrase.form != Form::Pronoun
            && !is_denied
            && !sentence
                .head(phrase)
                .is_any(&[Class::Vague, Class::Duration])
    };
    let reach = |phrase: &&Phrase| text.fragments_with(sentence.head(phrase)).len();
    let subject = sentence.subject().filter(is_specific);
    let repeated = sentence
        .nouns()
        .rev()
        .filter(is_specific)
        .filter(|noun| reach(noun) > 1);
    let most_repeated = repeated
        .filter(|noun| subject.is_none() || !noun.is_oblique)
        .max_by_key(reach);
    // "Researchers" are seldom what a text is about.
    let is_topic = |subject: &&Phrase| {
        reach(subject) > 1 || !sentence.head(subject).names_people(sentence.language)
    };
    let topic = subject.filter(is_topic).or(most_repeated).or(subject)?;
    Some(Tie {
        kind: Kind::Opener,
        from: sentence.mention(topic),
        to: None,
    })
}
