//! The parts of German grammar that take code and not a list.

use super::agreement::Agreement;
use super::lexicon::Class;
pub(crate) use super::phrases::german::phrase_at as noun_phrase_at;
use super::sentence::ParsedSentence;

/// "es", "sein" and "sie" each have several uses.
pub fn pronoun_demands(sentence: &ParsedSentence, position: usize) -> Option<Agreement> {
    let pronoun = &sentence.words[position];
    let listed = pronoun.agreement()?;
    let is_subject = sentence.is_subject_alone(position);
    match pronoun.key.as_str() {
        "es" => (is_subject && !is_impersonal(sentence, position)).then_some(listed),
        // The polite "Sie".
        _ if pronoun.is_capital && position > 0 => None,
        // Without a noun, it is the verb.
        "sein" => sentence.phrase_at(position).map(|_| listed),
        "sie" if is_subject => she_or_they(sentence, position),
        "sie" => None,
        _ => Some(listed),
    }
}

/// Only its verb tells which one a "sie" is.
fn she_or_they(sentence: &ParsedSentence, position: usize) -> Option<Agreement> {
    let beside = if position == 0 { 1 } else { position - 1 };
    let verb = sentence.words.get(beside)?;
    if !verb.is_open() && !verb.is(Class::Auxiliary) {
        None
    } else if verb.ends_with(&["en", "ln", "rn"]) || verb.key == "sind" {
        Some(Agreement::PLURAL)
    } else {
        Some(Agreement::FEMININE)
    }
}

/// "dann gibt es", "Es kamen Gäste".
fn is_impersonal(sentence: &ParsedSentence, position: usize) -> bool {
    let has_other_subject = position == 0
        && sentence.nouns().any(|noun| !noun.is_oblique)
        && !sentence.is(1, Class::Copula);
    has_other_subject || sentence.words.iter().any(|word| word.is(Class::Impersonal))
}
