//! Divides a paper's lines among its questions, and its keys too.

use std::ops::Range;

use super::{
    keys,
    labels::Series,
    lines::{Kind, Line, question_number},
};
use crate::cutting::{asides, sentences::ends_like_a_sentence};

const FEWEST_CARDS: usize = 3;

/// One question's share of a paper.
pub(super) struct Share {
    pub lines: Range<usize>,
    /// Its cards or its passage. Empty where its offers stand below sentences without labels.
    pub body: Range<usize>,
    pub number: Option<u32>,
    pub keys: Vec<String>,
}

/// Empty if nothing in the lines looks like a question.
pub(super) fn divide(lines: &mut [Line]) -> Vec<Share> {
    let mut bodies = labelled_bodies(lines);
    bodies.extend(passages(lines));
    bodies.sort_by_key(|body| body.start);
    bodies.dedup_by(|later, earlier| later.start < earlier.end);
    mark_headers(lines, &bodies);
    mark_listed_keys(lines, &bodies);

    let first = |is: fn(&Kind) -> bool| lines.iter().position(|line| is(&line.kind));
    let comes_first = |is| {
        first(is)
            .zip(bodies.first())
            .is_some_and(|(at, body)| at < body.start)
    };
    let ends_with_offers = lines[bodies.last().map_or(0, |body| body.end)..]
        .iter()
        .any(|line| is_offers(&line.kind));
    let layout = Layout {
        offers_are_above: comes_first(is_offers) && !ends_with_offers,
        keys_are_above: comes_first(is_unnumbered_key),
    };
    if !layout.offers_are_above {
        add_unlabelled_bodies(lines, &mut bodies);
    }

    let cuts = bodies
        .array_windows()
        .map(|[above, below]| layout.cut(lines, above.end..below.start));
    let cuts: Vec<_> = [0].into_iter().chain(cuts).chain([lines.len()]).collect();
    let share = |(body, &[start, end]): (Range<usize>, &[usize; 2])| {
        let opening = &lines[start..(body.start + 1).min(end)];
        let numbered = opening
            .iter()
            .filter(|line| matches!(line.kind, Kind::Header | Kind::Gaps(_) | Kind::Items));
        Share {
            number: numbered
                .rev()
                .find_map(|line| Some(question_number(&line.text)?.0)),
            lines: start..end,
            body,
            keys: Vec::new(),
        }
    };
    let mut shares: Vec<_> = bodies
        .into_iter()
        .zip(cuts.array_windows())
        .map(share)
        .collect();
    hand_out_keys(lines, &mut shares, layout);
    shares
}

fn is_offers(kind: &Kind) -> bool {
    *kind == Kind::Offers
}

fn is_unnumbered_key(kind: &Kind) -> bool {
    matches!(kind, Kind::Keys(keys) if keys[0].0.is_none())
}

/// Runs of items in one series, in which no name comes twice. Numbers come last, since they also number the questions.
fn labelled_bodies(lines: &[Line]) -> Vec<Range<usize>> {
    use Series::{CapitalRoman, Capitals, Letters, Numbers, Roman};
    let whole_lines = (0..lines.len()).filter(|&at| lines[at].kind == Kind::Items);
    let mut bodies: Vec<_> = whole_lines.map(|at| at..at + 1).collect();
    let mut is_taken: Vec<_> = lines.iter().map(|line| line.kind == Kind::Items).collect();
    for wanted in [Capitals, Letters, Roman, CapitalRoman, Numbers] {
        let mut runs = vec![Vec::<(usize, u32)>::new()];
        for (at, line) in lines.iter().enumerate() {
            let open = runs.len() - 1;
            match line.kind {
                Kind::Item {
                    series,
                    rank,
                    is_turn,
                } if series == wanted && !is_taken[at] => {
                    let last = runs[open].last().copied();
                    let repeats = runs[open].iter().any(|&(_, own)| own == rank);
                    let skips = wanted == Numbers && last.is_some_and(|(_, own)| own + 1 != rank);
                    let adjoins = last.is_some_and(|(above, _)| above + 1 == at);
                    if repeats && is_turn && adjoins {
                        // Speakers come round again.
                        return Vec::new();
                    }
                    if repeats || skips {
                        // Question 5 may follow card 4.
                        runs[open].pop_if(|_| {
                            wanted == Numbers
                                && adjoins
                                && rank == 1
                                && last.is_some_and(|(_, own)| own > 4)
                        });
                        runs.push(Vec::new());
                    }
                    runs.last_mut()
                        .into_iter()
                        .for_each(|run| run.push((at, rank)));
                }
                Kind::Blank | Kind::Text | Kind::Item { .. } if !is_taken[at] => {}
                _ => runs.push(Vec::new()),
            }
        }
        for run in runs.iter().filter(|run| run.len() >= FEWEST_CARDS) {
            let body = run[0].0..run[run.len() - 1].0 + 1;
            is_taken[body.clone()].fill(true);
            bodies.push(body);
        }
    }
    bodies
}

