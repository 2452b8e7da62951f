//! Sentence boundaries, by rule.

use std::ops::Range;

use super::trailers;
use crate::{
    Language,
    language::profile::{NounRules, Profile, SentenceRules},
};

const STOPS: [char; 4] = ['.', '!', '?', '…'];
/// These end a sentence with no space after them.
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
/// Every quotation mark closes in one tradition or another.
const CLOSERS: [char; 14] = [
    '"', '\'', '”', '“', '’', '‘', '«', '»', '‹', '›', ')', ']', '*', '」',
];

/// Whether capital letters tell anything in a text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Casing {
    Mixed,
    /// All capitals, or sentences that start in lower case.
    Uninformative,
}

impl Casing {
    /// Judged by how the text's sentences open.
    pub fn of(text: &str) -> Self {
        let mut openings = text
            .split(['.', '!', '?'])
            .filter_map(|clause| clause.chars().find(|c| c.is_alphabetic()));
        if openings.any(char::is_uppercase) && text.contains(char::is_lowercase) {
            Self::Mixed
        } else {
            Self::Uninformative
        }
    }
}

/// Whether the text ends in a stop, which quotation marks, citations and emoji may follow.
pub fn ends_like_a_sentence(text: &str) -> bool {
    ends_in_a_stop(text) || ends_in_a_stop(trailers::trimmed(text))
}

fn ends_in_a_stop(text: &str) -> bool {
    text.trim_end_matches(CLOSERS)
        .ends_with(|c| STOPS.contains(&c) || WIDE_STOPS.contains(&c))
}

struct WrittenWord<'a> {
    text: &'a str,
    /// With the citations and emoji that follow its stop.
    span: Range<usize>,
}

/// Finds the sentences of paragraphs that share a language and a way with capitals.
pub(crate) struct Splitter {
    rules: &'static SentenceRules,
    casing: Casing,
}

impl Splitter {
    pub fn new(language: Language, casing: Casing) -> Self {
        Self {
            rules: &Profile::of(language).sentences,
            casing,
        }
    }

    /// Takes a paragraph with single spaces between its words.
    pub fn split(&self, paragraph: &str) -> Vec<String> {
        let (words, spans): (Vec<_>, Vec<_>) = self
            .words(paragraph)
            .into_iter()
            .map(|word| (word.text, word.span))
            .unzip();
        // Most lines of a list are one sentence, and there may be very many.
        let mut sentences = Vec::with_capacity(1);
        let mut start = 0;
        for end in 1..=words.len() {
            if end == words.len() || self.breaks_between(&words[start..end], &words[end..]) {
                sentences.push(paragraph[spans[start].start..spans[end - 1].end].to_owned());
                start = end;
            }
        }
        sentences
    }

