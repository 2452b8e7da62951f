//! German noun phrases. Capitals mark the nouns; the difficulty is their gender and case.

use super::{Form, Phrase, ProperWords, after_determiners, is_stop_in_name};
use crate::cues::{agreement::Agreement, lexicon::Class, word::TaggedWord};

const ADJECTIVE_ENDINGS: [&str; 5] = ["e", "en", "er", "es", "em"];
const PLURAL_ENDINGS: [&str; 6] = ["en", "er", "e", "el", "ln", "rn"];
const FEMININE_ENDINGS: [&str; 11] = [
    "ung", "heit", "keit", "schaft", "ion", "tät", "ik", "ie", "ur", "rin", "ei",
];

/// `adjoins` says that another phrase ends just before.
pub fn phrase_at(
    words: &[TaggedWord],
    start: usize,
    adjoins: bool,
    proper: &ProperWords,
) -> Option<Phrase> {
    let first = &words[start];
    let form = Form::after(first);
    let body = after_determiners(words, start);
    // Without a determiner, a verb such as "brauchen" looks just like an adjective.
    let may_have_adjectives =
        form != Form::Bare || start == 0 || words[start - 1].is(Class::Preposition);
    let is_relative = start > 0 && words[start - 1].key == "," && first.is(Class::Definite);
    let is_adjective = |&position: &usize| {
        let word = &words[position];
        let is_verb = position == 1
            && first.is(Class::Reference)
            && word.ends_with(&["te", "ten"])
            && is_clause(words);
        word.is_open()
            && word.ends_with(&ADJECTIVE_ENDINGS)
            && !is_noun(words, position, proper)
            && !is_verb
    };
    let adjectives = (body..words.len()).take_while(is_adjective).count();
    let noun = body + if may_have_adjectives { adjectives } else { 0 };
    if is_relative || noun >= words.len() || !is_noun(words, noun, proper) {
        return None;
    }

    let is_named = |word: &TaggedWord| word.is_any(&[Class::GivenName, Class::Title]);
    let is_capital = |position: usize| {
        words
            .get(position)
            .is_some_and(|word| word.is_capital && word.is_open())
    };
    let has_apposition = is_capital(noun + 1) && words[noun + 1].is(Class::GivenName);
    let name_start = match &words[noun] {
        word if word.is(Class::GivenName) || (word.is(Class::Title) && form == Form::Bare) => {
            Some(noun)
        }
        _ => has_apposition.then_some(noun + 1),
    };
    let mut end = name_start.unwrap_or(noun) + 1;
    while name_start.is_some() && end < words.len() {
        let goes_on = is_named(&words[end - 1]) || words[end - 1].key == ".";
        if !(is_stop_in_name(words, end) || (goes_on && is_noun(words, end, proper))) {
            break;
        }
        end += 1;
    }

    let follows_preposition = start > 0 && words[start - 1].is(Class::Preposition);
    let is_genitive = adjoins && words[start - 1].is_capital && first.key == "der";
    let agreement = match name_start {
        Some(name) => words[name].agreement().unwrap_or(Agreement::PERSON),
        None if first.key == "der" && !follows_preposition && !is_genitive => Agreement::MASCULINE,
        None if first.key == "der" => Agreement::FEMININE | Agreement::PLURAL,
        None if form == Form::Bare => Agreement::ANY,
        // "die alte Brücke", but "die alten Brücken".
        None if first.key == "die" && noun > body && words[body].ends_with(&["e"]) => {
            Agreement::FEMININE
        }
        None if first.key == "die" && noun > start + 1 => Agreement::PLURAL,
        None => first
            .agreement()
            .filter(|_| !first.is(Class::Possessive))
            .unwrap_or(Agreement::ANY),
    };
    Some(Phrase {
        words: start..end,
        name: name_start.unwrap_or(end)..end,
        form,
        agreement: match name_start {
            Some(_) => agreement,
            None => agreement.narrowed(by_ending(&words[noun], form)),
        },
        is_oblique: is_genitive || first.is_any(&[Class::Oblique, Class::Preposition]),
    })
}

/// "Das kostete Geld." has no verb left if "kostete" is an adjective.
fn is_clause(words: &[TaggedWord]) -> bool {
    words
        .get(3)
        .is_none_or(|word| word.is_mark() || word.is(Class::Conjunction))
}

fn is_noun(words: &[TaggedWord], position: usize, proper: &ProperWords) -> bool {
    let word = &words[position];
    let has_plural_verb = || {
        let is_plural_verb = |next: &TaggedWord| {
            !next.is_capital && (next.ends_with(&["en", "ln", "rn"]) || next.key == "sind")
        };
        let has_other_subject = words
            .get(2)
            .is_some_and(|third| third.is(Class::Pronoun) && !third.is(Class::Determiner));
        word.ends_with(&PLURAL_ENDINGS)
            && !has_other_subject
            && words.get(1).is_some_and(is_plural_verb)
    };
    word.is_capital
        && word.is_open()
        && (position > 0 || proper.contains(word) || has_plural_verb())
}

fn by_ending(noun: &TaggedWord, form: Form) -> Agreement {
    match noun.agreement() {
        Some(listed) => listed,
        None if noun.ends_with(&FEMININE_ENDINGS) => Agreement::FEMININE,
        None if form == Form::Bare && noun.ends_with(&PLURAL_ENDINGS) => Agreement::PLURAL,
        None if form == Form::Bare => Agreement::SINGULAR,
        None if noun.ends_with(&["e", "el"]) => Agreement::ANY,
        None if noun.ends_with(&["en", "er", "ln", "rn", "s"]) => {
            Agreement::MASCULINE | Agreement::NEUTER | Agreement::PLURAL
        }
        None => Agreement::SINGULAR,
    }
}
