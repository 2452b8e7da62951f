//! Second mentions, which are worded differently from first ones.

use super::Tie;

use crate::cues::{
    Kind,
    agreement::Agreement,
    lexicon::Class,
    phrases::{Form, Phrase},
    sentence::ParsedSentence,
    text::Join,
    word::TaggedWord,
};

/// "these tools" after "several tools".
pub fn demonstrative(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    demonstratives(sentence).find_map(|phrase| {
        let (earlier, first) = nearest_mention(join, sentence.head(phrase))?;
        let is_generalised = sentence.is(phrase.words.start, Class::Vague);
        (is_generalised || first.agreement.fits(phrase.agreement)).then(|| {
            Tie::new(
                Kind::Demonstrative,
                sentence.span(phrase.words.clone()),
                earlier.mention(first),
            )
        })
    })
}

/// "the fox" after "a fox".
pub fn article(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let links = first_mentions(sentence, Form::Definite).filter_map(|phrase| {
        let head = sentence.head(phrase);
        let (earlier, first) = nearest_mention(join, head)?;
        // "the other fox" and "the end of May" say themselves which one they mean.
        let is_known = |word: &TaggedWord| {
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
            Tie::new(
                Kind::Article,
                sentence.span(phrase.words.clone()),
                earlier.span(first.words.clone()),
            )
        })
    });
    links.min_by_key(Tie::distance)
}

/// "Curie" after "Marie Curie".
pub fn short_name(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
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
                |earlier: &&ParsedSentence| earlier.words.iter().any(|word| word.key == short.key);
            let earlier = join.earlier().find(has_short)?;
            let full = earlier.nouns().find(|full| {
                let [first, .., last] = &earlier.words[full.name.clone()] else {
                    return false;
                };
                let is_given_name = first.key == short.key && first.is(Class::GivenName);
                (last.key == short.key || is_given_name) && full.agreement.fits(Agreement::PERSON)
            })?;
            Some(Tie::new(
                Kind::Name,
                sentence.span(start..start + 1),
                earlier.span(full.name.clone()),
            ))
        })
}

/// The demonstrative phrases that point out of their sentence.
pub fn demonstratives(sentence: &ParsedSentence) -> impl Iterator<Item = &Phrase> {
    first_mentions(sentence, Form::Demonstrative).filter(|phrase| {
        let first = &sentence.words[phrase.words.start];
        let head = sentence.head(phrase);
        let is_here_and_now = first.is(Class::Deictic) && head.is(Class::Deictic);
        let is_defined_by_clause =
            first.key == "those" && sentence.is(phrase.words.end, Class::Subordinator);
        !is_here_and_now && !is_defined_by_clause
    })
}

/// The phrases of this form whose noun is new to the sentence.
fn first_mentions(sentence: &ParsedSentence, form: Form) -> impl Iterator<Item = &Phrase> {
    sentence.nouns().filter(move |phrase| {
        let stem = &sentence.head(phrase).stem;
        phrase.form == form
            && sentence.words[..phrase.words.start]
                .iter()
                .all(|word| word.stem != *stem)
    })
}

fn nearest_mention<'a>(
    join: Join<'a>,
    noun: &TaggedWord,
) -> Option<(&'a ParsedSentence, &'a Phrase)> {
    join.earlier()
        .find_map(|earlier| Some((earlier, last_mention(earlier, noun)?)))
}

/// The last phrase of the sentence that has this noun for its head.
pub fn last_mention<'a>(sentence: &'a ParsedSentence, noun: &TaggedWord) -> Option<&'a Phrase> {
    const SHORTEST_COMPOUND_HEAD: usize = 4;
    let ends_compounds =
        sentence.grammar().words.closes_compounds && noun.stem.len() >= SHORTEST_COMPOUND_HEAD;
    sentence.nouns().rfind(|phrase| {
        let stem = &sentence.head(phrase).stem;
        *stem == noun.stem || (ends_compounds && stem.ends_with(&noun.stem))
    })
}

fn is_same_number(one: Agreement, other: Agreement) -> bool {
    (one == Agreement::PLURAL) == (other == Agreement::PLURAL)
}
