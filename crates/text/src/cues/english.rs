//! The parts of English grammar that take code and not a list.

use super::agreement::Agreement;
use super::lexicon::{Class, Dictionary};
pub(crate) use super::phrases::english::phrase_at as noun_phrase_at;
use super::sentence::ParsedSentence;
use super::word::TaggedWord;
use crate::Language;

/// "Having left", "Built in 1900", "To win".
pub fn opens_participle_clause(first: &TaggedWord) -> bool {
    first.ends_with(&["ing", "ed"]) || first.is(Class::Past) || first.key == "to"
}

/// Only "it" may stand for nothing.
pub fn pronoun_demands(sentence: &ParsedSentence, position: usize) -> Option<Agreement> {
    let pronoun = &sentence.words[position];
    let listed = pronoun.agreement()?;
    if pronoun.key != "it" {
        return Some(listed);
    }
    let has_role = sentence.is_subject_alone(position) || follows_open_word(sentence, position);
    (has_role && !is_impersonal(sentence, position)).then_some(listed)
}

fn follows_open_word(sentence: &ParsedSentence, position: usize) -> bool {
    position > 0 && sentence.words[position - 1].is_open()
}

/// "It seems that", "made it clear".
fn is_impersonal(sentence: &ParsedSentence, position: usize) -> bool {
    let rest = &sentence.words[position..];
    let has_full_verb =
        rest.get(1).is_some_and(TaggedWord::is_open) && !follows_open_word(sentence, position);
    // With a full verb, as in "It led to riots", only that verb can tell.
    let telling = if has_full_verb { &rest[..2] } else { rest };
    telling.iter().any(|word| word.is(Class::Impersonal))
}

/// Whether it is no adverb, and the lists hold none of its forms.
pub fn is_rare(word: &TaggedWord) -> bool {
    let dictionary = Dictionary::of(Language::English);
    let with_silent_e = format!("{}e", word.root);
    let forms = [&word.key, &word.stem, &word.root, &with_silent_e];
    let is_listed = forms.iter().any(|form| dictionary.classes(form).is_some());
    !is_listed && !word.ends_with(&["ly"])
}
