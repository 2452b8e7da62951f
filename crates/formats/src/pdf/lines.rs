//! Runs that share a baseline.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unshuffle_text::{ends_like_a_sentence, opens_with_label};

use super::{
    quantile,
    rows::{self, Row, is_lead_in},
    runs::Run,
};
use crate::notation;

/// In ems.
const NARROWEST_COLUMN_GAP: f32 = 1.5;
const WIDEST_TAB: f32 = 7.0;
/// Word's are in the private use area of a symbol font.
const BULLETS: [char; 10] = [
    '•', '◦', '▪', '‣', '●', '○', '■', '\u{f0b7}', '\u{f0a7}', '\u{f0d8}',
];

/// A line of one column, and where it stands on its page.
pub struct Line {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub page: usize,
    pub baseline: f32,
    pub size: f32,
    pub is_bold: bool,
    /// It has gaps, as the row of a table does.
    pub is_tabular: bool,
    /// Those gaps, unless they only justify it.
    column_gaps: Vec<Range<f32>>,
    /// It opens with a raised mark, which is not in the text.
    pub is_marked: bool,
}

/// A page's lines.
pub fn of(mut runs: Vec<Run>, page: usize) -> Vec<Line> {
    drop_line_numbers(&mut runs);
    let lines = rows::of(runs).into_iter().map(|row| Line::of(&row, page));
    // A number alone is that of a page or a formula, or on the axis of a chart.
    let mut lines: Vec<_> = lines
        .filter(|line| !line.text.chars().all(|c| c.is_ascii_digit()))
        .collect();
    for index in 1..lines.len() {
        // Justified text has gaps too, but it ends flush with lines that have none.
        let [above, below] = &mut lines[index - 1..=index] else {
            continue;
        };
        let is_flush =
            (above.right - below.right).abs() < 0.1 * above.size && above.step_to(below) < 1.6;
        if is_flush && above.is_tabular != below.is_tabular {
            let is_prose = above.text.ends_with('-') || below.text.starts_with(char::is_lowercase);
            above.is_tabular &= !is_prose;
            below.is_tabular &= !is_prose;
        }
    }
    for index in 0..lines.len() {
        if lines[index].is_tabular && is_loose_prose(&lines, index) {
            lines[index].is_tabular = false;
        }
    }
    lines
}

/// Whether a line with gaps is part of a paragraph: a sentence runs into it or out of it, and it has no column in
/// common with the lines around it.
fn is_loose_prose(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let above = lines[..index].last();
    let below = lines.get(index + 1);
    // Double spacing is told from the gap below a running head by the step on the other side.
    let is_evenly_spaced = above
        .zip(below)
        .is_some_and(|(above, below)| (above.step_to(line) - line.step_to(below)).abs() < 0.1);
    let widest_step = if is_evenly_spaced { 2.6 } else { 1.6 };
    let is_next = |upper: &Line, lower: &Line| {
        upper.is_sized_like(lower)
            && (0.5..widest_step).contains(&upper.step_to(lower))
            && upper.overlaps(lower)
    };
    let above = above.filter(|above| is_next(above, line));
    let below = below.filter(|below| is_next(line, below));
    let runs_in = above.is_some_and(|above| {
        let is_flush =
            (above.right - line.right).abs() < line.size && above.text.split(' ').count() > 3;
        !above.is_tabular
            && !above.is_finished()
            && !above.text.ends_with(':')
            && (line.opens_mid_sentence() || is_flush)
    });
    let runs_out = below.is_some_and(|below| !line.is_finished() && below.opens_mid_sentence());
    (runs_in || runs_out)
        && !above
            .into_iter()
            .chain(below)
            .any(|other| line.shares_a_column_with(other))
}

/// Texts for school have a number beside every fifth line.
fn drop_line_numbers(runs: &mut Vec<Run>) {
    let edge = |share, side: fn(&Run) -> f32| {
        quantile(share, runs.iter().map(|run| (side(run), run.text.len())))
    };
    let Some((left, right)) = edge(0.1, |run| run.left).zip(edge(0.9, |run| run.right)) else {
        return;
    };
    let number = |run: &Run| {
        run.text
            .trim()
            .parse::<u16>()
            .ok()
            .filter(|_| run.right < left || run.left > right)
    };
    if runs
        .iter()
        .filter_map(number)
        .filter(|number| number % 5 != 0)
        .count()
        <= 1
    {
        runs.retain(|run| number(run).is_none_or(|number| number % 5 != 0));
    }
}

