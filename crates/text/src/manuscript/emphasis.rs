//! Markdown's emphasis, where it runs over the end of a sentence.

use std::ops::Range;

use super::{Edit, Spans};
use crate::Place;

/// Closes the emphasis before each gap that a move cuts and opens it again after, so that the sentence takes its own
/// marks along.
pub(super) fn interruptions(spans: &Spans, from: Place, to: Place) -> Vec<Edit> {
    let next = Place {
        sentence: from.sentence + 1,
        ..from
    };
    let gaps = [from, next, to];
    let mut edits = Vec::new();
    for (number, &gap) in gaps.iter().enumerate() {
        let Some(Range { start, end }) = spans
            .space_before(gap)
            .filter(|_| !gaps[..number].contains(&gap))
        else {
            continue;
        };
        let body = spans.body(gap.block);
        // A star that nothing closes is only a star.
        if open_marks(&spans.text[body.clone()]).is_empty() {
            let open = open_marks(&spans.text[body.start..start]);
            edits.extend([
                (start..start, open.iter().rev().copied().collect()),
                (end..end, open.concat()),
            ]);
        }
    }
    edits
}

fn open_marks(text: &str) -> Vec<&str> {
    let mut open = Vec::new();
    let mut at = 0;
    while let Some(start) = text[at..].find(['*', '_']).map(|found| at + found) {
        let rest =
            text[start..].trim_start_matches(text[start..].chars().next().unwrap_or_default());
        at = text.len() - rest.len();
        let (before, mark) = text[..at].split_at(start);
        if open.last() == Some(&mark) && !before.ends_with(char::is_whitespace) {
            open.pop();
        } else if !before.ends_with(|c: char| c.is_alphanumeric() || c == '\\')
            && rest.starts_with(|c: char| !c.is_whitespace())
        {
            open.push(mark);
        }
    }
    open
}
