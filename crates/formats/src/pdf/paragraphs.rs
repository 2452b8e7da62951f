//! Carries a sentence on across columns, pages and figures, and tells what each paragraph is.

use super::{
    blocks::{Block, Typesetting},
    hyphens::Hyphenation,
    lines::Line,
};
use crate::prose::{Kind, Prose, is_caption};

/// A page of tables can stand in the middle of a sentence.
const MOST_BLOCKS_BETWEEN: usize = 100;
const MOST_NOTES_BETWEEN: usize = 4;
const LONGEST_HEADING_LINES: usize = 3;

struct Paragraph<'a> {
    first: &'a Line,
    end: Block<'a>,
    lines: Vec<&'a str>,
}

/// Joins the document's blocks into paragraphs.
pub fn prose(blocks: Vec<Block>, typesetting: &Typesetting, hyphenation: &Hyphenation) -> Prose {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for block in blocks {
        let next = block.first();
        let lines = block.0.iter().map(|line| line.text.as_str());
        let latest = latest_before(next, &mut paragraphs, typesetting);
        match latest.filter(|paragraph| goes_on(paragraph.end, block, typesetting)) {
            Some(paragraph) => {
                paragraph.lines.extend(lines);
                paragraph.end = block;
            }
            None => paragraphs.push(Paragraph {
                first: next,
                end: block,
                lines: lines.collect(),
            }),
        }
    }
    let mut prose = Prose::default();
    for paragraph in paragraphs {
        paragraph.write(&hyphenation.join(&paragraph.lines), typesetting, &mut prose);
    }
    prose
}

/// The paragraph that a line may belong to. One that plainly goes on is carried past more than one that only may.
fn latest_before<'p, 'a>(
    line: &Line,
    paragraphs: &'p mut [Paragraph<'a>],
    typesetting: &Typesetting,
) -> Option<&'p mut Paragraph<'a>> {
    let recent = || {
        paragraphs
            .iter()
            .enumerate()
            .rev()
            .take(MOST_BLOCKS_BETWEEN)
    };
    let mut text = recent().filter(|(_, paragraph)| {
        paragraph.is_text_like(line, typesetting)
            || paragraph.is_heading(typesetting) && !line.opens_mid_sentence()
    });
    // Notes and boxes in the type of the text can only be told by the sentence that they interrupt.
    let interrupted = text
        .clone()
        .take(MOST_NOTES_BETWEEN + 1)
        .find(|(_, paragraph)| {
            let last = paragraph.end.last();
            line.opens_mid_sentence()
                && !last.is_finished()
                && typesetting.fills_a_column(last)
                && last.page < line.page
        });
    // A side caption may be drawn between two lines of a paragraph.
    let right_above = text
        .clone()
        .take(MOST_NOTES_BETWEEN + 1)
        .find(|(_, paragraph)| {
            let last = paragraph.end.last();
            last.page == line.page
                && last.overlaps(line)
                && (0.5..1.6).contains(&last.step_to(line))
        });
    let nearest = text
        .next()
        .filter(|(_, paragraph)| interrupted.is_none() || paragraph.end.last().page == line.page);
    let (index, _) = right_above.or(nearest).or(interrupted)?;
    paragraphs.get_mut(index)
}

fn goes_on(end: Block, block: Block, typesetting: &Typesetting) -> bool {
    let last = end.last();
    let next = block.first();
    let stands_alone = next.is_tabular
        || next.opens_an_item()
        || next.opens_with_a_glued_number()
        || is_caption(&next.text);
    if !typesetting.is_punctuated || stands_alone || !last.is_sized_like(next) {
        return false;
    }
    let is_text = next.is_bold == last.is_bold
        && (block.last().is_finished() || typesetting.fills_a_column(next));
    let is_next_column =
        last.page < next.page || last.right < next.left && last.step_to(next) < 0.5;
    if last.is_finished() || last.text.ends_with(':') {
        is_text && is_next_column && end.overflows_into(block)
    } else {
        let is_near = is_next_column || last.step_to(next) < 2.5 && last.overlaps(next);
        next.opens_mid_sentence() || is_text && is_near && typesetting.fills_a_column(last)
    }
}

impl Paragraph<'_> {
    /// Whether it is running text in the type of that line, and no caption, cell or label.
    fn is_text_like(&self, line: &Line, typesetting: &Typesetting) -> bool {
        let last = self.end.last();
        let is_long =
            self.lines.len() > 1 || last.is_finished() || typesetting.fills_a_column(last);
        is_long && last.is_sized_like(line) && !last.is_tabular && !is_caption(&self.first.text)
    }

    fn is_heading(&self, typesetting: &Typesetting) -> bool {
        let stands_out = |line: &Line| {
            line.size > 1.12 * typesetting.size || line.is_bold && !typesetting.is_bold
        };
        stands_out(self.first)
            && stands_out(self.end.last())
            && self.lines.len() <= LONGEST_HEADING_LINES
            && !self.end.last().text.ends_with('.')
            && !self.first.is_tabular
    }

    fn write(&self, text: &str, typesetting: &Typesetting, prose: &mut Prose) {
        if self.first.is_bulleted() {
            prose.push(text.trim_start_matches('•'), false);
            prose.end(Kind::Item);
        } else if self.first.is_tabular && !self.first.opens_an_item() {
            let mut row = Prose::default();
            row.push(text, false);
            row.end(Kind::Paragraph);
            prose.inset(row);
        } else {
            // Type does not always show a heading, so all that is short and no sentence may be one. The options and the
            // answer of an exam question are not.
            prose.push(text, !self.first.opens_an_item() && !text.contains(": "));
            prose.end(if self.is_heading(typesetting) {
                Kind::Heading
            } else {
                Kind::Paragraph
            });
        }
    }
}
