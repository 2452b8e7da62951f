//! Second mentions, which are worded differently from first ones.

use std::ops::Range;

use super::Link;
use crate::Language;
use crate::cues::Kind;
use crate::cues::agreement::Agreement;
use crate::cues::lexicon::Class;
use crate::cues::phrases::{Form, Phrase};
use crate::cues::sentence::Sentence;
use crate::cues::text::Join;
use crate::cues::word::Word;

/// "these tools" after "several tools".
pub fn demonstrative(Join { sentence, previous, .. }: Join) -> Option<Link> {
    demonstratives(sentence).find_map(|phrase| {
        let earlier = last_mention(previous, sentence.head(phrase))?;
        let is_generalised = sentence.words[phrase.words.start].is(Class::Vague);
        (is_generalised || earlier.agreement.fits(phrase.agreement))
            .then(|| Link::new(Kind::Demonstrative, sentence.span(phrase.words.clone()), previous.mention(earlier)))
    })
}

/// "This process" or a bare "This", with no noun of the same name before it.
pub fn reference(join @ Join { sentence, previous, .. }: Join) -> Option<Link> {
    let is_renamed = |phrase: &&Phrase| {
        let head = sentence.head(phrase);
        let is_named_further_back = join.earlier().skip(1).any(|earlier| last_mention(earlier, head).is_some());
        phrase.words.start < sentence.first_clause_end() && !is_named_further_back
    };
    let words = match demonstratives(sentence).find(is_renamed) {
        Some(phrase) => phrase.words.clone(),
        None => bare_reference(sentence).map(|position| position..position + 1).or_else(|| shell_noun(join))?,
    };
    Some(Link::new(Kind::Reference, sentence.span(words), previous.whole()))
}

/// "the fox" after "a fox".
pub fn article(join @ Join { sentence, .. }: Join) -> Option<Link> {
    let links = first_mentions(sentence, Form::Definite).filter_map(|phrase| {
        let head = sentence.head(phrase);
        let (earlier, first) = join.earlier().find_map(|earlier| Some((earlier, last_mention(earlier, head)?)))?;
        // "the other fox" and "the end of May" say themselves which one they mean.
        let is_known = |word: &Word| earlier.words[first.words.clone()].iter().any(|known| known.stem == word.stem);
        let is_same = sentence.words[phrase.words.start + 1..phrase.words.end - 1].iter().all(is_known)
            && !sentence.is(phrase.words.end, Class::Of)
            && !head.is(Class::Duration)
            && is_same_number(first.agreement, phrase.agreement);
        (first.form == Form::Indefinite && is_same)
            .then(|| Link::new(Kind::Article, sentence.span(phrase.words.clone()), earlier.span(first.words.clone())))
    });
    links.min_by_key(Link::distance)
}

/// "Curie" after "Marie Curie".
pub fn short_name(join @ Join { sentence, .. }: Join) -> Option<Link> {
    sentence.nouns().filter(|phrase| phrase.form == Form::Bare).find_map(|phrase| {
        let start = phrase.words.start;
        let is_short = phrase.name.len() == 1 && phrase.name.start == start || sentence.words.get(start + 1)?.key == "'s";
        let short = Some(&sentence.words[start]).filter(|word| is_short && word.is_capital)?;
        let has_short = |earlier: &&Sentence| earlier.words.iter().any(|word| word.key == short.key);
        let earlier = join.earlier().find(has_short)?;
        let full = earlier.nouns().find(|full| {
            let name = &earlier.words[full.name.clone()];
            matches!(name, [first, .., last] if last.key == short.key || (first.key == short.key && first.is(Class::GivenName)))
                && full.agreement.fits(Agreement::PERSON)
        })?;
        Some(Link::new(Kind::Name, sentence.span(start..start + 1), earlier.span(full.name.clone())))
    })
}

/// The demonstrative phrases that point out of their sentence.
pub fn demonstratives(sentence: &Sentence) -> impl Iterator<Item = &Phrase> {
    first_mentions(sentence, Form::Demonstrative).filter(|phrase| {
        let (first, head) = (&sentence.words[phrase.words.start], sentence.head(phrase));
        let is_here_and_now = first.is(Class::Deictic) && head.is(Class::Deictic);
        let is_defined_by_clause = first.key == "those" && sentence.is(phrase.words.end, Class::Subordinator);
        !is_here_and_now && !is_defined_by_clause
    })
}

/// The position of a "This" or "dabei" that stands for something outside its sentence.
pub fn bare_reference(sentence: &Sentence) -> Option<usize> {
    let start = usize::from(sentence.is(0, Class::Conjunction) || sentence.is(0, Class::Preposition));
    let opens = || {
        let (words, classes) = sentence.expression(start)?;
        let stands_alone = sentence.phrase_at(start).is_none_or(|phrase| phrase.form == Form::Pronoun);
        let next = sentence.words.get(words.end)?;
        let may_be_verb = match sentence.is(start, Class::Definite) {
            true => next.is_open() && next.ends_with(&["t", "te", "ten"]),
            false => next.is_open() || next.is(Class::BeforeVerb) || next.key == ",",
        };
        let verb_follows = !next.is_capital && (next.is(Class::Auxiliary) || may_be_verb);
        (classes.has(Class::Reference) && stands_alone && verb_follows).then_some(start)
    };
    // "Er sorgt dafür, dass …" points ahead, so no clause may follow.
    let is_one_clause = !sentence.words.iter().any(|word| word.key == "," || word.key == ":");
    let floats = |&position: &usize| sentence.is(position, Class::Reference) && sentence.is(position, Class::Floating);
    opens().or_else(|| (1..sentence.first_clause_end()).find(floats).filter(|_| is_one_clause))
}

/// "The reason", with nothing after it to say the reason for what.
fn shell_noun(join @ Join { sentence, .. }: Join) -> Option<Range<usize>> {
    let phrase = sentence.phrase_at(0).filter(|phrase| phrase.form == Form::Definite)?;
    let (head, next) = (sentence.head(phrase), sentence.words.get(phrase.words.end)?);
    let is_new = join.earlier().all(|earlier| last_mention(earlier, head).is_none());
    let verb_follows = next.is_open() || next.is_any(&[Class::Auxiliary, Class::BeforeVerb]);
    (head.is(Class::Shell) && is_new && verb_follows).then(|| phrase.words.clone())
}

/// The phrases of this form whose noun is new to the sentence.
fn first_mentions(sentence: &Sentence, form: Form) -> impl Iterator<Item = &Phrase> {
    sentence.nouns().filter(move |phrase| {
        let stem = &sentence.head(phrase).stem;
        phrase.form == form && sentence.words[..phrase.words.start].iter().all(|word| word.stem != *stem)
    })
}

fn last_mention<'a>(sentence: &'a Sentence, noun: &Word) -> Option<&'a Phrase> {
    const SHORTEST_COMPOUND_HEAD: usize = 4;
    let ends_compounds = sentence.language == Language::German && noun.stem.len() >= SHORTEST_COMPOUND_HEAD;
    sentence.nouns().rfind(|phrase| {
        let stem = &sentence.head(phrase).stem;
        *stem == noun.stem || (ends_compounds && stem.ends_with(&noun.stem))
    })
}

fn is_same_number(one: Agreement, other: Agreement) -> bool {
    (one == Agreement::PLURAL) == (other == Agreement::PLURAL)
}
