//! What each line of a paper is.

use super::{
    insertion, keys,
    labels::{self, Expect, Label, Series, circled_number},
    offers::runs,
};
use crate::cutting::{asides, layout::is_conjunction};

/// A line, and what it is by its own looks.
pub(super) struct Line {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Blank,
    /// It opens with a label. With a number, it may be a card or open a question.
    Item {
        series: Series,
        rank: u32,
        is_turn: bool,
    },
    /// A whole list, run together.
    Items,
    /// `Question 7`, or a number before directions.
    Header,
    Offers,
    /// Each key with its question's number, if it has one.
    Keys(Vec<(Option<u32>, String)>),
    /// It has so many marks at which a sentence could go.
    Gaps(usize),
    Text,
}

/// Takes respelt lines.
pub(super) fn classify(texts: Vec<String>) -> Vec<Line> {
    let speaks_of_inserting = texts.iter().any(|text| asides::asks_to_insert(text));
    let mut is_among_keys = false;
    let line = |text: String| {
        let kind = match keys::in_line(&text, is_among_keys) {
            Some(keys) => Kind::Keys(keys),
            None => kind_of(&text, speaks_of_inserting),
        };
        is_among_keys = keys::opens_a_list(&text)
            || (is_among_keys && matches!(kind, Kind::Keys(_) | Kind::Blank));
        Line { text, kind }
    };
    texts.into_iter().map(line).collect()
}

fn kind_of(text: &str, speaks_of_inserting: bool) -> Kind {
    if text.is_empty() {
        return Kind::Blank;
    }
    if are_offers(text) {
        return Kind::Offers;
    }
    if let gaps @ 1.. = insertion::marks(text, speaks_of_inserting).len() {
        return Kind::Gaps(gaps);
    }
    let lists = labels::lists_by_style(labels::candidates(text), Expect::Fragments);
    if lists.iter().any(|list| list.len() > 2) {
        return Kind::Items;
    }
    if let Some((_, rest)) = question_number(text)
        && (rest.is_empty() || asides::is_direction(rest) || !text.starts_with(char::is_numeric))
        && Label::shaped(text, 0)
            .is_none_or(|label| label.style.series == Series::Numbers || label.name == "Q")
    {
        return Kind::Header;
    }
    match Label::shaped(text, 0).filter(|label| label.span.end < text.len()) {
        Some(label) => Kind::Item {
            series: label.style.series,
            rank: label.rank,
            is_turn: text[label.span].ends_with(':'),
        },
        None => Kind::Text,
    }
}

/// The 7 of `7. …`, `Q7)`, `Q.7` or `Question 7:`, and the rest of the line.
pub(super) fn question_number(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches(['#', ' ']);
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic())?);
    let is_named = word == "Q" || asides::names_a_question(word);
    let rest = if is_named {
        rest.trim_start_matches(['.', ' '])
    } else {
        line
    };
    let (digits, rest) = rest.split_at(
        rest.find(|c: char| !c.is_ascii_digit())
            .unwrap_or(rest.len()),
    );
    let closed = rest.strip_prefix(['.', ')', ':']);
    // `Q. 7 men came` is a card.
    let is_plain = is_named && (!line.starts_with("Q. ") || rest.is_empty());
    let rest = closed.or(is_plain.then_some(rest))?;
    let number = digits.parse().ok().filter(|&number| number < 1000)?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| (number, rest.trim_start()))
}

/// Whether the line holds nothing but labels, orders and `None of these`. A few orders may be misprinted.
pub(super) fn are_offers(line: &str) -> bool {
    let (line, refusal) = asides::without_refusal(line);
    let line = match line.split_once(':') {
        Some((caption, rest)) if asides::is_caption(caption) => rest,
        _ => line,
    };
    let (mut symbols, mut orders, mut misprints) = (0, 0, 0);
    for run in runs(line).filter(|run| !is_conjunction(run)) {
        match symbols_in(run) {
            Some(count) => {
                symbols += count;
                orders += usize::from(count > 1);
            }
            None if run.bytes().all(|byte| byte.is_ascii_uppercase()) => misprints += 1,
            None => return false,
        }
    }
    (symbols > 2 || refusal) && (misprints == 0 || misprints < orders)
}

/// How many names a run such as `B`, `iv`, `S1` or `BDAC` has, unless it is a word.
pub(super) fn symbols_in(run: &str) -> Option<usize> {
    let mut codes: Vec<_> = run
        .chars()
        .map(|c| circled_number(c).unwrap_or(c as u32))
        .collect();
    let is_roman = ["ii", "iii", "iv", "vi"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(run));
    let is_given = matches!(run.as_bytes(), [b'S', b'1'..=b'9']);
    if is_roman || is_given || (codes.len() == 1 && (run.is_ascii() || codes[0] <= 20)) {
        return Some(1);
    }
    codes.sort_unstable();
    let span = (codes[codes.len() - 1] - codes[0] + 1) as usize;
    // A word in small letters, such as `bad`, must be a whole series to count.
    let is_small = run.contains(char::is_lowercase);
    let is_series = codes.array_windows().all(|[a, b]| a + 1 == *b);
    let is_close = if is_small {
        is_series
    } else {
        span <= codes.len() + 1
    };
    (is_close && codes.len() > 2 && !run.contains('0')).then_some(codes.len())
}
