//! Decides which labels of a paste name its fragments, if any do.

use super::labels::{self, Expect, Label, Series, Setting};
use crate::cutting::{asides, sentences::ends_like_a_sentence};

pub(super) struct List<'a> {
    /// In the order of the text.
    pub labels: Vec<Label<'a>>,
    /// The names of the sentences that are given as first and as last.
    pub given: [Option<&'a str>; 2],
}

impl<'a> List<'a> {
    /// Offers that spell its labels put a list beyond doubt.
    pub fn find(text: &'a str, has_offers: bool) -> Option<Self> {
        let candidates = labels::candidates(text);
        let reach = |list: &Vec<Label>| {
            (
                list[list.len() - 1].span.start - list[0].span.start,
                list.len(),
            )
        };
        let tidied = |lists: Vec<Vec<Label<'a>>>| {
            lists
                .into_iter()
                .map(|list| without_strays(text, list))
                .filter(|list| is_list(list))
        };
        let on_lines = tidied(lists_on_lines(&candidates)).max_by_key(reach);
        // Once the lines make a list, `John E. Smith` within one does not go on with it.
        let is_rival = |list: &Vec<Label>| {
            on_lines.as_ref().is_none_or(|lines| {
                lines.len() < 3 || lines.len() + 1 < list.len() || !has_mid_sentence(list)
            })
        };
        let run_together = tidied(labels::lists_by_style(
            candidates.clone(),
            Expect::Fragments,
        ))
        .filter(is_rival)
        .max_by_key(reach);
        let labels = [run_together, on_lines]
            .into_iter()
            .flatten()
            .max_by_key(reach)?;
        let list = Self::with_given(labels, &candidates);
        (has_offers || list.covers(text)).then_some(list)
    }

    /// Adds the `S1` and `S6`, or the `1` and `6`, around `P` to `S`.
    fn with_given(mut labels: Vec<Label<'a>>, candidates: &[Label<'a>]) -> Self {
        let own = labels[0].style.series;
        let start = labels[0].span.start;
        let count = labels.len() as u32;
        let of = |series| {
            candidates.iter().filter(move |label| {
                series != own && label.style.series == series && stands_out(label)
            })
        };
        let first_of =
            |series| of(series).rfind(|label| label.rank == 1 && label.span.start < start);
        let mut given = [
            first_of(Series::Given),
            of(Series::Given)
                .filter(|label| label.rank > 1)
                .max_by_key(|label| label.rank),
        ];
        // A number on its own is the question's.
        if let ([None, None], Some(first)) = (given, first_of(Series::Numbers))
            && let Some(last) = of(Series::Numbers)
                .find(|last| last.rank == count + 2 && last.span.start > first.span.start)
        {
            given = [Some(first), Some(last)];
        }
        labels.extend(given.into_iter().flatten().cloned());
        labels.sort_unstable_by_key(|label| label.span.start);
        Self {
            labels,
            given: given.map(|label| Some(label?.name)),
        }
    }

    /// Whether the labels hold most of the text, rather than stand in a few of its lines.
    fn covers(&self, text: &str) -> bool {
        let first = &self.labels[0];
        let last = &self.labels[self.labels.len() - 1];
        let above = &text[..first.span.start];
        let within = &text[first.span.start..last.span.start];
        let below = &text[last.span.start..];
        if asides::is_direction(above) {
            return true;
        }
        let is_punctuated = text[first.span.start..].lines().any(ends_like_a_sentence);
        let loose_lines = |part| loose_lines(part, is_punctuated);
        let below = loose_lines(below);
        if !first.opens_line {
            return !has_mid_sentence(&self.labels)
                && below + loose_lines(above) == 0
                && 2 * above.len() < text.len();
        }
        let above = loose_lines(above) + usize::from(!above.trim().is_empty());
        // The items of a list that is beyond doubt may have several lines each.
        let is_regular = self.labels.len() > 2 && self.labels.iter().any(Label::is_first_of_series);
        let starts = within
            .lines()
            .filter(|line| Label::shaped(line.trim_start(), 0).is_some())
            .count();
        let within = if is_regular {
            0
        } else {
            (1 + loose_lines(within)).saturating_sub(starts)
        };
        self.labels.len() > above + within + below
    }
}

/// How many lines after the first begin something of their own, up to the first aside.
fn loose_lines(text: &str, is_punctuated: bool) -> usize {
    let lines: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let pairs = lines
        .array_windows()
        .take_while(|[_, line]| !asides::is_aside(line));
    let is_over = |line| !is_punctuated || ends_like_a_sentence(line);
    pairs
        .filter(|[before, line]| is_over(before) && !line.starts_with(char::is_lowercase))
        .count()
}

fn stands_out(label: &Label) -> bool {
    label.opens_line || label.setting > Setting::MidSentence
}

fn has_mid_sentence(list: &[Label]) -> bool {
    !list.iter().all(stands_out)
}

fn is_list(list: &[Label]) -> bool {
    let Some(first) = list.first() else {
        return false;
    };
    let least = if first.style.series == Series::Given {
        3
    } else {
        2
    };
    list.len() >= least
        && list.iter().any(|label| label.rank != first.rank)
        && !labels::are_initials(list)
        && !labels::are_speakers(list)
}

/// The labels that open lines and lie close in one series, in any order and however they are bracketed.
fn lists_on_lines<'a>(candidates: &[Label<'a>]) -> Vec<Vec<Label<'a>>> {
    let mut labels: Vec<_> = candidates
        .iter()
        .filter(|label| label.opens_line)
        .cloned()
        .collect();
    labels.sort_by_key(|label| {
        (
            label.style.series,
            label.rank,
            label.setting != Setting::LineStart,
        )
    });
    // A repeat after a line that breaks off was only wrapped there.
    labels.dedup_by(|repeat, label| {
        repeat.name == label.name && repeat.setting != Setting::LineStart
    });
    let in_text_order = |list: &[Label<'a>]| {
        let mut list = list.to_vec();
        list.sort_unstable_by_key(|label| label.span.start);
        list
    };
    labels
        .chunk_by(|a, b| a.style.series == b.style.series && b.rank - a.rank <= 2)
        .map(in_text_order)
        .collect()
}

/// Drops what fits the series by chance: the question's own number, and a last `E. None of these`.
fn without_strays<'a>(text: &str, mut list: Vec<Label<'a>>) -> Vec<Label<'a>> {
    if let [first, rest @ ..] = &list[..]
        && let Some(second) = rest.first()
        && (first.name == "Q" || first.style.series == Series::Numbers)
        && second.rank != first.rank + 1
        && (rest.iter().any(|label| label.name == first.name)
            || asides::is_direction(&text[first.span.end..second.span.start]))
    {
        list.remove(0);
    }
    list.pop_if(|last| {
        text[last.span.end..]
            .lines()
            .next()
            .is_some_and(asides::is_refusal)
    });
    list
}
