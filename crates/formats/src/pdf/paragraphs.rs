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
    last: &'a Line,
    lines: Vec<&'a str>,
}

pub fn prose(blocks: Vec<Block>, typesetting: &Typesetting, hyphenation: &Hyphenation) -> Prose {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for block in blocks {
        let lines = block.0.iter().map(|line| line.text.as_str());
        match interrupted(&mut paragraphs, block, typesetting) {
            Some(paragraph) => {
                paragraph.lines.extend(lines);
                paragraph.last = block.last();
            }
            None => paragraphs.push(Paragraph { first: block.first(), last: block.last(), lines: lines.collect() }),
        }
    }
    let mut prose = Prose::default();
    for paragraph in paragraphs {
        paragraph.write(&hyphenation.unwrap(&paragraph.lines), typesetting, &mut prose);
    }
    prose
}

/// The paragraph that a block takes up in the middle of a sentence.
fn interrupted<'p, 'a>(
    paragraphs: &'p mut [Paragraph<'a>],
    block: Block,
    typesetting: &Typesetting,
) -> Option<&'p mut Paragraph<'a>> {
    let next = block.first();
    if !typesetting.is_punctuated || next.is_tabular || next.opens_an_item() || is_caption(&next.text) {
        return None;
    }
    let is_certain = next.opens_mid_sentence();
    let reads_as_text = block.last().is_finished() || typesetting.fills_a_column(next);
    let mut earlier = paragraphs.iter_mut().rev().take(MOST_BLOCKS_BETWEEN);
    let paragraph = earlier.find(|paragraph| {
        paragraph.is_text_like(next, typesetting) || !is_certain && paragraph.is_heading(typesetting)
    })?;
    let last = paragraph.last;
    // Further down the same column, a capital letter opens a new paragraph.
    let is_further_down = last.page == next.page && last.step_to(next) > 2.5;
    let is_likely = typesetting.fills_a_column(last) && !is_further_down && next.is_bold == last.is_bold;
    let goes_on = !last.is_finished() && !last.text.ends_with(':') && last.is_sized_like(next);
    (goes_on && (is_certain || is_likely && reads_as_text)).then_some(paragraph)
}

impl Paragraph<'_> {
    /// Whether it is running text in the type of that line, and no caption, cell or label.
    fn is_text_like(&self, line: &Line, typesetting: &Typesetting) -> bool {
        let is_long = self.lines.len() > 1 || self.last.is_finished() || typesetting.fills_a_column(self.last);
        is_long && self.last.is_sized_like(line) && !self.last.is_tabular && !is_caption(&self.first.text)
    }

    fn is_heading(&self, typesetting: &Typesetting) -> bool {
        let stands_out = |line: &Line| line.size > 1.12 * typesetting.size || line.is_bold && !typesetting.is_bold;
        stands_out(self.first)
            && stands_out(self.last)
            && self.lines.len() <= LONGEST_HEADING_LINES
            && !self.last.text.ends_with('.')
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
