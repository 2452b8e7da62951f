//! Runs that stand level with each other, and the gutters that part them.

use std::ops::Range;

use unshuffle_text::{ends_like_a_sentence, opens_with_label};

use super::runs::Run;
use crate::prose::is_caption;

/// Browsers draw a positioned word after the rest of its page.
const MOST_ROWS_BACK: usize = 100;
/// In ems.
const NARROWEST_GUTTER: f32 = 0.9;
const MOST_GUTTERS: usize = 3;
const TALLEST_COLUMN_ROWS: usize = 200;

/// At least one run, from left to right.
pub type Row = Vec<Run>;

/// In the order of reading. Where columns, or a text and its side caption, are drawn row by row, all of the left one
/// comes first.
pub fn of(runs: Vec<Run>) -> Vec<Row> {
    let mut rows = level(runs);
    for _ in 0..MOST_GUTTERS {
        part_columns(&mut rows);
    }
    rows
}

/// The stretches of the page between a row's runs that are wider than so many ems.
pub fn gaps(row: &[Run], ems: f32) -> impl Iterator<Item = Range<f32>> {
    row.array_windows()
        .filter(move |[run, next]| run.gap_to(next) > ems)
        .map(|[run, next]| run.right..next.left)
}

/// The label of an item, or the name of a speaker.
pub fn is_lead_in(text: &str) -> bool {
    let text = text.trim();
    text.chars().count() <= 3 || text.ends_with([':', ')']) && text.len() < 20
}

struct Growing {
    runs: Vec<Run>,
    longest: usize,
    left: f32,
    right: f32,
}

impl Growing {
    fn is_level_with(&self, run: &Run) -> bool {
        let longest = &self.runs[self.longest];
        (longest.baseline - run.baseline).abs() < 0.6 * longest.size.max(run.size)
            && run.right > self.left - run.size
    }

    fn push(&mut self, run: Run) {
        if run.text.len() > self.runs[self.longest].text.len() {
            self.longest = self.runs.len();
        }
        self.left = self.left.min(run.left);
        self.right = self.right.max(run.right);
        self.runs.push(run);
    }

    fn into_row(mut self) -> Row {
        self.runs.sort_by(|a, b| a.left.total_cmp(&b.left));
        self.runs.dedup_by(|run, earlier| run.overprints(earlier));
        self.runs
    }
}

fn level(runs: Vec<Run>) -> Vec<Row> {
    let mut rows: Vec<Growing> = Vec::new();
    for run in runs {
        // Beyond the end of an earlier row lies the next column.
        let takes = |(back, row): &(usize, &mut Growing)| {
            row.is_level_with(&run) && (*back == 0 || run.left < row.right + 0.4 * run.size)
        };
        let mut recent = rows.iter_mut().rev().take(MOST_ROWS_BACK).enumerate();
        match recent.find(takes) {
            Some((_, row)) => row.push(run),
            None => rows.push(Growing {
                longest: 0,
                left: run.left,
                right: run.right,
                runs: vec![run],
            }),
        }
    }
    rows.into_iter().map(Growing::into_row).collect()
}

fn part_columns(rows: &mut Vec<Row>) {
    let mut index = 0;
    while index < rows.len() {
        let gutters: Vec<_> = gaps(&rows[index], NARROWEST_GUTTER)
            .take(MOST_GUTTERS)
            .map(|gap| Gutter::through(gap, index, rows))
            .collect();
        let Some(gutter) = gutters.iter().find(|gutter| gutter.parts_text(rows)) else {
            // Each further row of a table would find the same gutters.
            index = gutters
                .iter()
                .map(|gutter| gutter.rows.end)
                .min()
                .unwrap_or(index + 1);
            continue;
        };
        let band = &mut rows[gutter.rows.clone()];
        let right: Vec<_> = band
            .iter_mut()
            .map(|row| row.split_off(gutter.place_in(row)))
            .collect();
        index = gutter.rows.end + right.len();
        rows.splice(gutter.rows.end..gutter.rows.end, right);
        let count = rows.len();
        rows.retain(|row| !row.is_empty());
        index -= count - rows.len();
    }
}

/// An empty strip that runs down through consecutive rows.
struct Gutter {
    across: Range<f32>,
    rows: Range<usize>,
}