/// Runs of lines with gaps. Directions, or anything but prose, end one.
fn passages(lines: &[Line]) -> Vec<Range<usize>> {
    /// No exam marks fewer, so after as many an empty line ends the passage.
    const USUAL_GAPS: usize = 4;
    let mut passages = vec![(0..0, 0)];
    for (at, line) in lines.iter().enumerate() {
        let open = passages.len() - 1;
        let (range, gaps) = &mut passages[open];
        match line.kind {
            Kind::Gaps(count) => {
                *range = if *gaps == 0 { at } else { range.start }..at + 1;
                *gaps += count;
            }
            Kind::Blank if *gaps < USUAL_GAPS => {}
            Kind::Text if !asides::asks_to_insert(&line.text) && !line.text.ends_with(':') => {}
            _ => passages.push((0..0, 0)),
        }
    }
    passages
        .into_iter()
        .filter(|(_, gaps)| *gaps > 1)
        .map(|(range, _)| range)
        .collect()
}

/// A number outside every body opens a question, unless it is the `1.` or the `6.` around `P` to `S`.
fn mark_headers(lines: &mut [Line], bodies: &[Range<usize>]) {
    let number = |line: &Line| match line.kind {
        Kind::Item {
            series: Series::Numbers,
            rank,
            ..
        } => Some(rank as usize),
        _ => None,
    };
    let mut is_card = vec![false; lines.len()];
    for body in bodies {
        is_card[body.clone()].fill(true);
        let count = lines[body.clone()]
            .iter()
            .filter(|line| matches!(line.kind, Kind::Item { .. }))
            .count();
        let is_plain = |at: &usize| matches!(lines[*at].kind, Kind::Blank | Kind::Text);
        let above: Vec<_> = (0..body.start)
            .rev()
            .filter(|at| !is_plain(at))
            .take(2)
            .collect();
        let below = (body.end..lines.len()).find(|at| !is_plain(at));
        let first = above
            .iter()
            .copied()
            .find(|&at| number(&lines[at]) == Some(1));
        let mut beside = below.into_iter().chain(above.first().copied());
        let last = beside.find(|&at| number(&lines[at]) == Some(count + 2));
        for at in first.zip(last).into_iter().flat_map(<[usize; 2]>::from) {
            is_card[at] = true;
        }
    }
    for (line, is_card) in lines.iter_mut().zip(is_card) {
        if number(line).is_some() && !is_card && !bodies.is_empty() {
            line.kind = Kind::Header;
        }
    }
}

/// `1. BADC` and `2. CABD` at the very end are keys, if there is one for each question and no question has offers.
fn mark_listed_keys(lines: &mut [Line], bodies: &[Range<usize>]) {
    let [_, .., last] = bodies else { return };
    let offers: Vec<_> = (0..lines.len())
        .filter(|&at| is_offers(&lines[at].kind))
        .collect();
    let listed: Option<Vec<_>> = offers
        .iter()
        .map(|&at| keys::numbered(&lines[at].text).filter(|_| at >= last.end))
        .collect();
    for (&at, keys) in offers.iter().zip(
        listed
            .filter(|all| all.concat().len() == bodies.len())
            .unwrap_or_default(),
    ) {
        lines[at].kind = Kind::Keys(keys);
    }
}

/// Offers that no labelled cards have a claim on belong to the lines above them.
fn add_unlabelled_bodies(lines: &[Line], bodies: &mut Vec<Range<usize>>) {
    let mut labelled = std::mem::take(bodies).into_iter().peekable();
    let (mut has_offers, mut sentences) = (true, 0);
    for (at, line) in lines.iter().enumerate() {
        if let Some(body) = labelled.next_if(|body| body.start == at) {
            bodies.push(body);
            has_offers = false;
        }
        match line.kind {
            Kind::Offers if has_offers && sentences >= FEWEST_CARDS => bodies.push(at..at),
            Kind::Text => sentences += 1,
            _ => {}
        }
        if matches!(line.kind, Kind::Offers | Kind::Header | Kind::Keys(_)) {
            sentences = 0;
            has_offers |= is_offers(&line.kind);
        }
    }
}

/// Where a paper puts things, which it does alike for all its questions.
#[derive(Clone, Copy)]
struct Layout {
    offers_are_above: bool,
    keys_are_above: bool,
}

