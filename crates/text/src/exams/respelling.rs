//! Rewrites the many ways in which a paper sets its labels into the few that the rest of the reader knows.

use super::{
    keys,
    labels::Label,
    lines::{are_offers, question_number, symbols_in},
    offers::runs,
};
use crate::cutting::{asides, layout::is_conjunction};

/// The text's lines, trimmed.
pub(super) fn respelt(text: &str) -> Vec<String> {
    let lines = text.lines().map(|line| without_markup(line.trim()));
    let lines = lines.flat_map(|line| keys::parted(&line).map(str::to_owned).collect::<Vec<_>>());
    let mut lines: Vec<_> = lines.flat_map(apart_from_its_number).collect();
    lines = with_labels_in_front(lines);
    close_loose_labels(&mut lines);
    join_lone_labels(&mut lines);
    lines.iter_mut().for_each(tidy_offers);
    keys::join_with_their_values(&mut lines);
    label_bullets(&mut lines);
    lines
}

/// `**A.**` and `- A.` become `A.`, and `Sentence 1:` becomes `1.`
fn without_markup(line: &str) -> String {
    let line = line.replace("**", "");
    let unbulleted = line.strip_prefix(['-', '*', '•']).map(str::trim_start);
    let is_labelled = |rest: &&str| Label::shaped(rest, 0).is_some();
    let line = unbulleted.filter(is_labelled).unwrap_or(&line);
    let named = line
        .split_once(' ')
        .filter(|(word, _)| asides::names_a_card(word));
    let labelled = named.and_then(|(_, rest)| Some((Label::shaped(rest, 0)?, rest)));
    match labelled {
        Some((label, rest)) => format!("{}.{}", label.name, &rest[label.span.end..]),
        None => line.to_owned(),
    }
}

/// `7. 1. The old ferry` is a question's number, and then its first card.
fn apart_from_its_number(line: String) -> Vec<String> {
    let is_first_card = |rest: &str| {
        Label::shaped(rest, 0).is_some_and(|it| it.is_first_of_series() || it.name == "S1")
            && !are_offers(&line)
    };
    match question_number(&line) {
        Some((number, rest)) if is_first_card(rest) && rest.len() > 12 => {
            vec![format!("Q{number}"), rest.into()]
        }
        _ => vec![line],
    }
}

/// The text and the name of `who lived there (Q)`.
fn trailing_label(part: &str) -> Option<(&str, char)> {
    let (text, name) = part
        .trim()
        .trim_end_matches('.')
        .strip_suffix(')')?
        .rsplit_once('(')?;
    let name: char = name.parse().ok().filter(char::is_ascii_alphanumeric)?;
    Some((text.trim(), name)).filter(|(text, _)| runs(text).any(|run| symbols_in(run).is_none()))
}

/// Parts that are labelled after their words, on one line or on several, each get a line with the label in front.
fn with_labels_in_front(lines: Vec<String>) -> Vec<String> {
    let last_name = |line: &String| {
        let name = line
            .rsplit('/')
            .find_map(|part| Some(trailing_label(part)?.1));
        name.filter(|_| keys::in_line(line, false).is_none())
    };
    let mut runs: Vec<Vec<String>> = Vec::new();
    let mut above = None;
    for line in lines {
        let name = last_name(&line);
        match runs.last_mut() {
            Some(run) if above.is_some() && (line.is_empty() || name > above) => run.push(line),
            _ => {
                above = None;
                runs.push(vec![line]);
            }
        }
        above = name.or(above);
    }
    let rewritten = |run: &[String]| {
        let whole = run.join("/");
        let parts = whole.split('/').flat_map(|part| part.split_inclusive(") "));
        let parts: Vec<_> = parts.map(str::trim).filter(|part| part.len() > 1).collect();
        let names: Vec<_> = parts
            .iter()
            .filter_map(|part| Some(trailing_label(part)?.1 as u32))
            .collect();
        let counts_up = names.len() > 2 && names.array_windows().all(|[a, b]| a + 1 == *b);
        let ends_a_line = whole.contains('/') || trailing_label(&whole).is_some();
        if !counts_up || !ends_a_line || parts.len() > names.len() + 2 {
            return run.to_vec();
        }
        let number = question_number(parts[0]);
        let line = |(place, part): (usize, &&str)| {
            let part = number
                .filter(|_| place == 0)
                .map_or(*part, |(_, rest)| rest);
            match trailing_label(part) {
                Some((text, name)) => format!("{name}. {text}"),
                None => format!("S{}: {part}", place + 1),
            }
        };
        let header = number.map(|(number, _)| format!("Q{number}"));
        let blank = run.last().filter(|last| last.is_empty()).cloned();
        header
            .into_iter()
            .chain(parts.iter().enumerate().map(line))
            .chain(blank)
            .collect()
    };
    runs.iter().map(Vec::as_slice).flat_map(rewritten).collect()
}

/// The name and the text of `A - …`, `1- …` or `A …`, and whether a dash stands between them.
fn loose_label(line: &str) -> Option<(char, &str, bool)> {
    let name = line.chars().next().filter(char::is_ascii_alphanumeric)?;
    let undashed = line[1..].trim_start().strip_prefix(['-', '–', '—']);
    let text = undashed.or(line[1..].strip_prefix(' '))?.trim_start();
    let is_spelt_out = runs(line).all(|run| run.len() == 1);
    let is_amount =
        name.is_ascii_digit() && undashed.is_none() && !text.starts_with(char::is_uppercase);
    (!text.is_empty() && !is_spelt_out && !is_amount).then_some((name, text, undashed.is_some()))
}

