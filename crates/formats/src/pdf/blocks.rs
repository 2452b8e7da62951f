//! Lines that belong together within one column of one page.

use super::{Page, lines::Line, quantile};

/// What is usual in a document.
pub struct Typesetting {
    pub size: f32,
    pub is_bold: bool,
    /// It is written in sentences, so a line without a full stop is likely to go on.
    pub is_punctuated: bool,
    /// None where no sentence is seen to wrap.
    wrap: Option<Wrap>,
}

#[derive(Clone, Copy)]
struct Wrap {
    /// From baseline to baseline, in ems.
    step: f32,
    width: f32,
}

/// At least one line.
#[derive(Clone, Copy)]
pub struct Block<'a>(pub &'a [Line]);

impl<'a> Block<'a> {
    /// Its top line.
    pub fn first(self) -> &'a Line {
        &self.0[0]
    }

    /// Its bottom line.
    pub fn last(self) -> &'a Line {
        &self.0[self.0.len() - 1]
    }

    /// Whether its paragraph seems to go on in the next column, although a sentence ends with this one.
    pub fn overflows_into(self, next: Self) -> bool {
        let is_indented = next
            .0
            .get(1)
            .is_some_and(|second| is_indented(second, next.first()));
        self.0.len() > 1 && is_full(self.last(), next.first(), right_edge(self.0)) && !is_indented
    }
}

impl Typesetting {
    /// Measures how the document sets its body text.
    pub fn of(pages: &[Page]) -> Self {
        let lines = || pages.iter().flat_map(|page| &page.lines);
        let wrapped = || {
            let pairs = pages.iter().flat_map(|page| page.lines.array_windows());
            pairs.filter(|[line, next]| {
                wraps(line, next) && (0.8..3.0).contains(&line.step_to(next))
            })
        };
        let step = quantile(
            0.5,
            wrapped().map(|[line, next]| (line.step_to(next), line.text.len())),
        );
        let width = quantile(
            0.5,
            wrapped().map(|[line, _]| (line.width(), line.text.len())),
        );
        Self {
            // Above the median, since footnotes can outweigh their text.
            size: quantile(0.6, lines().map(|line| (line.size, line.text.len())))
                .unwrap_or_default(),
            is_bold: 2 * lines().filter(|line| line.is_bold).count() > lines().count() + 1,
            is_punctuated: lines().any(|line| {
                line.is_finished() || line.text.contains(". ") && !line.opens_an_item()
            }),
            wrap: step.zip(width).map(|(step, width)| Wrap { step, width }),
        }
    }

    /// Whether the line's type is smaller than the body's.
    pub fn is_small(&self, line: &Line) -> bool {
        line.size < 0.95 * self.size
    }

    /// Whether the line is about as wide as a column of the body.
    pub fn fills_a_column(&self, line: &Line) -> bool {
        self.wrap
            .map_or(is_long(line), |wrap| line.width() > 0.8 * wrap.width)
    }

    /// Groups a page's lines.
    pub fn blocks<'a>(&self, lines: &'a [Line]) -> Vec<Block<'a>> {
        let mut blocks = Vec::new();
        for stack in lines.chunk_by(|line, next| self.is_right_below(line, next)) {
            let edge = right_edge(stack);
            // Of short sentences that stand one a line, the longest only seems to fill it.
            let is_wrapped = stack
                .array_windows()
                .any(|[line, next]| self.breaks_off(line, next, edge));
            let runs_on = |line: &Line, next: &Line| {
                let is_new = next.opens_an_item()
                    || is_indented(line, next)
                    || next.is_marked && self.is_small(next);
                self.breaks_off(line, next, edge)
                    || is_wrapped && is_full(line, next, edge) && !is_new
            };
            blocks.extend(stack.chunk_by(runs_on).map(Block));
        }
        blocks
    }

    fn is_right_below(&self, line: &Line, next: &Line) -> bool {
        let widest_step = self.wrap.map_or(1.6, |wrap| 1.2 * wrap.step);
        // An address or a command in another type can take up a whole line.
        let is_mid_sentence = !line.is_finished()
            && !line.is_bold
            && self.wrap.is_some()
            && self.fills_a_column(line);
        let is_alike = line.is_sized_like(next) && line.is_bold == next.is_bold;
        (0.5..widest_step).contains(&line.step_to(next))
            && line.overlaps(next)
            && (is_alike || is_mid_sentence && line.size.max(next.size) < 1.06 * self.size)
            && !(line.is_tabular || next.is_tabular || next.opens_with_a_glued_number())
    }

    /// Whether the line stops in the middle of a sentence that the next one takes up.
    fn breaks_off(&self, line: &Line, next: &Line, edge: f32) -> bool {
        let is_title = line.size > 1.1 * self.size;
        let may_wrap = self.is_punctuated && (self.wrap.is_some() || is_long(line));
        let is_next_item = next.is_bulleted()
            || next.opens_an_item() && (line.opens_an_item() || line.text.ends_with(':'));
        !line.is_finished()
            && !is_next_item
            && is_full(line, next, edge)
            && (wraps(line, next) || may_wrap || is_title)
    }
}

fn wraps(line: &Line, next: &Line) -> bool {
    !line.is_finished()
        && line.is_sized_like(next)
        && next.opens_mid_sentence()
        && line.text.contains(' ')
}

fn right_edge(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.right).fold(0.0, f32::max)
}

fn is_long(line: &Line) -> bool {
    line.text.split(' ').count() >= 8
}

/// Whether the next line's first word would not have fitted on this one, with some allowance for wide letters.
fn is_full(line: &Line, next: &Line, edge: f32) -> bool {
    let word = next.text.chars().take_while(|&c| c != ' ').count() + 1;
    let share = word as f32 / next.text.chars().count() as f32;
    line.right + 1.2 * share * next.width() + 0.5 * line.size > edge
}

fn is_indented(line: &Line, next: &Line) -> bool {
    next.left > line.left + 0.5 * line.size && !line.opens_an_item()
}
