//! Runs that share a baseline.

use unicode_normalization::UnicodeNormalization;
use unshuffle_engine::text::{ends_like_a_sentence, opens_with_label};

use super::{quantile, runs::Run};
use crate::notation;

/// In ems.
const NARROWEST_COLUMN_GAP: f32 = 1.5;
const WIDEST_TAB: f32 = 7.0;
/// Browsers draw a positioned word after the rest of its page.
const MOST_LINES_BACK: usize = 100;
/// Word's are in the private use area of a symbol font.
const BULLETS: [char; 10] = [
    '•', '◦', '▪', '‣', '●', '○', '■', '\u{f0b7}', '\u{f0a7}', '\u{f0d8}',
];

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
    /// It opens with a raised mark, which is not in the text.
    pub is_marked: bool,
}

pub fn of(mut runs: Vec<Run>, page: usize) -> Vec<Line> {
    drop_line_numbers(&mut runs);
    let lines = rows(runs).into_iter().map(|row| Line::of(row, page));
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
    lines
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

struct Row {
    runs: Vec<Run>,
    longest: usize,
    left: f32,
    right: f32,
}

impl Row {
    fn is_level_with(&self, run: &Run) -> bool {
        let longest = &self.runs[self.longest];
        (longest.baseline - run.baseline).abs() < 0.6 * longest.size.max(run.size)
            && run.right > self.left - run.size
    }

    fn push(&mut self, run: Run) {
        if run.text.len() > self.runs[self.longest].text.len() {
            self.longest = self.runs.len();
        }
        (self.left, self.right) = (self.left.min(run.left), self.right.max(run.right));
        self.runs.push(run);
    }
}

fn rows(runs: Vec<Run>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for run in runs {
        // Beyond the end of an earlier row lies the next column.
        let takes = |(back, row): &(usize, &mut Row)| {
            row.is_level_with(&run) && (*back == 0 || run.left < row.right + 0.4 * run.size)
        };
        match rows
            .iter_mut()
            .rev()
            .take(MOST_LINES_BACK)
            .enumerate()
            .find(takes)
        {
            Some((_, row)) => row.push(run),
            None => rows.push(Row {
                longest: 0,
                left: run.left,
                right: run.right,
                runs: vec![run],
            }),
        }
    }
    rows
}

impl Line {
    fn of(
        Row {
            mut runs,
            left,
            right,
            ..
        }: Row,
        page: usize,
    ) -> Self {
        runs.sort_by(|a, b| a.left.total_cmp(&b.left));
        runs.dedup_by(|run, earlier| run.overprints(earlier));
        let size =
            quantile(0.85, runs.iter().map(|run| (run.size, run.text.len()))).unwrap_or_default();
        let baseline = runs
            .iter()
            .find(|run| run.size == size)
            .map_or(0.0, |run| run.baseline);
        let is_raised = |run: &Run| run.size < 0.9 * size && baseline - run.baseline > 0.15 * size;
        let (mut text, mut is_tabular) = (String::new(), false);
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
            left,
            right,
            page,
            baseline,
            size,
            is_bold: runs.iter().all(|run| run.is_bold || is_raised(run)),
            is_tabular,
            is_marked: runs.first().is_some_and(is_raised),
        }
    }

    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn is_sized_like(&self, other: &Self) -> bool {
        (self.size - other.size).abs() < 0.06 * self.size
    }

    pub fn is_finished(&self) -> bool {
        ends_like_a_sentence(&self.text)
    }

    pub fn is_bulleted(&self) -> bool {
        self.text.starts_with("• ")
    }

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

    pub fn opens_mid_sentence(&self) -> bool {
        self.text.starts_with(char::is_lowercase) && !self.opens_an_item()
    }

    /// In ems.
    pub fn step_to(&self, next: &Self) -> f32 {
        (next.baseline - self.baseline) / self.size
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

/// The label of an item, or the name of a speaker.
fn is_lead_in(text: &str) -> bool {
    let text = text.trim();
    text.chars().count() <= 3 || text.ends_with([':', ')']) && text.len() < 20
}