    fn words<'a>(&self, paragraph: &'a str) -> Vec<WrittenWord<'a>> {
        let mut words: Vec<WrittenWord> = Vec::new();
        for mut span in self.word_spans(paragraph) {
            // The last word's citation may have taken this one.
            if let Some(last) = words.last() {
                span.start = span.start.max(last.span.end);
                if span.is_empty() {
                    continue;
                }
            }
            let trailed = self.with_trailers(paragraph, span.clone());
            words.push(trailed.unwrap_or(WrittenWord {
                text: &paragraph[span.clone()],
                span,
            }));
        }
        words
    }

    /// The word, if citations or emoji follow a stop in it.
    fn with_trailers<'a>(&self, paragraph: &'a str, span: Range<usize>) -> Option<WrittenWord<'a>> {
        let mut text = up_to_its_stop(&paragraph[span.clone()])?;
        let stop = span.start + text.len();
        let mut end = stop;
        loop {
            let rest = paragraph[end..].trim_start();
            let Some(length) = trailers::leading(rest) else {
                break;
            };
            let (trailer, after) = rest.split_at(length);
            let onward = after.trim_start_matches(['.', '!', '?', ',', ';', ':']);
            // In `It ended. (Marlow, 2011) says why`, the citation is the next sentence's subject.
            let is_subject = text.ends_with('.')
                && trailer.ends_with([')', ']', '}'])
                && self.casing == Casing::Mixed
                && onward.trim_start().starts_with(char::is_lowercase)
                && !self.may_open(&[onward.trim_start()]);
            if is_subject {
                break;
            }
            if onward.len() < after.len() {
                // Its own punctuation now says whether the sentence ends.
                text = &after[..after.len() - onward.len()];
            }
            end = paragraph.len() - onward.len();
        }
        (end > stop).then_some(WrittenWord {
            text,
            span: span.start..end,
        })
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
        let right = right
            .trim_start_matches(STOPS)
            .trim_start_matches(['”', ')']);
        let opening = right.trim_end_matches(|c: char| !c.is_alphanumeric());
        let capitalised = opening.starts_with(char::is_uppercase)
            && opening
                .chars()
                .skip(1)
                .all(|c| c.is_lowercase() || "'’".contains(c));
        if !capitalised || left.chars().count() < 2 || left.contains(['/', '@']) {
            return None;
        }
        let ordinary = left
            .chars()
            .skip(usize::from(self.rules.nouns.is_some()))
            .all(char::is_lowercase);
        (self.opens_sentences(right) || (ordinary && opening.len() > 2))
            .then_some(word.len() - right.len())
    }

    fn breaks_between(&self, sentence: &[&str], rest: &[&str]) -> bool {
        let (before, word, next) = match (sentence, rest) {
            // A closing quote or bracket set off by a space, as in French.
            ([before @ .., word, "»" | "”" | ")"] | [before @ .., word], [next, ..]) => {
                (before, *word, *next)
            }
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
            Some(stem) => self.full_stop_ends(before, stem, next),
            None => bare == word || !self.is_attribution(rest),
        }
    }

    fn may_open(&self, rest: &[&str]) -> bool {
        let word = match rest {
            ["–" | "—" | "-" | "«" | "\"", word, ..] | [word, ..] => word,
            [] => return false,
        };
        let body = word.trim_start_matches(|c: char| !c.is_alphanumeric());
        // `iPhone` and `mRNA` open sentences too.
        let lower_case =
            body.starts_with(char::is_lowercase) && !body.chars().take(2).any(char::is_uppercase);
        !(body.is_empty()
            || word.starts_with([',', ';', ':'])
            || (lower_case && self.casing == Casing::Mixed))
    }

    fn full_stop_ends(&self, before: &[&str], word: &str, next: &str) -> bool {
        let stem = word
            .rsplit(['(', '[', '/', '—', '–', '-'])
            .next()
            .unwrap_or(word);
        let stem = stem.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_count =
            (1..=3).contains(&stem.len()) && stem.bytes().all(|byte| byte.is_ascii_digit());
        let is_letter = stem.chars().count() == 1 && stem.starts_with(char::is_alphabetic);
        if before.is_empty() && (is_count || is_letter || is_roman(stem)) {
            return false;
        }
        let is_dotted = stem.contains('.')
            && stem
                .split('.')
                .all(|part| part.len() <= 2 && part.chars().all(char::is_alphabetic));
        let rules = self.rules;
        let lower = stem.to_lowercase();
        // `Henry V.` is no `versus`.
        if rules.leading.contains(&lower) && stem != "V" {
            return false;
        }
        let is_numbering = rules.numbering.contains(&lower) && !is_letter;
        if next.starts_with(|c: char| c.is_ascii_digit())
            && (is_numbering || closes_a_bracket(next, before))
        {
            return false;
        }
        if is_numbering && !self.may_be_abbreviated(&lower) {
            return true;
        }
        let may_lead_to_a_noun = rules.nouns.as_ref().is_some_and(|nouns| {
            (is_count && !(stem == word && self.numbers_a_thing(nouns, before, next)))
                || is_day_and_month(stem)
                || is_roman(stem)
                || self.is_clipped_adjective(nouns, before, stem)
        });
        let is_abbreviation = is_letter || is_dotted || self.may_be_abbreviated(&lower);
        !(is_abbreviation || may_lead_to_a_noun) || self.opens_sentences(next)
    }

    fn may_be_abbreviated(&self, lower: &str) -> bool {
        self.rules.closing.contains(lower)
            || self
                .rules
                .clipped_endings
                .iter()
                .any(|ending| lower.ends_with(ending))
    }

    /// Whether the number between these belongs to the noun before it, as in `bis Gleis 12. Maria`.
    fn numbers_a_thing(&self, nouns: &NounRules, before: &[&str], next: &str) -> bool {
        let [_, .., thing] = before else { return false };
        let next = next.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_noun = match thing.strip_suffix('.').map(str::to_lowercase) {
            Some(stem) => self.rules.numbering.contains(&stem) || self.may_be_abbreviated(&stem),
            None => {
                thing.ends_with(|c: char| c.is_lowercase() && c != 's')
                    || nouns.numbered.contains(thing)
            }
        };
        // `1. FC` and `3. Okt.` are ordinals wherever they stand.
        let is_ranked = nouns.months.iter().any(|month| month.starts_with(next))
            || nouns.ranked.contains(next)
            || !next.chars().skip(1).all(char::is_lowercase)
            || !next.starts_with(char::is_uppercase);
        thing.starts_with(char::is_uppercase)
            && is_noun
            && !self.opens_sentences(thing)
            && !is_ranked
    }

    /// `staatl.`, or a word without an ending after an article, as in `die jüd. Gemeinde`.
    fn is_clipped_adjective(&self, nouns: &NounRules, before: &[&str], stem: &str) -> bool {
        let follows_article = match before {
            // A relative pronoun, as in `der Mann, der starb.`
            [.., clause, _] if clause.ends_with(',') => false,
            [.., article] => nouns.articles.contains(&article.to_lowercase()),
            [] => false,
        };
        let is_bare = follows_article
            && !stem.ends_with(nouns.inflections)
            && !self.rules.openers.contains(stem);
        stem.chars().all(char::is_lowercase)
            && (is_bare
                || nouns
                    .clipped_endings
                    .iter()
                    .any(|ending| stem.ends_with(ending)))
    }

    fn opens_sentences(&self, word: &str) -> bool {
        let word = word.trim_start_matches(|c: char| !c.is_alphanumeric());
        let (head, tail) = word.split_at(
            word.find(|c: char| !c.is_alphabetic())
                .unwrap_or(word.len()),
        );
        let is_initial = head.len() == 1 && tail.starts_with(['.', '-']);
        !is_initial
            && (self.casing == Casing::Uninformative || head.starts_with(char::is_uppercase))
            && self.rules.openers.contains(&head.to_lowercase())
    }

    /// Whether the words go on as in `"Why?" Tom asked`.
    fn is_attribution(&self, rest: &[&str]) -> bool {
        let is_verb = |word: &&str| {
            self.rules
                .speech_verbs
                .contains(word.trim_end_matches(['.', ',']))
        };
        !rest[0].starts_with(CLOSERS) && rest.iter().skip(1).take(2).any(is_verb)
    }
}

