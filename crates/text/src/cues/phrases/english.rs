//! English noun phrases. The difficulty is to tell where the nouns stop and the verb starts.

use std::ops::Range;

use super::{Form, Phrase, ProperWords, after_determiners, is_stop_in_name};
use crate::{
    Language,
    cues::{
        agreement::Agreement,
        lexicon::{Class, Dictionary},
        word::TaggedWord,
    },
};

/// `adjoins` says that another phrase ends just before.
pub fn phrase_at(
    words: &[TaggedWord],
    start: usize,
    adjoins: bool,
    proper: &ProperWords,
) -> Option<Phrase> {
    let first = &words[start];
    if first.key == "that"
        && start > 0
        && !words[start - 1].is(Class::Preposition)
        && !is_pointing(words, start)
    {
        return None;
    }
    let body = after_determiners(words, start);
    let is_name = |position: usize| {
        let word = &words[position];
        let leads_name = || {
            words
                .get(1)
                .is_some_and(|next| next.is_capital && next.is_open())
                && !is_modifier(word)
        };
        word.is_capital && word.is_open() && (position > 0 || proper.contains(word) || leads_name())
    };
    let opens = match words.get(body).filter(|word| word.is_open())? {
        _ if is_name(body) => true,
        _ if body == start => opens_bare_phrase(words, start, adjoins),
        word if first.is(Class::Pronoun) => follows_as_noun(words, body) && !is_adverb(word),
        _ => true,
    };
    if !opens {
        return None;
    }

    let mut end = body + 1;
    while end < words.len() && continues(words, start..end, is_name(end - 1)) {
        end += 1;
    }
    let is_head = |&position: &usize| {
        let word = &words[position];
        is_name(position) || (word.is_open() && !is_modifier(word) && !is_adverb(word))
    };
    // "the tactic" has the ending of an adjective, and nothing else that could be its noun.
    let is_only_noun = first.is(Class::Definite)
        && !words[body].is(Class::Adjective)
        && !is_participle(&words[body]);
    let last_head = (body..end).rfind(is_head);
    let head = last_head.or(is_only_noun.then_some(body))?;
    let end = head + 1;
    let name_length = (body..end)
        .rev()
        .take_while(|&position| is_name(position) || words[position].key == ".")
        .count();
    let name = end - name_length..end;
    let form = Form::after(first);
    let is_place = start > 0 && words[start - 1].is(Class::Locative);
    let agreement = agreement(
        &words[start..end],
        name_length,
        form == Form::Bare && !is_place,
    );
    // "Last winter" is no subject, though no preposition says so.
    let is_oblique = words[end - 1].is(Class::Duration)
        && !words.get(end).is_some_and(|next| next.is(Class::Auxiliary));
    Some(Phrase {
        words: start..end,
        name,
        form,
        agreement,
        is_oblique,
    })
}

/// Whether a "that" has one noun after it and no clause: "cut that delay by half".
fn is_pointing(words: &[TaggedWord], that: usize) -> bool {
    let is_noun = |word: &TaggedWord| {
        word.is_open()
            && !is_plural(word)
            && !is_modifier(word)
            && !is_adverb(word)
            && !word.is(Class::Verb)
    };
    let is_verb = |word: &TaggedWord| {
        word.is_any(&[Class::Auxiliary, Class::Verb])
            || is_third_person(word)
            || is_participle(word)
    };
    words[that - 1].is_open()
        && (is_verb(&words[that - 1]) || (that > 1 && words[that - 2].key == "to"))
        && words.get(that + 1).is_some_and(is_noun)
        && words
            .get(that + 2)
            .is_none_or(|next| next.is_mark() || next.is(Class::Preposition))
        && !words[that + 2..].iter().any(is_verb)
}

fn opens_bare_phrase(words: &[TaggedWord], start: usize, adjoins: bool) -> bool {
    let word = &words[start];
    let next = words.get(start + 1);
    if is_adverb(word) || is_participle(word) {
        return false;
    }
    let Some(before) = start.checked_sub(1).map(|position| &words[position]) else {
        return !word.is(Class::Verb)
            || next.is_some_and(|next| next.is(Class::Auxiliary) || is_third_person(next));
    };
    match before.key.as_str() {
        "to" => !word.is(Class::Verb) && (is_plural(word) || is_modifier(word)),
        _ if before.is(Class::Preposition) || before.is_number() => true,
        _ if adjoins && before.is(Class::Duration) => {
            !word.is(Class::Verb) && !is_third_person(word)
        }
        _ if adjoins && is_plural(word) => {
            next.is_some_and(|next| next.is_any(&[Class::Auxiliary, Class::Verb]))
        }
        _ if adjoins || before.is(Class::BeforeVerb) || is_adverb(before) => false,
        _ if before.is(Class::Copula) => is_plural(word) || is_modifier(word),
        _ if before.is_open() => true,
        _ => !word.is(Class::Verb) && follows_as_noun(words, start),
    }
}

