//! Makes moves in a text as its writer typed it. Models see cleaned sentences, and the writer gets back the original.

mod emphasis;
mod spans;

use std::ops::Range;

pub use crate::error::Obstacle;
pub use spans::Spans;

use crate::{
    Result,
    text::{Kind, Outline, Place, Revision},
};

/// Takes any text that holds the outline's words, such as the Markdown that they were read from.
///
/// ```
/// use unshuffle_engine::{manuscript, text::{Outline, Place, Revision}};
///
/// let text = "# Tea\r\n\r\nPour it.[2] Boil **water**.[1]\r\n";
/// let [from, to] = [1, 0].map(|sentence| Place { block: 1, sentence });
/// let revised = manuscript::revise(text, &Outline::parse(text, None)?, &[Revision::Sentence { from, to }])?;
/// assert_eq!(revised, "# Tea\r\n\r\nBoil **water**.[1] Pour it.[2]\r\n");
/// # Ok::<(), unshuffle_engine::Error>(())
/// ```
pub fn revise(text: &str, outline: &Outline, revisions: &[Revision]) -> Result<String> {
    let (mut text, mut outline) = (text.to_owned(), outline.clone());
    for &revision in revisions {
        if outline.is_unmoved_by(revision) {
            outline.revise(revision);
            continue;
        }
        let mut spans = Spans::find(&text, &outline);
        if let Revision::Sentence { from, to } = revision {
            let edits = emphasis::interruptions(
                &spans,
                [
                    from,
                    Place {
                        sentence: from.sentence + 1,
                        ..from
                    },
                    to,
                ],
            );
            if !edits.is_empty() {
                text = splice(&text, edits);
                spans = Spans::find(&text, &outline);
            }
        }
        spans.check(revision)?;
        text = splice(
            &text,
            match revision {
                Revision::Sentence { from, to } => move_sentence(&spans, from, to),
                Revision::Block { from, to } => {
                    swap_items(&spans, from, to).unwrap_or_else(|| move_block(&spans, from, to))
                }
            },
        );
        outline.revise(revision);
    }
    Ok(text)
}

/// Some bytes, and what takes their place.
pub type Edit = (Range<usize>, String);

/// The edits must not overlap.
pub fn splice(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut spliced, mut kept_from) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        spliced.extend([&text[kept_from..range.start.max(kept_from)], &replacement]);
        kept_from = range.end.max(kept_from);
    }
    spliced + &text[kept_from..]
}

fn move_sentence(spans: &Spans, from: Place, to: Place) -> Vec<Edit> {
    let (own, space) = (spans.sentence(from), spans.space_beside(from));
    let removed = match &space {
        Some(space) => own.start.min(space.start)..own.end.max(space.end),
        None => with_a_separator(spans, from.block),
    };
    let space = space
        .map(|space| &spans.text[space])
        .filter(|space| is_spaces(space))
        .unwrap_or(" ");
    // The marks of a quotation's further lines would quote whatever follows at the new place.
    let mut moved = spans.text[own].to_owned();
    if moved.lines().any(|line| line.trim_start().starts_with('>')) {
        moved = moved
            .lines()
            .map(|line| line.trim_start_matches(['>', ' ']))
            .collect::<Vec<_>>()
            .join(" ");
    }
    let at = spans.gap(to);
    vec![
        (removed, String::new()),
        (
            at..at,
            if to.sentence == 0 {
                moved + space
            } else {
                [space, &moved].concat()
            },
        ),
    ]
}

pub fn is_spaces(gap: &str) -> bool {
    !gap.is_empty() && gap.chars().all(|c| c == ' ' || c == '\u{a0}')
}

fn move_block(spans: &Spans, from: usize, to: usize) -> Vec<Edit> {
    let moved = &spans.text[spans.block(from)];
    let (at, inserted) = match spans.anchor(to) {
        Some((host, true)) => (
            spans.block(host).end,
            separator(spans, [host, from]) + moved,
        ),
        Some((host, false)) => (
            spans.block(host).start,
            moved.to_owned() + &separator(spans, [from, host]),
        ),
        None => (
            spans.text.trim_end().len(),
            separator(spans, [from, from]) + moved,
        ),
    };
    vec![
        (with_a_separator(spans, from), String::new()),
        (at..at, inserted),
    ]
}

/// Within a numbered list the items move and their numbers stay.
fn swap_items(spans: &Spans, from: usize, to: usize) -> Option<Vec<Edit>> {
    let items: Vec<_> = (from.min(to)..to.max(from + 1))
        .filter(|&block| spans.has(block))
        .collect();
    let label = |item| &spans.text[spans.block(item).start..spans.body(item).start];
    let indent = |item| label(item).len() - label(item).trim_start().len();
    let is_sibling =
        |&item: &usize| label(item).contains(char::is_alphanumeric) && indent(item) == indent(from);
    items
        .iter()
        .all(|item| spans.kind(*item) == Kind::Bullet && is_sibling(item))
        .then(|| {
            let mut bodies: Vec<_> = items
                .iter()
                .map(|&item| spans.text[spans.body(item)].to_owned())
                .collect();
            if to > from {
                bodies.rotate_left(1)
            } else {
                bodies.rotate_right(1)
            }
            items
                .iter()
                .map(|&item| spans.body(item))
                .zip(bodies)
                .collect()
        })
}

/// A block and the empty lines on one side of it: the fewer, so that the end of a list stays marked.
fn with_a_separator(spans: &Spans, block: usize) -> Range<usize> {
    let Range { start, end } = spans.block(block);
    let (before, after) = (&spans.text[..start], &spans.text[end..]);
    let above = before
        .rfind(|c: char| !c.is_whitespace())
        .and_then(|last| Some(last + before[last..].find(['\r', '\n'])?));
    let below = after
        .find(|c: char| !c.is_whitespace())
        .and_then(|first| Some(end + after[..first].rfind(['\r', '\n'])? + 1));
    let sides = [
        above.map(|above| above..end),
        below.map(|below| start..below),
    ];
    sides
        .into_iter()
        .flatten()
        .min_by_key(Range::len)
        .unwrap_or(start..end)
}

/// The line ends that this text puts between two such blocks.
fn separator(spans: &Spans, blocks: [usize; 2]) -> String {
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| spans.text.contains(end))
        .unwrap_or("\n");
    let is_list = |pair: &[usize; 2]| pair.iter().all(|&block| spans.kind(block) == Kind::Bullet);
    let present: Vec<_> = spans.present().collect();
    let alike = present
        .array_windows()
        .filter(|pair| is_list(pair) == is_list(&blocks));
    let gaps = alike.map(|&[one, next]| &spans.text[spans.block(one).end..spans.block(next).start]);
    let lines = gaps
        .filter(|gap| gap.trim().is_empty())
        .map(|gap| gap.matches(line_end).count())
        .max();
    line_end.repeat(lines.unwrap_or(2).clamp(1, 2))
}
