//! Sentence boundaries, by rule.

use std::ops::Range;

use super::lexicon::{Abbreviation, Lexicon};
use crate::Language;

const STOPS: [char; 4] = ['.', '!', '?', '…'];
/// These end a sentence with no space after them.
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
/// Every quotation mark closes in one tradition or another.
const CLOSERS: [char; 14] = ['"', '\'', '”', '“', '’', '‘', '«', '»', '‹', '›', ')', ']', '*', '」'];

/// Whether capital letters tell anything in a text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Casing {
    Mixed,
    /// All capitals, or sentences that start in lower case.
    Uninformative,
}

impl Casing {
    pub fn of(text: &str) -> Self {
        let mut openings = text.split(['.', '!', '?']).filter_map(|clause| clause.chars().find(|c| c.is_alphabetic()));
        if openings.any(char::is_uppercase) && text.contains(char::is_lowercase) {
            Self::Mixed
        } else {
            Self::Uninformative
        }
    }
}

pub fn ends_like_a_sentence(text: &str) -> bool {
    text.trim_end_matches(CLOSERS).ends_with(|c| STOPS.contains(&c) || WIDE_STOPS.contains(&c))
}

pub(super) struct Splitter {
    language: Language,
    lexicon: &'static Lexicon,
    casing: Casing,
}

impl Splitter {
    pub fn new(language: Language, casing: Casing) -> Self {
        Self { language, lexicon: Lexicon::of(language), casing }
    }

    /// Takes a paragraph with single spaces between its words.
    pub fn split(&self, paragraph: &str) -> Vec<String> {
        let spans = self.word_spans(paragraph);
        let words: Vec<&str> = spans.iter().map(|span| &paragraph[span.clone()]).collect();
        let mut sentences = Vec::new();
        let mut start = 0;
        for end in 1..=words.len() {
            if end == words.len() || self.breaks_between(&words[start..end], &words[end..]) {
                sentences.push(paragraph[spans[start].start..spans[end - 1].end].to_owned());
                start = end;
            }
        }
        sentences
    }

    fn word_spans(&self, paragraph: &str) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        let mut start = 0;
        for spaced in paragraph.split(' ') {
            for word in spaced.split_inclusive(WIDE_STOPS) {
                let end = start + word.len();
                match self.lost_space(word) {
                    Some(at) => spans.extend([start..start + at, start + at..end]),
                    None => spans.push(start..end),
                }
                start = end;
            }
            start += 1;
        }
        spans
    }

    /// Where the space is missing in `honey.They`, but not in `Node.js` or `System.Console`.
    fn lost_space(&self, word: &str) -> Option<usize> {
        let (left, right) = word.split_at(word.find(STOPS)?);
        let right = right.trim_start_matches(STOPS).trim_start_matches(['”', ')']);
        let opening = right.trim_end_matches(|c: char| !c.is_alphanumeric());
        let capitalised = opening.starts_with(char::is_uppercase)
            && opening.chars().skip(1).all(|c| c.is_lowercase() || "'’".contains(c));
        if !capitalised || left.chars().count() < 2 || left.contains(['/', '@']) {
            return None;
        }
        let ordinary = left.chars().skip(usize::from(self.language == Language::German)).all(char::is_lowercase);
        (self.opens_sentences(right) || (ordinary && opening.len() > 2)).then_some(word.len() - right.len())
    }

    fn breaks_between(&self, sentence: &[&str], rest: &[&str]) -> bool {
        let (word, next) = match (sentence, rest) {
            // A closing quote or bracket set off by a space, as in French.
            ([.., word, "»" | "”" | ")"], [next, ..]) | ([.., word], [next, ..]) => (*word, *next),
            _ => return false,
        };
        let bare = word.trim_end_matches(CLOSERS);
        if bare.ends_with(WIDE_STOPS) {
            return true;
        }
        if !bare.ends_with(STOPS) || !self.may_open(rest) {
            return false;
        }
        match bare.strip_suffix('.') {
            Some(stem) if stem.ends_with('.') => self.casing == Casing::Mixed,
            Some(stem) => self.full_stop_ends(stem, sentence.len() == 1, next),
            None => bare == word || !is_attribution(rest),
        }
    }

    fn may_open(&self, rest: &[&str]) -> bool {
        let word = match rest {
            ["–" | "—" | "-" | "«" | "\"", word, ..] | [word, ..] => word,
            [] => return false,
        };
        let body = word.trim_start_matches(|c: char| !c.is_alphanumeric());
        // `iPhone` and `mRNA` open sentences too.
        let lower_case = body.starts_with(char::is_lowercase) && !body.chars().take(2).any(char::is_uppercase);
        !(body.is_empty() || word.starts_with([',', ';', ':']) || (lower_case && self.casing == Casing::Mixed))
    }

    fn full_stop_ends(&self, stem: &str, is_first_word: bool, next: &str) -> bool {
        let stem = stem.rsplit(['(', '[', '/', '—', '–', '-']).next().unwrap_or(stem);
        let stem = stem.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_count = (1..=3).contains(&stem.len()) && stem.bytes().all(|byte| byte.is_ascii_digit());
        let is_letter = stem.chars().count() == 1 && stem.starts_with(char::is_alphabetic);
        if is_first_word && (is_count || is_letter) {
            return false;
        }
        let is_dotted =
            stem.contains('.') && stem.split('.').all(|part| part.len() <= 2 && part.chars().all(char::is_alphabetic));
        let is_ordinal = self.language == Language::German && (is_count || is_day_and_month(stem) || is_roman(stem));
        match self.lexicon.abbreviation(&stem.to_lowercase()) {
            // `Henry V.` is no `versus`.
            Some(Abbreviation::Leading) if stem != "V" => false,
            Some(Abbreviation::Numbering) if !is_letter => !next.starts_with(|c: char| c.is_ascii_digit()),
            Some(_) => self.opens_sentences(next),
            None if is_letter || is_dotted || is_ordinal => self.opens_sentences(next),
            None => true,
        }
    }

    /// A capitalised function word is no part of a name, so a sentence must have begun.
    fn opens_sentences(&self, word: &str) -> bool {
        let word = word.trim_start_matches(|c: char| !c.is_alphanumeric());
        let (head, tail) = word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
        let is_initial = head.len() == 1 && tail.starts_with(['.', '-']);
        !is_initial
            && (self.casing == Casing::Uninformative || head.starts_with(char::is_uppercase))
            && self.lexicon.is_function_word(&head.to_lowercase())
    }
}

/// Whether the words go on as in `"Why?" Tom asked`.
fn is_attribution(rest: &[&str]) -> bool {
    const VERBS: [&str; 10] =
        ["said", "says", "asked", "asks", "cried", "shouted", "replied", "whispered", "exclaimed", "called"];
    !rest[0].starts_with(CLOSERS)
        && rest.iter().skip(1).take(2).any(|word| VERBS.contains(&word.trim_end_matches(['.', ','])))
}

fn is_roman(stem: &str) -> bool {
    !stem.is_empty() && stem.chars().all(|c| "IVX".contains(c))
}

fn is_day_and_month(stem: &str) -> bool {
    stem.split_once('.').is_some_and(|(day, month)| matches!((day.parse(), month.parse()), (Ok(1..=31), Ok(1..=12))))
}