/// A citation or an emoji may stick to the stop, as in `ended.[@marlow]`.
fn up_to_its_stop(word: &str) -> Option<&str> {
    let is_mark = |c| STOPS.contains(&c) || WIDE_STOPS.contains(&c) || CLOSERS.contains(&c);
    let is_picture = |c: char| !(c.is_ascii() || c.is_alphanumeric() || is_mark(c));
    let starts = word.match_indices(|c| matches!(c, '(' | '[' | '\\') || is_picture(c));
    let stems = starts.map(|(start, _)| &word[..start]);
    stems.chain([word]).find(|stem| ends_in_a_stop(stem))
}

/// As the page does in `(Marlow, Sp. 26)`, whatever the abbreviation before it.
fn closes_a_bracket(word: &str, before: &[&str]) -> bool {
    const LONGEST_REFERENCE_WORDS: usize = 8;
    let mut near = before.iter().rev().take(LONGEST_REFERENCE_WORDS);
    word.contains(')')
        && near
            .find(|word| word.contains(['(', ')']))
            .is_some_and(|word| !word.contains(')'))
}

pub(crate) fn is_roman(stem: &str) -> bool {
    !stem.is_empty() && stem.chars().all(|c| "IVX".contains(c))
}

fn is_day_and_month(stem: &str) -> bool {
    stem.split_once('.').is_some_and(|(day, month)| {
        matches!((day.parse(), month.parse()), (Ok(1..=31), Ok(1..=12)))
    })
}