impl Gutter {
    /// The tallest one through a gap of the row at `index`.
    fn through(gap: Range<f32>, index: usize, rows: &[Row]) -> Self {
        let mut gutter = Self {
            across: gap,
            rows: index..index + 1,
        };
        let is_near =
            |row: &Row, next: &Row| (next[0].baseline - row[0].baseline).abs() < 4.0 * row[0].size;
        for [row, next] in rows[index..].array_windows().take(TALLEST_COLUMN_ROWS) {
            if !(is_near(row, next) && gutter.narrow_to(next)) {
                break;
            }
            gutter.rows.end += 1;
        }
        for [row, next] in rows[..=index]
            .array_windows()
            .rev()
            .take(TALLEST_COLUMN_ROWS)
        {
            if !(is_near(row, next) && gutter.narrow_to(row)) {
                break;
            }
            gutter.rows.start -= 1;
        }
        gutter
    }

    /// Unless the row leaves too little of it.
    fn narrow_to(&mut self, row: &Row) -> bool {
        let mut clear = self.across.clone();
        for run in row {
            if run.left - clear.start < clear.end - run.right {
                clear.start = clear.start.max(run.right);
            } else {
                clear.end = clear.end.min(run.left);
            }
        }
        let is_wide = clear.end - clear.start > NARROWEST_GUTTER * row[0].size;
        if is_wide {
            self.across = clear;
        }
        is_wide
    }

    /// How many of a row's runs are to its left.
    fn place_in(&self, row: &Row) -> usize {
        row.partition_point(|run| run.left < self.across.start)
    }

    /// Whether a row has running text on one side, and on the other something that is no part of it.
    /// The rows of a table, a list or a dialogue are read across.
    fn parts_text(&self, rows: &[Row]) -> bool {
        let (left, right): (Vec<_>, Vec<_>) = rows[self.rows.clone()]
            .iter()
            .map(|row| row.split_at(self.place_in(row)))
            .map(|(left, right)| (Cell::of(left), Cell::of(right)))
            .unzip();
        let sides = [Side::of(left), Side::of(right)];
        (0..self.rows.len()).any(|row| {
            let [Some(left), Some(right)] = sides.each_ref().map(|side| side.cells[row].as_ref())
            else {
                return false;
            };
            if is_lead_in(&left.text) || is_lead_in(&right.text) || opens_with_label(&right.text) {
                return false;
            }
            let are_unlike = (left.size / right.size).ln().abs() > 0.08
                || is_caption(&left.text)
                || is_caption(&right.text);
            sides
                .iter()
                .any(|side| side.wraps_into(row) || are_unlike && side.is_text_at(row))
                || sides[0].wraps_from(row)
        })
    }
}

/// What a row has on one side of a gutter.
struct Cell {
    text: String,
    size: f32,
}

impl Cell {
    fn of(runs: &[Run]) -> Option<Self> {
        let longest = runs.iter().max_by_key(|run| run.text.len())?;
        let words: Vec<_> = runs.iter().map(|run| run.text.trim()).collect();
        Some(Self {
            text: words.join(" "),
            size: longest.size,
        })
    }

    fn is_long(&self) -> bool {
        self.text.split(' ').count() >= 4
    }

    fn breaks_off(&self) -> bool {
        self.is_long() && !ends_like_a_sentence(&self.text)
    }

    fn wraps_into(&self, next: &Self) -> bool {
        self.breaks_off()
            && next.text.starts_with(char::is_lowercase)
            && !opens_with_label(&next.text)
    }
}

/// The cells on one side of a gutter, one for each row.
struct Side {
    cells: Vec<Option<Cell>>,
    has_sentences: bool,
}

impl Side {
    fn of(cells: Vec<Option<Cell>>) -> Self {
        let has_stop = |cell: &Cell| ends_like_a_sentence(&cell.text) || cell.text.contains(". ");
        Self {
            has_sentences: cells.iter().flatten().any(has_stop),
            cells,
        }
    }

    fn wraps_into(&self, row: usize) -> bool {
        let mut upwards = self.cells[..=row].iter().rev().flatten();
        let pair = upwards.next().zip(upwards.next());
        // A line may open with a name, and then only the next one shows that it is amid a paragraph.
        let wraps = |(cell, above): (&Cell, &Cell)| {
            above.wraps_into(cell) || above.breaks_off() && self.wraps_from(row)
        };
        self.has_sentences && pair.is_some_and(wraps)
    }

    fn wraps_from(&self, row: usize) -> bool {
        let mut downwards = self.cells[row..].iter().flatten();
        let pair = downwards.next().zip(downwards.next());
        self.has_sentences && pair.is_some_and(|(cell, below)| cell.wraps_into(below))
    }

    fn is_text_at(&self, row: usize) -> bool {
        self.has_sentences && self.cells[row].as_ref().is_some_and(Cell::is_long)
    }
}
