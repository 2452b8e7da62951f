//! A key word that one sentence hands on to the next.

use std::cmp::Reverse;

use super::Link;
use crate::Language;
use crate::cues::Kind;
use crate::cues::lexicon::{Class, Lexicon};
use crate::cues::sentence::Sentence;
use crate::cues::text::{Join, Text};
use crate::cues::word::Word;

const SHORTEST_KEY_WORD: usize = 3;
const SHORTEST_PART_OF_COMPOUND: usize = 4;
/// A word in more fragments than this says nothing about any one join, except where it first comes up.
const MOST_HOLDERS: usize = 3;

/// Closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    SameNoun,
    SameFamily,
    Compound,
    Modifier,
}

struct Candidate<'a> {
    position: usize,
    word: &'a Word,
    is_head: bool,
}

pub fn key_word(join: Join) -> Option<Link> {
    // From two sentences back only a close likeness counts, and from further back none.
    let loosest = [Likeness::Modifier, Likeness::SameFamily];
    join.earlier()
        .zip(loosest)
        .find_map(|(earlier, loosest)| repeat(join.text, join.sentence, earlier, loosest))
}

fn repeat(
    text: &Text,
    sentence: &Sentence,
    previous: &Sentence,
    loosest: Likeness,
) -> Option<Link> {
    let (laters, earliers) = (candidates(sentence), candidates(previous));
    let pairs = laters
        .iter()
        .flat_map(|later| earliers.iter().map(move |earlier| (later, earlier)));
    let repeats = pairs.filter_map(|(later, earlier)| {
        let likeness = likeness(later, earlier, sentence.language).filter(|&it| it <= loosest)?;
        let holders = telling_holders(text, earlier.word, previous.fragment)?;
        let later_words = sentence.words[..later.position].iter().rev();
        let earlier_words = previous.words[..earlier.position].iter().rev();
        let shared_before = later_words
            .zip(earlier_words)
            .take_while(|(a, b)| a.is_open() && a.key == b.key)
            .count();
        Some((
            (likeness, holders, Reverse(shared_before)),
            later.position,
            earlier.position,
        ))
    });
    let ((.., Reverse(before)), later, earlier) = repeats.min()?;
    let (from, to) = (
        sentence.span(later - before..later + 1),
        previous.span(earlier - before..earlier + 1),
    );
    Some(Link::new(Kind::Repetition, from, to))
}

fn candidates(sentence: &Sentence) -> Vec<Candidate<'_>> {
    let is_specific = |word: &Word| {
        let is_general = word.is_any(&[Class::Vague, Class::Duration, Class::Title]);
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
        .map(|(position, word)| Candidate {
            position,
            word,
            is_head: is_head(position),
        })
        .collect()
}

fn likeness(one: &Candidate, other: &Candidate, language: Language) -> Option<Likeness> {
    let is_part = |part: &str, whole: &str| {
        (part.len() > SHORTEST_PART_OF_COMPOUND && whole.starts_with(part))
            || (part.len() >= SHORTEST_PART_OF_COMPOUND && whole.ends_with(part))
    };
    let (a, b) = (&one.word.stem, &other.word.stem);
    match (one.is_head, other.is_head) {
        // Two words outside any head are verbs or modifiers, and only a rare one of those is a key word.
        (false, false) => {
            (language == Language::English && one.word.root == other.word.root && is_rare(one.word))
                .then_some(Likeness::Modifier)
        }
        (true, true) if a == b => Some(Likeness::SameNoun),
        // As a noun, a common verb often means something else: "reached", "beyond the reach".
        _ if one.word.is(Class::Verb) || other.word.is(Class::Verb) => None,
        _ if one.word.root == other.word.root => Some(Likeness::SameFamily),
        _ if language == Language::English && (is_derived(a, b) || is_derived(b, a)) => {
            Some(Likeness::SameFamily)
        }
        (true, true) if language == Language::German && (is_part(a, b) || is_part(b, a)) => {
            Some(Likeness::Compound)
        }
        _ => None,
    }
}

fn is_rare(word: &Word) -> bool {
    let is_listed = |entry: &str| Lexicon::of(Language::English).classes(entry).is_some();
    ![
        &word.key,
        &word.stem,
        &word.root,
        &format!("{}e", word.root),
    ]
    .into_iter()
    .any(|entry| is_listed(entry))
        && !word.ends_with(&["ly"])
}

/// "wooden" from "wood", "shipping" from "ship".
fn is_derived(word: &str, base: &str) -> bool {
    const SUFFIXES: [&str; 12] = [
        "ing", "ed", "er", "en", "y", "ous", "ful", "ment", "ity", "ic", "ist", "ure",
    ];
    let Some(rest) = word.strip_prefix(base.strip_suffix('e').unwrap_or(base)) else {
        return false;
    };
    let doubled = base.chars().last().and_then(|last| rest.strip_prefix(last));
    SUFFIXES.iter().any(|&suffix| {
        doubled == Some(suffix) || (rest == suffix && base.len() > SHORTEST_KEY_WORD)
    })
}

/// How many fragments hold the word, if its place in `fragment` tells something.
fn telling_holders(text: &Text, word: &Word, fragment: usize) -> Option<usize> {
    let holders = text.fragments_with(word);
    let is_everywhere = holders.len() > 2 && holders.len() == text.fragments.len();
    let is_telling = holders.len() <= MOST_HOLDERS || holders.first() == Some(&fragment);
    (is_telling && !is_everywhere).then_some(holders.len())
}
