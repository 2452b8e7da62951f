//! A key word that one sentence hands on to the next.

use std::cmp::Reverse;

use super::Tie;

use crate::cues::{
    Kind,
    grammar::WordGrammar,
    lexicon::Class,
    sentence::ParsedSentence,
    text::{Join, ParsedText},
    word::TaggedWord,
};

const SHORTEST_KEY_WORD: usize = 3;
/// A word in more fragments than this says nothing about any one join, except where it first comes up.
const MOST_HOLDERS: usize = 3;

/// Closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    SameNoun,
    /// A noun in one sentence, and in the other the very same word before a noun.
    SameWord,
    Modifier,
}

struct KeyWord<'a> {
    position: usize,
    word: &'a TaggedWord,
    is_head: bool,
}

/// A word of each sentence that may be the same key word. The smallest is the most telling.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Repeat {
    likeness: Likeness,
    /// How many fragments hold the word.
    holders: usize,
    /// How many words before it are repeated with it.
    shared_before: Reverse<usize>,
    later_position: usize,
    earlier_position: usize,
}

/// "the harbour" after "a harbour town".
pub fn key_word(join: Join) -> Option<Tie> {
    // From two sentences back only a close likeness counts, and from further back none.
    let loosest = [Likeness::Modifier, Likeness::SameWord];
    join.earlier()
        .zip(loosest)
        .find_map(|(earlier, loosest)| repeat(join.text, join.sentence, earlier, loosest))
}

fn repeat(
    text: &ParsedText,
    sentence: &ParsedSentence,
    previous: &ParsedSentence,
    loosest: Likeness,
) -> Option<Tie> {
    let grammar = &sentence.grammar().words;
    let laters = candidates(sentence);
    let earliers = candidates(previous);
    let pairs = laters
        .iter()
        .flat_map(|later| earliers.iter().map(move |earlier| (later, earlier)));
    let repeats = pairs.filter_map(|(later, earlier)| {
        let likeness = likeness(later, earlier, grammar).filter(|&it| it <= loosest)?;
        let holders = telling_holders(text, earlier.word, previous.fragment)?;
        let later_words = sentence.words[..later.position].iter().rev();
        let earlier_words = previous.words[..earlier.position].iter().rev();
        let shared_before = later_words
            .zip(earlier_words)
            .take_while(|(a, b)| a.is_open() && a.key == b.key)
            .count();
        Some(Repeat {
            likeness,
            holders,
            shared_before: Reverse(shared_before),
            later_position: later.position,
            earlier_position: earlier.position,
        })
    });
    let best = repeats.min()?;
    let Reverse(shared_before) = best.shared_before;
    let words_up_to = |position: usize| position - shared_before..position + 1;
    let from = sentence.span(words_up_to(best.later_position));
    let to = previous.span(words_up_to(best.earlier_position));
    Some(Tie::new(Kind::Repetition, from, to))
}

fn candidates(sentence: &ParsedSentence) -> Vec<KeyWord<'_>> {
    let is_specific = |word: &TaggedWord| {
        let is_general = word.is_any(&[Class::Vague, Class::Duration, Class::Title, Class::Month]);
        word.is_open() && word.key.len() >= SHORTEST_KEY_WORD && !is_general
    };
    let words = sentence
        .words
        .iter()
        .enumerate()
        .filter(|(_, word)| is_specific(word));
    let is_head = |position: usize| {
        let is_possessor = sentence
            .words
            .get(position + 1)
            .is_some_and(|next| next.key == "'s");
        is_possessor || sentence.nouns().any(|noun| noun.words.end == position + 1)
    };
    words
        .map(|(position, word)| KeyWord {
            position,
            word,
            is_head: is_head(position),
        })
        .collect()
}

fn likeness(one: &KeyWord, other: &KeyWord, grammar: &WordGrammar) -> Option<Likeness> {
    let is_same = one.word.key == other.word.key;
    match (one.is_head, other.is_head) {
        (true, true) => (one.word.stem == other.word.stem).then_some(Likeness::SameNoun),
        // These are verbs or modifiers, and only a rare one of those is a key word.
        (false, false) => (is_same && (grammar.is_rare)(one.word)).then_some(Likeness::Modifier),
        // As a noun, a common verb often means something else: "they reach", "beyond the reach".
        _ => (is_same && !one.word.is(Class::Verb)).then_some(Likeness::SameWord),
    }
}

/// How many fragments hold the word, if its place in `fragment` tells something.
fn telling_holders(text: &ParsedText, word: &TaggedWord, fragment: usize) -> Option<usize> {
    let holders = text.fragments_with(word);
    let is_everywhere = holders.len() > 2 && holders.len() == text.fragments.len();
    let is_telling = holders.len() <= MOST_HOLDERS || holders.first() == Some(&fragment);
    (is_telling && !is_everywhere).then_some(holders.len())
}
