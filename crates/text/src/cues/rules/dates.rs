//! Time that moves forward: years, and spans that count from the event before.

use super::Tie;
use crate::cues::{Kind, lexicon::Class, sentence::ParsedSentence, text::Join, word::TaggedWord};

/// "In 1914" after "in 1905".
pub fn later_year(join: Join) -> Option<Tie> {
    let (position, year) = years(join.sentence).min_by_key(|&(_, year)| year)?;
    let (earlier, (earlier_position, earlier_year)) = join
        .earlier()
        .find_map(|earlier| Some((earlier, years(earlier).max_by_key(|&(_, year)| year)?)))?;
    (earlier_year < year).then(|| {
        let from = position..position + 1;
        let to = earlier_position..earlier_position + 1;
        Tie::new(Kind::Date, join.sentence.span(from), earlier.span(to))
    })
}

/// "Within a few weeks", "The next morning".
pub fn time_span(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let (opening, _) = sentence
        .expression(0)
        .filter(|(_, classes)| classes.has(Class::Within))?;
    let is_amount =
        |word: &&TaggedWord| word.is_any(&[Class::Determiner, Class::Amount]) || word.is_number();
    let unit = opening.end
        + sentence.words[opening.end..]
            .iter()
            .take_while(is_amount)
            .count();
    let is_span = sentence.is(unit, Class::Duration) && !sentence.is(unit + 1, Class::Of);
    is_span.then(|| Tie::new(Kind::Time, sentence.span(0..unit + 1), previous.whole()))
}

/// "now" or "heute" after a sentence in the past tense.
pub fn present(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let now =
        (0..sentence.first_clause_end()).find(|&position| sentence.is(position, Class::Present))?;
    let is_past = previous.words.iter().any(|word| word.is(Class::PastTense));
    is_past.then(|| Tie::new(Kind::Time, sentence.span(now..now + 1), previous.whole()))
}

/// Each year with its position. "1500 soldiers" is a count, and a year in brackets is an aside.
fn years(sentence: &ParsedSentence) -> impl Iterator<Item = (usize, u16)> {
    let before_brackets = sentence.words.iter().take_while(|word| word.key != "(");
    before_brackets.enumerate().filter_map(|(position, word)| {
        let is_dated = position == 0 || sentence.is(position - 1, Class::Locative);
        let is_count =
            !is_dated && word.key.len() == 4 && sentence.phrase_at(position + 1).is_some();
        Some((position, word.year().filter(|_| !is_count)?))
    })
}
