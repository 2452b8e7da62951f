//! Second mentions, which are worded differently from first ones.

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
pub fn demonstrative(join @ Join { sentence, .. }: Join) -> Option<Link> {
    demonstratives(sentence).find_map(|phrase| {
        let (earlier, first) = nearest_mention(join, sentence.head(phrase))?;
        let is_generalised = sentence.is(phrase.words.start, Class::Vague);
        (is_generalised || first.agreement.fits(phrase.agreement)).then(|| {
            Link::new(
                Kind::Demonstrative,
                sentence.span(phrase.words.clone()),
                earlier.mention(first),
            )
        })
    })
}

/// "the fox" after "a fox".
pub fn article(join @ Join { sentence, .. }: Join) -> Option<Link> {
    let links = first_mentions(sentence, Form::Definite).filter_map(|phrase| {
        let head = sentence.head(phrase);
        let (earlier, first) = nearest_mention(join, head)?;
        // "the other fox" and "the end of May" say themselves which one they mean.
        let is_known = |word: &Word| {
            earlier.words[first.words.clone()]
                .iter()
                .any(|known| known.stem == word.stem)
        };
        let is_same = sentence.words[phrase.words.start + 1..phrase.words.end - 1]
            .iter()
            .all(is_known)
            && !sentence.is(phrase.words.end, Class::Of)
            && !head.is(Class::Duration)
            && is_same_number(first.agreement, phrase.agreement);
        (first.form == Form::Indefinite && is_same).then(|| {
            Link::new(
                Kind::Article,
                sentence.span(phrase.words.clone()),
                earlier.span(first.words.clone()),
            )
        })
    });
    links.min_by_key(Link::distance)
}

/// "Curie" after "Marie Curie".
pub fn short_name(join @ Join { sentence, .. }: Join) -> Option<Link> {
    sentence
        .nouns()
        .filter(|phrase| phrase.form == Form::Bare)
        .find_map(|phrase| {
            let start = phrase.words.start;
            let is_possessor = sentence
                .words
                .get(start + 1)
                .is_some_and(|next| next.key == "'s");
            let is_short = phrase.name == (start..start + 1) || is_possessor;
            let short = Some(&sentence.words[start]).filter(|word| is_short && word.is_capital)?;
            let has_short =
                |earlier: &&Sentence| earlier.words.iter().any(|word| word.key == short.key);
            let earlier = join.earlier().find(has_short)?;
            let full = earlier.nouns().find(|full| {
                let [first, .., last] = &earlier.words[full.name.clone()] else {
                    return false;
                };
                let is_given_name = first.key == short.key && first.is(Class::GivenName);
                (last.key == short.key || is_given_name) && full.agreement.fits(Agreement::PERSON)
            })?;
            Some(Link::new(
                Kind::Name,
                sentence.span(start..start + 1),
                earlier.span(full.name.clone()),
            ))
        })
}

/// The demonstrative phrases that point out of their sentence.
pub fn demonstratives(sentence: &Sentence) -> impl Iterator<Item = &Phrase> {
    first_mentions(sentence, Form::Demonstrative).filter(|phrase| {
        let (first, head) = (&sentence.words[phrase.words.start], sentence.head(phrase));
        let is_here_and_now = first.is(Class::Deictic) && head.is(Class::Deictic);
        let is_defined_by_clause =
            first.key == "those" && sentence.is(phrase.words.end, Class::Subordinator);
        !is_here_and_now && !is_defined_by_clause
    })
}

/// The phrases of this form whose noun is new to the sentence.
fn first_mentions(sentence: &Sentence, form: Form) -> impl Iterator<Item = &Phrase> {
    sentence.nouns().filter(move |phrase| {
        let stem = &sentence.head(phrase).stem;
        phrase.form == form
            && sentence.words[..phrase.words.start]
                .iter()
                .all(|word| word.stem != *stem)
    })
}

fn nearest_mention<'a>(join: Join<'a>, noun: &Word) -> Option<(&'a Sentence, &'a Phrase)> {
    join.earlier()
        .find_map(|earlier| Some((earlier, last_mention(earlier, noun)?)))
}

pub fn last_mention<'a>(sentence: &'a Sentence, noun: &Word) -> Option<&'a Phrase> {
    const SHORTEST_COMPOUND_HEAD: usize = 4;
    let ends_compounds =
        sentence.language == Language::German && noun.stem.len() >= SHORTEST_COMPOUND_HEAD;
    sentence.nouns().rfind(|phrase| {
        let stem = &sentence.head(phrase).stem;
        *stem == noun.stem || (ends_compounds && stem.ends_with(&noun.stem))
    })
}

fn is_same_number(one: Agreement, other: Agreement) -> bool {
    (one == Agreement::PLURAL) == (other == Agreement::PLURAL)
}