impl Layout {
    /// The first line of the lower question, among those between two bodies.
    fn cut(self, lines: &[Line], between: Range<usize>) -> usize {
        let is_lower = |at: &usize| match &lines[*at].kind {
            Kind::Header => true,
            Kind::Offers => self.offers_are_above,
            Kind::Item {
                series: Series::Given | Series::Numbers,
                rank: 1,
                ..
            } => true,
            kind => self.keys_are_above && is_unnumbered_key(kind),
        };
        let latest = between.clone().find(is_lower).unwrap_or(between.end);
        let is_upper = |at: &usize| {
            !matches!(lines[*at].kind, Kind::Blank | Kind::Text) || asides::is_key(&lines[*at].text)
        };
        let last = (between.start..latest)
            .rfind(is_upper)
            .unwrap_or(between.start.saturating_sub(1));
        // An explanation goes on to the next empty line, and a card to the end of its sentence.
        let is_explanation = matches!(lines[last].kind, Kind::Keys(_) | Kind::Text);
        let has_blank = lines[last..latest]
            .iter()
            .any(|line| line.kind == Kind::Blank);
        let goes_on = |at: &usize| {
            let Line { text, kind } = &lines[*at];
            let is_wrapped =
                text.starts_with(char::is_lowercase) || !ends_like_a_sentence(&lines[at - 1].text);
            let is_own = if is_explanation {
                has_blank
            } else {
                is_wrapped && !is_offers(&lines[last].kind)
            };
            *kind == Kind::Text
                && is_own
                && !asides::is_direction(text)
                && !asides::asks_to_insert(text)
        };
        let after_text = (last + 1..latest).find(|at| !goes_on(at)).unwrap_or(latest);
        // The sentence to insert may stand below its passage, up to the next question's number.
        let is_passage = matches!(lines[between.start.saturating_sub(1)].kind, Kind::Gaps(_));
        if is_passage && latest < between.end && !is_explanation {
            latest
        } else {
            after_text
        }
    }
}

/// A numbered key goes to the question of its number. Any other goes to the question that it stands with, if that is plain.
fn hand_out_keys(lines: &[Line], shares: &mut [Share], layout: Layout) {
    let keys = lines
        .iter()
        .enumerate()
        .flat_map(|(at, line)| match &line.kind {
            Kind::Keys(keys) => keys
                .iter()
                .map(|(number, value)| (at, *number, value))
                .collect(),
            _ => Vec::new(),
        });
    let (unnumbered, numbered): (Vec<_>, Vec<_>) =
        keys.partition(|(_, number, _)| number.is_none());
    if let [only] = shares {
        let is_own =
            |number: &Option<u32>| numbered.len() == 1 || *number == only.number.or(Some(1));
        let own = numbered.iter().filter(|(_, number, _)| is_own(number));
        only.keys = unnumbered
            .iter()
            .chain(own)
            .map(|(.., value)| (*value).clone())
            .collect();
        return;
    }

    let has_numbers = shares.iter().any(|share| share.number.is_some());
    for (_, number, value) in numbered {
        let is_meant = |(share, place): &(&mut Share, u32)| {
            number
                == if has_numbers {
                    share.number
                } else {
                    Some(*place)
                }
        };
        let mut meant: Vec<_> = shares.iter_mut().zip(1..).filter(is_meant).collect();
        if let [(share, _)] = &mut meant[..] {
            share.keys.push(value.clone());
        }
    }

    let Some(last_end) = shares.last().map(|share| share.body.end) else {
        return;
    };
    let at_the_end = unnumbered.iter().filter(|(at, ..)| *at >= last_end).count();
    if at_the_end == unnumbered.len() && at_the_end > 1 {
        let all_have_one = at_the_end == shares.len();
        for (share, (.., value)) in shares.iter_mut().zip(&unnumbered).filter(|_| all_have_one) {
            share.keys.push((*value).clone());
        }
        return;
    }
    // Keys both before the first question and after the last, or that cling to the question below, could be either's.
    let clings_below = |&(at, ..): &(usize, _, _)| {
        let is_blank = |at: usize| lines.get(at).is_none_or(|line| line.kind == Kind::Blank);
        is_blank(at.wrapping_sub(1)) && !is_blank(at + 1) && at < last_end
    };
    let is_unclear = match layout.keys_are_above {
        true => at_the_end > 0,
        false => at_the_end == 0 && unnumbered.iter().all(clings_below),
    };
    for (at, _, value) in unnumbered.into_iter().filter(|_| !is_unclear) {
        let holder = shares.partition_point(|share| share.lines.end <= at);
        shares[holder].keys.push(value.clone());
    }
}
