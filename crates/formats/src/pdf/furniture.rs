//! What a page carries around its text: running heads and feet, page numbers and footnotes.

use std::{collections::HashMap, ptr};

use super::{
    Page,
    blocks::{Block, Typesetting},
    lines::Line,
};

/// The share of the height at either end of a page where text hardly ever stands.
const MARGIN: f32 = 0.075;

/// The blocks of all pages, without their furniture.
pub fn remove<'a>(pages: &'a [Page], typesetting: &Typesetting) -> Vec<Block<'a>> {
    let mut wordings = HashMap::<_, usize>::new();
    for line in pages.iter().flat_map(outermost) {
        *wordings.entry(wording(line)).or_default() += 1;
    }
    let mut places = HashMap::<_, usize>::new();
    for line in pages.iter().flat_map(margins).flatten() {
        *places.entry(place(line)).or_default() += 1;
    }
    let mut kept = Vec::new();
    let mut note_goes_on = false;
    for page in pages {
        let outermost = outermost(page);
        let is_outermost = |line: &Line| outermost.iter().any(|outer| ptr::eq(*outer, line));
        let is_repeated =
            |line: &Line| wordings.get(&wording(line)).is_some_and(|&count| count > 1);
        let is_label = |line: &Line| !line.is_finished() && !typesetting.fills_a_column(line);
        let recurs = |line: &&Line| is_page_number(line) || places[&place(line)] > 1;
        let running: Vec<_> = margins(page)
            .into_iter()
            .filter(|lines| !is_paragraph(lines, typesetting))
            .filter(|lines| lines.iter().all(recurs) || is_a_foot(lines, page, typesetting))
            .flatten()
            .collect();
        // These are sure signs, even where no gap sets the line off.
        let is_running = |line: &Line| {
            running.iter().any(|known| ptr::eq(*known, line))
                || is_outermost(line)
                    && (is_page_number(line) || is_label(line) && is_repeated(line))
        };
        let seems_running = |block: &Block| {
            let line = block.first();
            let depth = line.baseline / page.height;
            let signs = || {
                [
                    !(MARGIN..1.0 - MARGIN).contains(&depth),
                    typesetting.is_small(line),
                    line.is_tabular && !line.opens_an_item(),
                    is_repeated(line),
                    is_numbered(line) && (is_label(line) || line.is_tabular),
                    is_remote(*block, page),
                ]
            };
            // A footnote is small and low too, but it may go on overleaf.
            let is_note = depth > 0.5 && opens_a_note(line, typesetting);
            let is_at_an_edge = block.0.len() <= 2 && block.0.iter().any(is_outermost);
            is_at_an_edge && !is_note && signs().into_iter().filter(|&sign| sign).count() > 1
        };
        let blocks = page
            .lines
            .split(is_running)
            .flat_map(|lines| typesetting.blocks(lines));
        let mut blocks = blocks.filter(|block| !seems_running(block)).collect();
        note_goes_on = drop_notes(&mut blocks, typesetting, note_goes_on);
        kept.extend(blocks);
    }
    kept
}

/// The lines that are highest or lowest on a page.
fn outermost(page: &Page) -> Vec<&Line> {
    const MOST_SIDE_BY_SIDE: usize = 8;
    let baselines = || page.lines.iter().map(|line| line.baseline);
    let top = baselines().fold(f32::MAX, f32::min);
    let bottom = baselines().fold(f32::MIN, f32::max);
    let is_outermost = |line: &&Line| {
        line.baseline < top + 0.5 * line.size || line.baseline > bottom - 0.5 * line.size
    };
    page.lines
        .iter()
        .filter(is_outermost)
        .take(MOST_SIDE_BY_SIDE)
        .collect()
}

/// The groups of two or more lines that stand apart in the top or the bottom margin, as a tall head or foot does.
fn margins(page: &Page) -> Vec<Vec<&Line>> {
    const MOST_LINES: usize = 6;
    /// As a share of the page's height.
    const DEEPEST: f32 = 0.125;
    let mut lines: Vec<_> = page.lines.iter().collect();
    lines.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let groups: Vec<_> = lines
        .chunk_by(|line, next| line.step_to(next) < 1.8)
        .collect();
    let [top, .., bottom] = groups[..] else {
        return Vec::new();
    };
    let is_in_a_margin =
        |line: &&Line| !(DEEPEST..1.0 - DEEPEST).contains(&(line.baseline / page.height));
    [top, bottom]
        .into_iter()
        .filter(|lines| (2..=MOST_LINES).contains(&lines.len()) && lines.iter().all(is_in_a_margin))
        .map(<[_]>::to_vec)
        .collect()
}

