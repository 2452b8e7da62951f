//! The edits that move one sentence or paragraph of a typed text.

use std::ops::Range;

use super::{
    Edit, Obstacle, Side, Spans,
    markup::is_table_row,
    spans::{LINE_ENDS, is_blank},
};
use crate::{BlockKind, Place};

pub(super) fn sentence(spans: &Spans, from: Place, to: Place) -> Vec<Edit> {
    let own = spans.sentence(from);
    let beside = spans.space_beside(from);
    let removed = match &beside {
        Some(space) => own.start.min(space.start)..own.end.max(space.end),
        None => emptied(spans, from.block),
    };
    let space = beside
        .map(|space| &spans.text[space])
        .filter(|space| is_spaces(space))
        .unwrap_or(" ");
    // The marks of a quotation's further lines would quote whatever follows, and a paragraph on one line stays so.
    // A word that is hyphenated at the margin needs its line end.
    let is_host_wrapped = spans.text[spans.lines(to.block)].contains(LINE_ENDS);
    let is_hyphenated = spans.text[own.clone()]
        .lines()
        .any(|line| line.ends_with('-'));
    let needs_one_line = from.block != to.block
        && (is_quoted(spans, from.block) || !(is_host_wrapped || is_hyphenated));
    let moved = if needs_one_line {
        on_one_line(&spans.text[own])
    } else {
        spans.text[own].to_owned()
    };
    let (at, inserted) = match to.sentence.checked_sub(1) {
        Some(sentence) => (
            spans.sentence(Place { sentence, ..to }).end,
            [space, &moved],
        ),
        None => (spans.body(to.block).start, [&*moved, space]),
    };
    vec![(removed, String::new()), (at..at, inserted.concat())]
}

pub(super) fn block(spans: &Spans, from: usize, to: usize) -> Result<Vec<Edit>, Obstacle> {
    if let Some(rotation) = spans.rotation(from, to) {
        let edit = |(item, place)| (spans.body(place), spans.text[spans.body(item)].to_owned());
        return Ok(rotation.into_iter().map(edit).collect());
    }
    let stands_alone = |block| !is_in_a_table(spans, block) && !spans.shares_a_line(block);
    let (host, side) = spans
        .hosts(from, to)
        .into_iter()
        .filter(|&(host, _)| stands_alone(from) && stands_alone(host))
        .min_by_key(|&(host, _)| is_quoted(spans, host) && !is_quoted(spans, from))
        .ok_or(Obstacle::Layout)?;
    let moved = &spans.text[spans.lines(from)];
    let separator = separator(spans, [from, host]);
    let (at, inserted) = match side {
        Side::Before => (spans.lines(host).start, [moved, &separator]),
        Side::After => (end_with_underline(spans, host), [&*separator, moved]),
    };
    Ok(vec![
        (with_a_separator(spans, from), String::new()),
        (at..at, inserted.concat()),
    ])
}

fn is_spaces(gap: &str) -> bool {
    !gap.is_empty() && gap.chars().all(|c| c == ' ' || c == '\u{a0}')
}

fn is_quoted(spans: &Spans, block: usize) -> bool {
    spans.label(block).trim_start().starts_with('>')
}

fn is_in_a_table(spans: &Spans, block: usize) -> bool {
    is_table_row(&spans.text[spans.lines(block)])
}

fn on_one_line(text: &str) -> String {
    let lines = text.split(LINE_ENDS).filter(|line| !line.is_empty());
    let bare: Vec<_> = lines
        .map(|line| line.trim_start_matches(is_blank))
        .collect();
    bare.join(" ")
}

fn end_with_underline(spans: &Spans, block: usize) -> usize {
    let end = spans.lines(block).end;
    let below = spans.text[end..].trim_start_matches(LINE_ENDS);
    let after = below.trim_start_matches(['=', '-']);
    let is_underline =
        after.len() < below.len() && (after.is_empty() || after.starts_with(LINE_ENDS));
    if spans.kind(block) == BlockKind::Heading && is_underline {
        spans.text.len() - after.len()
    } else {
        end
    }
}

/// What goes with a block's only sentence: its lines, unless they hold something else, such as a picture.
fn emptied(spans: &Spans, block: usize) -> Range<usize> {
    let body = spans.body(block);
    let after = &spans.text[body.end..spans.lines(block).end];
    if !after.trim().is_empty() {
        body.start..body.end + (after.len() - after.trim_start().len())
    } else if spans.has_a_bare_label(block) && !spans.shares_a_line(block) {
        with_a_separator(spans, block)
    } else {
        spans.text[..body.start].trim_end_matches(' ').len()..body.end
    }
}

/// A block and the empty lines on one side of it: those within its quotation, or else the fewer, so that the end of
/// a list stays marked.
fn with_a_separator(spans: &Spans, block: usize) -> Range<usize> {
    let Range { start, end } = spans.lines(block);
    let before = &spans.text[..start];
    let after = &spans.text[end..];
    let above = before
        .rfind(|c| !is_blank(c))
        .and_then(|last| Some(last + before[last..].find(['\r', '\n'])?..start));
    let below = after
        .find(|c| !is_blank(c))
        .and_then(|first| Some(end..end + after[..first].rfind(['\r', '\n'])? + 1));
    let gap = [above, below]
        .into_iter()
        .flatten()
        .min_by_key(|gap| (!spans.text[gap.clone()].contains('>'), gap.len()))
        .unwrap_or(start..end);
    start.min(gap.start)..end.max(gap.end)
}

/// The line ends that this text puts between two such blocks.
fn separator(spans: &Spans, blocks: [usize; 2]) -> String {
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| spans.text.contains(end))
        .unwrap_or("\n");
    let is_list = |pair: &[usize; 2]| pair.iter().all(|&block| spans.is_item(block));
    if !is_list(&blocks) && blocks.iter().all(|&block| is_quoted(spans, block)) {
        return [line_end, ">", line_end].concat();
    }
    let present: Vec<_> = spans.present().collect();
    let lines = present
        .array_windows()
        .filter(|pair| is_list(pair) == is_list(&blocks))
        .map(|&[one, next]| &spans.text[spans.body(one).end..spans.body(next).start])
        .map(|gap| gap.matches(line_end).count());
    let usual = if is_list(&blocks) {
        lines.min()
    } else {
        lines.max()
    };
    line_end.repeat(usual.unwrap_or(2).clamp(1, 2))
}