/// "This process" but not "This means"; "these changes" but not "these include".
fn follows_as_noun(words: &[TaggedWord], position: usize) -> bool {
    let before = &words[position - 1];
    let word = &words[position];
    let is_finite = match before.key.as_str() {
        "this" | "that" if is_plural(word) && before.is(Class::Demonstrative) => {
            before.key == "this" || position == 1
        }
        "these" | "those" => word.is(Class::Verb),
        "her" | "his" => return true,
        _ => false,
    };
    let takes_object = words
        .get(position + 1)
        .is_some_and(|next| next.is_any(&[Class::Definite, Class::Indefinite]));
    let is_verb =
        is_third_person(word) && !before.is(Class::Plural) && !is_before_verb(words, position);
    !is_finite
        && !is_participle(word)
        && !is_verb
        && (!takes_object || before.is(Class::Determiner))
}

/// Whether the word after `phrase` still belongs to it.
fn continues(words: &[TaggedWord], phrase: Range<usize>, after_name: bool) -> bool {
    let first = &words[phrase.start];
    let before = &words[phrase.end - 1];
    let word = &words[phrase.end];
    if word.key == "'s" || is_stop_in_name(words, phrase.end) {
        return true;
    }
    if !word.is_open() {
        return false;
    }
    if word.is_capital {
        return after_name || !is_plural(before);
    }
    let is_asked = phrase.start == 1 && words[0].is(Class::Auxiliary) && word.is(Class::Verb);
    if is_asked
        || before.is_any(&[Class::First, Class::Second, Class::Third])
            && (is_third_person(word) || is_participle(word))
    {
        return false;
    }
    if before.key == "'s" || (!after_name && (is_modifier(before) || is_adverb(before))) {
        return !word.is(Class::Past) || before.key == "'s" || !is_participle(before);
    }
    let is_predicate = is_modifier(word) && !after_name && phrase.end > 1;
    if is_plural(before) || is_participle(word) || is_adverb(word) || is_predicate {
        return false;
    }
    if !is_plural(word) || first.is(Class::Plural) {
        return true;
    }
    // "The chick hatches early": a subject must leave a verb over.
    if phrase.start == 0
        && !words[phrase.end + 1..]
            .iter()
            .take_while(|it| !it.is(Class::Conjunction))
            .any(may_be_verb)
    {
        return false;
    }
    let takes_object = words
        .get(phrase.end + 1)
        .is_some_and(|next| next.is(Class::Determiner));
    !first.is(Class::Singular)
        && (is_before_verb(words, phrase.end) || !(is_third_person(word) || takes_object))
}

/// `may_be_person` says that nothing around a name speaks against it.
fn agreement(phrase: &[TaggedWord], name_length: usize, may_be_person: bool) -> Agreement {
    let (before_name, name) = phrase.split_at(phrase.len() - name_length);
    let head = &phrase[phrase.len() - 1];
    let is_person =
        |word: &&TaggedWord| word.is_any(&[Class::GivenName, Class::Title, Class::Person]);
    let person = match name.first() {
        Some(first) if may_be_person => Some(first)
            .filter(is_person)
            .or(before_name.last().filter(is_person)),
        Some(_) => before_name
            .last()
            .into_iter()
            .chain([head])
            .find(|word| word.is(Class::Person)),
        None => Some(head)
            .filter(|head| head.is(Class::Person) || head.ends_with(&["ist", "ician", "arian"])),
    };
    match person {
        Some(person) => person.agreement().unwrap_or(Agreement::PERSON),
        None if may_be_person && !name.is_empty() && !is_plural(head) => Agreement::SINGULAR,
        None if is_plural(head) && name.len() <= 1 => Agreement::PLURAL,
        None => Agreement::NEUTER,
    }
}

fn is_before_verb(words: &[TaggedWord], position: usize) -> bool {
    words
        .get(position + 1)
        .is_none_or(|next| next.is_any(&[Class::Auxiliary, Class::Of]) || next.key == ",")
}

fn may_be_verb(word: &TaggedWord) -> bool {
    word.is(Class::Auxiliary)
        || is_participle(word)
        || (word.is_open() && !is_modifier(word) && !is_adverb(word))
}

fn is_plural(word: &TaggedWord) -> bool {
    let looks_plural = word.ends_with(&["s"]) && !word.ends_with(&["ss", "us", "is", "ics"]);
    word.is(Class::Plural) || (looks_plural && !word.is(Class::Singular))
}

fn is_third_person(word: &TaggedWord) -> bool {
    word.stem != word.key
        && Dictionary::of(Language::English)
            .classes(&word.stem)
            .is_some_and(|it| it.has(Class::Verb))
}

fn is_participle(word: &TaggedWord) -> bool {
    word.is(Class::Past)
        || (word.ends_with(&["ed", "ing"]) && !word.ends_with(&["eed"]) && !word.is(Class::Noun))
}

fn is_adverb(word: &TaggedWord) -> bool {
    word.ends_with(&["ly"])
        && !word.is_any(&[Class::Noun, Class::Adjective, Class::Verb, Class::GivenName])
}

fn is_modifier(word: &TaggedWord) -> bool {
    const ENDINGS: [&str; 10] = [
        "ous", "ful", "less", "able", "ible", "ive", "ic", "al", "iest", "ish",
    ];
    let has_ending =
        word.ends_with(&ENDINGS) && !word.is_any(&[Class::Noun, Class::Person, Class::GivenName]);
    word.is(Class::Adjective) || has_ending || is_participle(word)
}