fn is_paragraph(lines: &[&Line], typesetting: &Typesetting) -> bool {
    lines
        .iter()
        .any(|line| line.opens_mid_sentence() && !typesetting.is_small(line))
}

/// Labels in the bottom margin are a foot if they have a page number or stand below footnotes, even on a single page.
fn is_a_foot(lines: &[&Line], page: &Page, typesetting: &Typesetting) -> bool {
    let is_label = |line: &&Line| {
        line.baseline > 0.5 * page.height
            && !line.is_finished()
            && !line.opens_an_item()
            && !opens_a_note(line, typesetting)
    };
    let has_a_number = |line: &&Line| {
        is_page_number(line) || line.is_tabular && line.text.split(' ').any(is_number)
    };
    let higher = page
        .lines
        .iter()
        .filter(|line| line.baseline < lines[0].baseline);
    let above = higher.max_by(|a, b| a.baseline.total_cmp(&b.baseline));
    lines.iter().all(is_label)
        && (lines.iter().any(has_a_number)
            || above.is_some_and(|line| opens_a_note(line, typesetting)))
}

fn place(line: &Line) -> ((String, i32), i32) {
    (wording(line), line.baseline.round() as i32)
}

/// Whether the page has other lines, and all of them far away.
fn is_remote(block: Block, page: &Page) -> bool {
    let is_near =
        |line: &&Line| block.first().step_to(line) > -4.0 && block.last().step_to(line) < 4.0;
    page.lines.len() > block.0.len() && page.lines.iter().filter(is_near).count() == block.0.len()
}

/// What stays the same from page to page. The size tells a title from the running head that repeats it.
fn wording(line: &Line) -> (String, i32) {
    (
        line.text.matches(char::is_alphabetic).collect(),
        line.size.round() as i32,
    )
}

fn is_number(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit()) || word.chars().all(|c| "ivx".contains(c))
}

fn is_numbered(line: &Line) -> bool {
    [line.text.split(' ').next(), line.text.rsplit(' ').next()]
        .into_iter()
        .flatten()
        .any(is_number)
}

/// As in `Page 1 of 3`, `– 2 –` and `iv`.
fn is_page_number(line: &Line) -> bool {
    const WORDS: [&str; 10] = [
        "page", "p", "of", "seite", "s", "von", "sur", "página", "pág", "de",
    ];
    let text = line.text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    !line.is_finished() && words.all(|word| is_number(word) || WORDS.contains(&word))
}

/// Small print that opens with a raised mark, or with a number that is not written as a list's.
fn opens_a_note(line: &Line, typesetting: &Typesetting) -> bool {
    let is_typed = line
        .text
        .starts_with(|c: char| c.is_ascii_digit() || "*∗†‡¹²³⁴⁵⁶⁷⁸⁹".contains(c));
    typesetting.is_small(line)
        && (line.is_marked
            || is_typed && (!line.opens_an_item() || line.size < 0.85 * typesetting.size))
}

/// Drops the small print at the foot of each column if there is a note in it, and tells whether the last breaks off.
fn drop_notes(blocks: &mut Vec<Block>, typesetting: &Typesetting, note_goes_on: bool) -> bool {
    const MOST_BLOCKS_ABOVE: usize = 100;
    let mut text: Vec<_> = blocks
        .iter()
        .map(|block| block.last())
        .filter(|line| !typesetting.is_small(line))
        .collect();
    text.sort_by(|a, b| b.baseline.total_cmp(&a.baseline));
    text.truncate(MOST_BLOCKS_ABOVE);
    let is_at_the_foot = |block: &Block| {
        let line = block.first();
        let lowest = text
            .iter()
            .find(|above| above.left < line.right && line.left < above.right + line.size);
        typesetting.is_small(line)
            && lowest
                .or(text.last())
                .is_some_and(|above| above.baseline < line.baseline)
    };
    let foot = || blocks.iter().filter(|block| is_at_the_foot(block));
    if !note_goes_on && !foot().any(|block| opens_a_note(block.first(), typesetting)) {
        return false;
    }
    let breaks_off = foot()
        .next_back()
        .is_some_and(|note| !note.last().is_finished() && typesetting.fills_a_column(note.last()));
    blocks.retain(|block| !is_at_the_foot(block));
    breaks_off
}
