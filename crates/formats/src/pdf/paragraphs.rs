//! Carries a sentence on across columns, pages and figures, and tells what each paragraph is.

use super::{
    blocks::{Block, Typesetting},
    hyphens::Hyphenation,
    lines::Line,
};
use crate::prose::{Kind, Prose, is_caption};

/// A page of tables can stand in the middle of a sentence.
const MOST_BLOCKS_BETWEEN: usize = 100;
const LONGEST_HEADING_LINES: usize = 3;

struct Paragraph<'a> {
    first: &'a Line,
    end: Block<'a>,
    lines: Vec<&'a str>,
}

pub fn prose(blocks: Vec<Block>, typesetting: &Typesetting, hyphenation: &Hyphenation) -> Prose {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for block in blocks {
        let (next, lines) = (block.first(), block.0.iter().map(|line| line.text.as_str()));
        // A heading may be that of a box, but only a sentence that plainly goes on is carried past it.
        let latest = paragraphs.iter_mut().rev().take(MOST_BLOCKS_BETWEEN).find(|paragraph| {
            paragraph.is_text_like(next, typesetting) || paragraph.is_heading(typesetting) && !next.opens_mid_sentence()
        });
        match latest.filter(|paragraph| goes_on(paragraph.end, block, typesetting)) {
            Some(paragraph) => {
                paragraph.lines.extend(lines);
                paragraph.end = block;
            }
            None => paragraphs.push(Paragraph { first: next, end: block, lines: lines.collect() }),
        }
    }
    let mut prose = Prose::default();
    for paragraph in paragraphs {
        paragraph.write(&hyphenation.unwrap(&paragraph.lines), typesetting, &mut prose);
    }
    prose
}

fn goes_on(end: Block, block: Block, typesetting: &Typesetting) -> bool {
    let (last, next) = (end.last(), block.first());
    let stands_alone = next.is_tabular || next.opens_an_item() || is_caption(&next.text);
    if !typesetting.is_punctuated || stands_alone || !last.is_sized_like(next) {
        return false;
    }
    let is_text = next.is_bold == last.is_bold && (block.last().is_finished() || typesetting.fills_a_column(next));
    let is_next_column = last.page < next.page || last.right < next.left;
    if last.is_finished() || last.text.ends_with(':') {
        is_text && is_next_column && end.overflows_into(block)
    } else {
        let is_near = is_next_column || last.step_to(next) < 2.5;
        next.opens_mid_sentence() || is_text && is_near && typesetting.fills_a_column(last)
    }
}

impl Paragraph<'_> {
    /// Whether it is running text in the type of that line, and no caption, cell or label.
    fn is_text_like(&self, line: &Line, typesetting: &Typesetting) -> bool {
        let last = self.end.last();
        let is_long = self.lines.len() > 1 || last.is_finished() || typesetting.fills_a_column(last);
        is_long && last.is_sized_like(line) && !last.is_tabular && !is_caption(&self.first.text)
    }

    fn is_heading(&self, typesetting: &Typesetting) -> bool {
        let stands_out = |line: &Line| line.size > 1.12 * typesetting.size || line.is_bold && !typesetting.is_bold;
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
            prose.end(if self.is_heading(typesetting) { Kind::Heading } else { Kind::Paragraph });
        }
    }
}
