//! "Where does this sentence go?": a passage with marked gaps, and one sentence to put in.

use std::ops::Range;

use super::{
    fragments::{Fragments, Role},
    labels::circled_number,
    lines::{Kind, Line, question_number},
    offers::Offer,
};
use crate::{
    Card, Language,
    cutting::{
        asides,
        layout::unwrapped,
        sentences::{Casing, Splitter, ends_like_a_sentence},
    },
};

/// Each `■`, `[■]`, `( ① )` or `___(1)___`. A bare `[A]` or `(1)` counts only where the paper speaks of inserting.
pub(super) fn marks(text: &str, speaks_of_inserting: bool) -> Vec<Range<usize>> {
    let is_square = |c| matches!(c, '■' | '▪' | '◼' | '⬛' | '□' | '█');
    let mut marks: Vec<Range<usize>> = Vec::new();
    for (start, c) in text.char_indices() {
        let closer = match c {
            _ if marks.last().is_some_and(|last| last.contains(&start)) => continue,
            '(' => ')',
            '[' => ']',
            _ if is_square(c) => {
                // It may have its letter in brackets after it.
                let end = start + c.len_utf8();
                let lettered = ["[", " [", "(", " ("].into_iter().find_map(|opener| {
                    let inner = text[end..].strip_prefix(opener)?;
                    inner
                        .get(1..)?
                        .starts_with([']', ')'])
                        .then(|| opener.len() + 2)
                });
                marks.push(start..end + lettered.unwrap_or(0));
                continue;
            }
            _ => continue,
        };
        let Some((length, _)) = text[start..]
            .char_indices()
            .take(6)
            .find(|&(_, c)| c == closer)
        else {
            continue;
        };
        let Ok(name) = text[start + 1..start + length].trim().parse::<char>() else {
            continue;
        };
        let end = start + length + 1;
        let ruled = text[..start]
            .trim_end_matches(' ')
            .trim_end_matches('_')
            .len()
            ..text.len()
                - text[end..]
                    .trim_start_matches(' ')
                    .trim_start_matches('_')
                    .len();
        if text[ruled.clone()].contains("__") {
            marks.push(ruled.start.max(marks.last().map_or(0, |last| last.end))..ruled.end);
        } else if is_square(name)
            || circled_number(name).is_some()
            || (speaks_of_inserting && start > 0 && name.is_ascii_alphanumeric())
        {
            marks.push(start..end);
        }
    }
    // Squares that open lines are bullets, and directions may show a square.
    let is_bullet = marks.len() == 1 && marks[0].start == 0 && !speaks_of_inserting;
    let is_shown = |mark: &Range<usize>| {
        asides::is_direction(text) || !ends_like_a_sentence(text[..mark.start].trim_end())
    };
    if is_bullet || (marks.len() == 1 && asides::asks_to_insert(text) && is_shown(&marks[0])) {
        marks.clear();
    }
    marks
}

/// The first card is the sentence and the rest are the passage's, with an offer for each gap.
/// `None` unless just one sentence can be meant.
pub(super) fn read(lines: &[Line], language: Option<Language>) -> Option<Fragments> {
    let has_gaps = |line: &Line| matches!(line.kind, Kind::Gaps(_));
    let mut passage = lines.iter().position(has_gaps)?..lines.iter().rposition(has_gaps)? + 1;
    // Wrapped lines without a gap of their own.
    let goes_on = |above: &Line, below: &Line| {
        let is_plain = |line: &Line| line.kind == Kind::Text || has_gaps(line);
        is_plain(above) && is_plain(below) && !is_finished(&above.text)
    };
    while passage.start > 0 && goes_on(&lines[passage.start - 1], &lines[passage.start]) {
        passage.start -= 1;
    }
    while passage.end < lines.len() && goes_on(&lines[passage.end - 1], &lines[passage.end]) {
        passage.end += 1;
    }

    let mut fragments = Fragments::default();
    let mut sentences = Vec::new();
    for outside in [&lines[..passage.start], &lines[passage.end..]] {
        for paragraph in outside.chunk_by(|above, below| goes_on(above, below)) {
            let text = unwrapped(paragraph.iter().map(|line| &*line.text));
            match sentence_in(&text).filter(|_| paragraph[0].kind != Kind::Offers) {
                Some(sentence) => sentences.push(sentence.to_owned()),
                None => fragments.leave_out([&*text], Role::Directions),
            }
        }
    }
    let [sentence] = <[String; 1]>::try_from(sentences).ok()?;

    let passage = unwrapped(lines[passage].iter().map(|line| &*line.text));
    let passage = without_caption(question_number(&passage).map_or(&passage, |(_, rest)| rest));
    fragments.sheet.language = language.unwrap_or_else(|| Language::detect([passage]));
    let splitter = Splitter::new(fragments.sheet.language, Casing::of(passage));
    let mut cards = vec![sentence];
    let mut gaps = Vec::new();
    let mut from = 0;
    // Footnote marks such as [1] count only where there is no plainer mark.
    let plain_marks = Some(marks(passage, false)).filter(|marks| marks.len() > 1);
    for mark in plain_marks.unwrap_or_else(|| {
        marks(&format!(" {passage}"), true)
            .into_iter()
            .map(|it| it.start.max(1) - 1..it.end - 1)
            .collect()
    }) {
        cards.extend(splitter.split(passage[from..mark.start].trim_start_matches(['.', ' '])));
        cards.retain(|card| card.contains(char::is_alphanumeric));
        gaps.push(cards.len() - 1);
        from = mark.end;
    }
    cards.extend(splitter.split(passage[from..].trim_start_matches(['.', ' '])));
    cards.retain(|card| card.contains(char::is_alphanumeric));

    let offer = |(&before, number): (&usize, usize)| Offer {
        label: Some(number.to_string()),
        spelt: String::new(),
        order: Some(
            (1..=before)
                .chain([0])
                .chain(before + 1..cards.len())
                .collect(),
        ),
    };
    fragments.offers = gaps.iter().zip(1..).map(offer).collect();
    fragments.sheet.cards = cards.into_iter().map(Card::from).collect();
    (gaps.len() > 1 && gaps.array_windows().all(|[a, b]| a < b)).then_some(fragments)
}

fn is_finished(line: &str) -> bool {
    let ends_with_gap = marks(line, false)
        .last()
        .is_some_and(|last| last.end == line.len());
    ends_like_a_sentence(line) || ends_with_gap || line.ends_with(':') || line.len() < 30
}

/// Without `Sentence:` or `Paragraph:`
fn without_caption(text: &str) -> &str {
    match text.split_once(':') {
        Some((caption, rest))
            if caption.split(' ').count() <= 3 && asides::speaks_of_the_task(caption) =>
        {
            rest.trim_start()
        }
        _ => text,
    }
}

/// The sentence to insert, if this line holds it. Directions may end in it, after a colon.
fn sentence_in(line: &str) -> Option<&str> {
    let line = without_caption(question_number(line).map_or(line, |(_, rest)| rest));
    let is_direction = |text: &str| asides::asks_to_insert(text) || asides::is_aside(text);
    let own = match line.split_once(": ") {
        Some((before, after)) if is_direction(before) => after,
        _ => line,
    };
    let quotes = ['"', '“', '”', '„', '[', ']', '>', '*', ' '];
    let own = own.trim_matches(quotes);
    let is_latin = own
        .chars()
        .filter(|c| c.is_alphabetic())
        .all(|c| c < '\u{250}');
    (ends_like_a_sentence(own) && own.contains(' ') && is_latin && !is_direction(own))
        .then_some(own)
}