/// "A" is also a word, so these count as labels only where three or more count up.
fn close_loose_labels(lines: &mut [String]) {
    /// An item has at most so many lines.
    const REACH: usize = 6;
    for first in 0..lines.len() {
        let Some((name @ ('A' | 'a' | 'P' | '1'), _, style)) = loose_label(&lines[first]) else {
            continue;
        };
        let mut run = vec![first];
        for next in (name..).skip(1) {
            let is = |wanted, at: &usize| {
                loose_label(&lines[*at])
                    .is_some_and(|(own, _, dashed)| (own, dashed) == (wanted, style))
            };
            let ahead = (run[run.len() - 1] + 1..lines.len()).take(REACH);
            // A sentence that opens with "A" may stand just above the list.
            let found = ahead.take_while(|at| !is(name, at)).find(|at| is(next, at));
            match found {
                Some(at) => run.push(at),
                None => break,
            }
        }
        for &at in run.iter().filter(|_| run.len() > 2) {
            if let Some((name, text, _)) = loose_label(&lines[at]) {
                lines[at] = format!("{name}. {text}");
            }
        }
    }
}

/// The name on a line such as `B`, `(b)` or `Option 2`.
pub(super) fn lone_label(line: &str) -> Option<&str> {
    let words: Vec<_> = runs(line).collect();
    match words[..] {
        [name] | [_, name]
            if symbols_in(name) == Some(1) && (words.len() == 1 || asides::is_caption(line)) =>
        {
            Some(name)
        }
        _ => None,
    }
}

/// A label on a line of its own goes with the offer or the sentence below it.
fn join_lone_labels(lines: &mut Vec<String>) {
    let mut joined: Vec<String> = Vec::new();
    for line in lines.drain(..) {
        let above = joined.iter().rposition(|above| !above.is_empty());
        let name = above.and_then(|at| lone_label(&joined[at]));
        let is_bare =
            !line.is_empty() && Label::shaped(&line, 0).is_none() && lone_label(&line).is_none();
        match (above, name) {
            // A number on its own above a sentence is the question's, and a letter below "Answer:" is its key.
            (Some(at), Some(name))
                if is_bare
                    && (are_offers(&line) || !name.starts_with(char::is_numeric))
                    && !joined[..at]
                        .last()
                        .is_some_and(|it| keys::awaits_its_value(it)) =>
            {
                joined[at] = format!("({name}) {line}");
                joined.truncate(at + 1);
            }
            _ => joined.push(line),
        }
    }
    *lines = joined;
}

/// Drops a source such as `[SSC CGL 2019]`, the `and` of `B, D, A and C`, and the `Ans` that answer sheets put before the first offer.
fn tidy_offers(line: &mut String) {
    let source = line
        .rfind(['[', '('])
        .filter(|&at| at > 0 && line.ends_with([']', ')']) && line.len() - at > 6);
    let mut offers = source.map_or(&line[..], |at| line[..at].trim_end());
    if let Some(first) = offers
        .strip_prefix("Ans")
        .map(|rest| rest.trim_start_matches([' ', ':']))
        && Label::shaped(first, 0).is_some_and(|label| label.name == "1" && !first.starts_with('('))
    {
        offers = first;
    }
    if are_offers(offers) {
        let (listed, _) = asides::without_refusal(offers);
        let words = listed.split(' ').filter(|word| !is_conjunction(word));
        let is_one_order = |word: &str| runs(word).all(|run| symbols_in(run) == Some(1));
        *line = match listed
            .split(' ')
            .all(|word| is_one_order(word) || is_conjunction(word))
        {
            true => words.collect::<Vec<_>>().join(" ") + &offers[listed.len()..],
            false => offers.to_owned(),
        };
    }
}

/// Word numbers its lists itself, so they arrive as bullets. The offers or the key below them show which names they had.
fn label_bullets(lines: &mut [String]) {
    let item = |line: &String| line.strip_prefix("• ").map(str::to_owned);
    let mut cards: Vec<usize> = Vec::new();
    let mut offers = 'a'..='z';
    for at in 0..lines.len() {
        match item(&lines[at]) {
            Some(text) if are_offers(&text) => {
                lines[at] = format!("({}) {text}", offers.next().unwrap_or('z'))
            }
            Some(text) if asides::is_direction(&text) => lines[at] = text,
            Some(_) => {
                cards.push(at);
                offers = 'a'..='z';
                continue;
            }
            None => {}
        }
        let is_spelling = are_offers(&lines[at]) || keys::in_line(&lines[at], false).is_some();
        if !is_spelling {
            continue;
        }
        for (&card, name) in cards.iter().zip(alphabet(&lines[at], cards.len()).chars()) {
            lines[card] = lines[card].replacen('•', &format!("{name}."), 1);
        }
        cards.clear();
    }
}

/// The names in the line's first order of so many, sorted. Empty if it has none.
fn alphabet(line: &str, count: usize) -> String {
    let symbols = |run: &&str| symbols_in(run).filter(|_| run.is_ascii());
    let whole = runs(line)
        .find(|run| symbols(run) == Some(count))
        .map(str::to_owned);
    let after_label = Label::shaped(line, 0).map_or(line, |label| &line[label.span.end..]);
    let singles = || {
        runs(after_label)
            .filter(|run| run.len() == 1)
            .take(count)
            .collect()
    };
    let mut names: Vec<_> = whole
        .unwrap_or_else(singles)
        .to_uppercase()
        .chars()
        .collect();
    names.sort_unstable();
    names.dedup();
    names.iter().filter(|_| names.len() == count).collect()
}
