//! Sentences that call for a successor: a question, or an item of a series.

use std::ops::Range;

use super::Tie;
use crate::cues::{
    Kind, lexicon::Class, phrases::Phrase, sentence::ParsedSentence, text::Join, word::TaggedWord,
};

/// Each mark of an item, and the marks that may come before it.
const SUCCESSIONS: [(Class, &[Class]); 5] = [
    (Class::Second, &[Class::First, Class::One]),
    (Class::Third, &[Class::Second, Class::Other]),
    (Class::Last, &[Class::Third, Class::Second, Class::First]),
    (Class::Other, &[Class::One]),
    (Class::Rest, &[Class::Part]),
];

/// A sentence that responds to the question before it.
pub fn answer(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let answers = previous.is_question() && !sentence.is_question();
    answers.then(|| Tie::new(Kind::Answer, sentence.whole(), previous.whole()))
}

/// "Second" after "First", or "others" after "some".
pub fn next_item(join: Join) -> Option<Tie> {
    SUCCESSIONS.into_iter().find_map(|(mark, predecessors)| {
        let from = join.sentence.span(item(join.sentence, mark)?);
        let to = join.earlier().find_map(|earlier| {
            predecessors
                .iter()
                .find_map(|&predecessor| Some(earlier.span(item(earlier, predecessor)?)))
        })?;
        Some(Tie::new(Kind::Sequence, from, to))
    })
}

/// "First" after "two reasons".
pub fn first_item(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let first = item(sentence, Class::First).or_else(|| item(sentence, Class::One))?;
    let own_noun = sentence
        .phrase_at(first.start)
        .map(|noun| &sentence.head(noun).stem);
    let dictionary = &sentence.grammar().dictionary;
    let is_counted = |noun: &&Phrase| {
        let counts = previous.words[noun.words.clone()]
            .iter()
            .any(|word| word.is(Class::Count));
        let head = previous.head(noun);
        let is_listed = |form| {
            dictionary
                .classes(form)
                .is_some_and(|it| it.has(Class::Listed))
        };
        counts && (own_noun == Some(&head.stem) || is_listed(&head.key) || is_listed(&head.stem))
    };
    let announcement = previous.nouns().rfind(is_counted)?;
    Some(Tie::new(
        Kind::Sequence,
        sentence.span(first),
        previous.mention(announcement),
    ))
}

/// "the latter" or "both", in a sentence that does not name the two itself.
pub fn pair(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let mut expressions = (0..sentence.words.len()).filter_map(|start| sentence.expression(start));
    let (words, _) = expressions.find(|(_, classes)| classes.has(Class::Pair))?;
    let names_two = |word: &TaggedWord| word.is_any(&[Class::Coordinator, Class::Count]);
    let is_correlative = sentence.is(words.start, Class::Determiner) && words.len() == 1;
    let own = if is_correlative {
        &sentence.words[..]
    } else {
        &sentence.words[..words.start]
    };
    (!own.iter().any(names_two))
        .then(|| Tie::new(Kind::Pair, sentence.span(words), previous.whole()))
}

/// The mark, with its noun if it has one. It opens the sentence, at most after a preposition.
fn item(sentence: &ParsedSentence, mark: Class) -> Option<Range<usize>> {
    let starts = 0..=usize::from(sentence.is(0, Class::Preposition));
    let (words, classes) =
        starts
            .filter_map(|start| sentence.expression(start))
            .find(|(_, classes)| {
                classes.has(mark) || classes.has(Class::Lookalike) || classes.has(Class::Contrast)
            })?;
    let noun = sentence
        .phrase_at(words.start)
        .filter(|_| sentence.is(words.start, Class::Determiner));
    let is_time = noun.is_some_and(|noun| sentence.head(noun).is(Class::Duration));
    let end = noun.map_or(words.end, |noun| noun.words.end.max(words.end));
    (classes.has(mark) && !is_time).then_some(words.start..end)
}
