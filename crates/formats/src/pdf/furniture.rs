//! What a page carries around its text: running heads and feet, page numbers and footnotes.

use std::collections::HashMap;

use super::{
    Page,
    blocks::{Block, Typesetting},
    lines::Line,
};

/// The share of the height at either end of a page where text hardly ever stands.
const MARGIN: f32 = 0.075;

/// The blocks of all pages, without their furniture.
pub fn remove<'a>(pages: &'a [Page], typesetting: &Typesetting) -> Vec<Block<'a>> {
    let mut wordings = HashMap::<String, usize>::new();
    for line in pages.iter().flat_map(outermost) {
        *wordings.entry(wording(line)).or_default() += 1;
    }
    let mut kept = Vec::new();
    let mut note_goes_on = false;
    for page in pages {
        let outermost = outermost(page);
        let is_running = |block: &Block| {
            let line = block.first();
            let signs = [
                !(MARGIN..1.0 - MARGIN).contains(&(line.baseline / page.height)),
                wordings.get(&wording(line)).is_some_and(|&count| count > 1),
                typesetting.is_small(line),
                line.is_tabular && !line.opens_an_item(),
                is_numbered(line),
            ];
            block.0.len() <= 2
                && block.0.iter().any(|line| outermost.iter().any(|outer| std::ptr::eq(*outer, line)))
                && (is_page_number(line) || signs.into_iter().filter(|&sign| sign).count() > 1)
        };
        let mut blocks = typesetting.blocks(&page.lines);
        // A footnote is small, and at the foot too.
        blocks.retain(|block| opens_a_note(block.first(), typesetting) || !is_running(block));
        note_goes_on = drop_notes(&mut blocks, typesetting, note_goes_on);
        kept.extend(blocks);
    }
    kept
}

/// The lines that are highest or lowest on a page, unless they are all that it has.
fn outermost(page: &Page) -> Vec<&Line> {
    const MOST_SIDE_BY_SIDE: usize = 8;
    let baselines = || page.lines.iter().map(|line| line.baseline);
    let (top, bottom) = (baselines().fold(f32::MAX, f32::min), baselines().fold(f32::MIN, f32::max));
    let is_outermost = |line: &&Line| line.baseline < top + 0.5 * line.size || line.baseline > bottom - 0.5 * line.size;
    page.lines.iter().filter(is_outermost).take(MOST_SIDE_BY_SIDE).collect()
}

/// What stays the same from page to page.
fn wording(line: &Line) -> String {
    line.text.matches(char::is_alphabetic).collect()
}

fn is_number(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit()) || word.chars().all(|c| "ivx".contains(c))
}

fn is_numbered(line: &Line) -> bool {
    [line.text.split(' ').next(), line.text.rsplit(' ').next()].into_iter().flatten().any(is_number)
}

/// As in `Page 1 of 3`, `– 2 –` and `iv`.
fn is_page_number(line: &Line) -> bool {
    const WORDS: [&str; 10] = ["page", "p", "of", "seite", "s", "von", "sur", "página", "pág", "de"];
    let text = line.text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    !line.is_finished() && words.all(|word| is_number(word) || WORDS.contains(&word))
}

/// Small print that opens with a raised mark, or with a number that is not written as a list's.
fn opens_a_note(line: &Line, typesetting: &Typesetting) -> bool {
    let is_typed = line.text.starts_with(|c: char| c.is_ascii_digit() || "*∗†‡¹²³⁴⁵⁶⁷⁸⁹".contains(c));
    typesetting.is_small(line)
        && (line.is_marked || is_typed && (!line.opens_an_item() || line.size < 0.85 * typesetting.size))
}

/// Drops the small print at the foot of each column if there is a note in it, and tells whether the last breaks off.
fn drop_notes(blocks: &mut Vec<Block>, typesetting: &Typesetting, note_goes_on: bool) -> bool {
    let text = blocks.iter().map(|block| block.last()).filter(|line| !typesetting.is_small(line));
    let mut text: Vec<_> = text.collect();
    text.sort_by(|a, b| b.baseline.total_cmp(&a.baseline));
    let is_at_the_foot = |block: &Block| {
        let line = block.first();
        let lowest = text.iter().take(50).find(|above| above.left < line.right && line.left < above.right + line.size);
        typesetting.is_small(line) && lowest.or(text.last()).is_some_and(|above| above.baseline < line.baseline)
    };
    let foot = || blocks.iter().filter(|block| is_at_the_foot(block));
    if !note_goes_on && !foot().any(|block| opens_a_note(block.first(), typesetting)) {
        return false;
    }
    let breaks_off =
        foot().next_back().is_some_and(|note| !note.last().is_finished() && typesetting.fills_a_column(note.last()));
    blocks.retain(|block| !is_at_the_foot(block));
    breaks_off
}
