//! A text word by word, as it is shown to the network that finds what a word points to.

use super::{
    agreement::Agreement,
    grammar::Grammar,
    lexicon::Class,
    phrases::Form,
    sentence::{ParsedSentence, Span},
    text::ParsedText,
};
use crate::Language;

/// A word, with what the rules know of it.
pub struct Word<'a> {
    pub span: Span,
    /// With the marks and spaces up to the next word.
    pub written: &'a str,
    /// The noun phrase that ends with it, or with its name. For any other word, that word alone.
    pub phrase: Span,
    /// Of the last word of that phrase. Two mentions with one stem are taken for one thing.
    pub stem: String,
    pub is_noun: bool,
    pub is_subject: bool,
    pub pointer: Option<Pointer>,
    agreement: Agreement,
}

/// A word that may stand for something said before: "she", "its", or the "these" of "these tools".
#[derive(Clone)]
pub struct Pointer {
    /// With its noun, if it has one.
    pub words: Span,
    pub is_demonstrative: bool,
    /// How many words later its noun stands; 0 without one.
    pub noun_after: usize,
}

/// Words that lean on an earlier fragment, as the network has found them.
#[derive(Clone)]
pub struct Reference {
    pub pointer: Pointer,
    pub antecedent: Antecedent,
}

/// What a [`Reference`] points to.
#[derive(Clone, PartialEq)]
pub enum Antecedent {
    Named(Span),
    /// It lies before, but there is no telling which words it is.
    Unknown,
}

impl Word<'_> {
    /// Whether gender and number allow both to mean the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.agreement.fits(other.agreement)
    }
}

/// The words of each sentence of the fragments.
pub fn wording(fragments: &[impl AsRef<str>], language: Language) -> Vec<Vec<Word<'_>>> {
    let text = ParsedText::read(fragments.iter().map(AsRef::as_ref), language);
    let words = |sentence: &ParsedSentence| {
        let fragment = fragments[sentence.fragment].as_ref();
        let positions: Vec<_> = (0..sentence.words.len())
            .filter(|&position| is_word(sentence, position))
            .collect();
        let start = |&position: &usize| sentence.words[position].bytes.start;
        let ends = positions.iter().skip(1).map(start);
        let ends = ends.chain([sentence.whole().bytes.end]);
        let word = |(at, end): (&usize, usize)| describe(sentence, *at, &fragment[start(at)..end]);
        positions.iter().zip(ends).map(word).collect::<Vec<_>>()
    };
    let sentences = text.sentences.iter().map(words);
    sentences.filter(|words| !words.is_empty()).collect()
}

/// Whether the network could add anything to these fragments' cues.
pub fn wants_references(fragments: &[impl AsRef<str>], language: Language) -> bool {
    let points_back = |word: &Word| word.pointer.is_some() && word.phrase.fragment > 0;
    Grammar::of(language).pronouns.are_left_to_the_network
        && wording(fragments, language)
            .iter()
            .flatten()
            .any(points_back)
}

fn is_word(sentence: &ParsedSentence, position: usize) -> bool {
    let word = &sentence.words[position];
    !word.is_mark() && word.key != "'s"
}

fn describe<'a>(sentence: &ParsedSentence, position: usize, written: &'a str) -> Word<'a> {
    let word = &sentence.words[position];
    let holder = sentence.nouns().find(|noun| noun.words.contains(&position));
    let is_name_at = |at: &usize| sentence.words[*at].is_capital && sentence.words[*at].is_open();
    // In "Anna Berg's sister", "Anna" means Anna Berg, and not her sister.
    let end = match holder {
        Some(noun) if is_name_at(&position) => {
            position + (position..noun.words.end).take_while(is_name_at).count()
        }
        _ => position + 1,
    };
    let headed = holder.filter(|noun| noun.words.end == end);
    let phrase = match (headed, holder.filter(|_| word.is_open())) {
        (Some(noun), _) => sentence.mention(noun),
        (None, Some(noun)) => sentence.span(noun.words.start..end),
        (None, None) => sentence.span(position..end),
    };
    let own = headed.or_else(|| sentence.phrase_at(position));
    Word {
        span: sentence.span(position..position + 1),
        written,
        phrase,
        stem: sentence.words[end - 1].stem.clone(),
        is_noun: headed.is_some(),
        is_subject: sentence
            .subject()
            .is_some_and(|it| it.words.contains(&position)),
        pointer: pointer(sentence, position),
        agreement: match word.agreement().filter(|_| word.is(Class::Anaphor)) {
            Some(listed) => listed,
            None => own.map_or(Agreement::NONE, |phrase| phrase.agreement),
        },
    }
}

fn pointer(sentence: &ParsedSentence, position: usize) -> Option<Pointer> {
    let word = &sentence.words[position];
    let is_title = sentence.is(position + 1, Class::Honorific);
    if !word.is(Class::Pointer) || is_title {
        return None;
    }
    let phrase = sentence.phrase_at(position);
    let words = match phrase.filter(|phrase| phrase.form == Form::Demonstrative) {
        Some(phrase) => phrase.words.clone(),
        None => position..position + 1,
    };
    Some(Pointer {
        is_demonstrative: word.is(Class::Demonstrative),
        noun_after: words
            .clone()
            .skip(1)
            .filter(|&at| is_word(sentence, at))
            .count(),
        words: sentence.span(words),
    })
}