impl Line {
    fn of(runs: &Row, page: usize) -> Self {
        let size =
            quantile(0.85, runs.iter().map(|run| (run.size, run.text.len()))).unwrap_or_default();
        let baseline = runs
            .iter()
            .find(|run| run.size == size)
            .map_or(0.0, |run| run.baseline);
        let is_raised = |run: &Run| run.size < 0.9 * size && baseline - run.baseline > 0.15 * size;
        let mut text = String::new();
        let mut is_tabular = false;
        for (index, run) in runs.iter().enumerate() {
            if let Some(previous) = runs[..index]
                .last()
                .filter(|previous| previous.is_spaced_from(run))
            {
                let widest = if index == 1 && is_lead_in(&text) {
                    WIDEST_TAB
                } else {
                    NARROWEST_COLUMN_GAP
                };
                is_tabular |= previous.gap_to(run) > widest;
                text.push(' ');
            }
            text += &if is_raised(run) {
                notation::raised(&text, &run.text)
            } else {
                run.text.clone()
            };
        }
        let text = text
            .trim_start()
            .strip_prefix(BULLETS)
            .map_or_else(|| text.clone(), |item| format!("• {item}"));
        Self {
            text: normalised(&text),
            left: runs[0].left,
            right: runs.iter().map(|run| run.right).fold(f32::MIN, f32::max),
            page,
            baseline,
            size,
            is_bold: runs.iter().all(|run| run.is_bold || is_raised(run)),
            is_tabular,
            column_gaps: column_gaps(runs),
            is_marked: runs.first().is_some_and(is_raised),
        }
    }

    /// From its left edge to its right.
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    fn shares_a_column_with(&self, other: &Self) -> bool {
        const MOST_COLUMNS: usize = 20;
        let mut gaps = self.column_gaps.iter().take(MOST_COLUMNS);
        gaps.any(|gap| {
            other
                .column_gaps
                .iter()
                .any(|other| gap.start < other.end && other.start < gap.end)
        })
    }

    /// Whether some part of it is straight above or below the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        other.left < self.right && self.left < other.right
    }

    /// Whether their type is nearly the same size.
    pub fn is_sized_like(&self, other: &Self) -> bool {
        (self.size - other.size).abs() < 0.06 * self.size
    }

    /// Whether it ends as a sentence does.
    pub fn is_finished(&self) -> bool {
        ends_like_a_sentence(&self.text)
    }

    /// Whether it opens with a bullet.
    pub fn is_bulleted(&self) -> bool {
        self.text.starts_with("• ")
    }

    /// Whether it opens with a bullet or a list's label.
    pub fn opens_an_item(&self) -> bool {
        self.is_bulleted() || opens_with_label(&self.text)
    }

    /// As in `1The log`, which is all that text recognition leaves of a footnote's type.
    pub fn opens_with_a_glued_number(&self) -> bool {
        let word = self.text.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut letters = word.chars();
        word.len() < self.text.len()
            && letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
    }

    /// Whether it opens with a small letter that is no label.
    pub fn opens_mid_sentence(&self) -> bool {
        self.text.starts_with(char::is_lowercase) && !self.opens_an_item()
    }

    /// In ems.
    pub fn step_to(&self, next: &Self) -> f32 {
        (next.baseline - self.baseline) / self.size
    }
}

/// Justification leaves the same gap after every word.
fn column_gaps(runs: &Row) -> Vec<Range<f32>> {
    let gaps: Vec<_> = rows::gaps(runs, NARROWEST_COLUMN_GAP).collect();
    let width = |gap: &Range<f32>| gap.end - gap.start;
    let are_even = gaps.len() > 1
        && gaps
            .array_windows()
            .all(|[gap, next]| (width(gap) / width(next) - 1.0).abs() < 0.02);
    let are_words = runs
        .iter()
        .all(|run| !run.text.trim().contains(' ') && run.text.contains(char::is_alphabetic));
    if are_even && are_words {
        Vec::new()
    } else {
        gaps
    }
}

/// Without ligatures, so that a word is always spelt the same. NFKC would also flatten powers.
fn normalised(text: &str) -> String {
    let spelt = |c: char| {
        if matches!(c, 'ﬀ'..='ﬆ') {
            c.nfkc().collect()
        } else {
            c.to_string()
        }
    };
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .map(spelt)
        .collect()
}
