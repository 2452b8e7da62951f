//! What a PDF's text lacks or may garble, and on which pages.

use pdfboss_text::TextSpan;
use unshuffle_text::{Omission, Pages};

use super::{Page, blocks::Block, lines::Line};

/// What was seen of a page while it was read.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// Some of its contents could not be decoded.
    pub is_damaged: bool,
    /// Its fonts do not name their letters, or it runs right to left.
    pub is_illegible: bool,
    /// The share of it that pictures cover. It is measured only where there is little text.
    pub picture_share: f32,
    pub has_formulas: bool,
    pub has_turned_text: bool,
    /// Its text is an invisible layer over a scan.
    pub is_recognised: bool,
}

/// Takes the blocks that make the text, in the order of their pages.
pub fn omissions(pages: &[Page], blocks: &[Block]) -> Vec<Omission> {
    let blocks_on = |page: usize| {
        let before = |page| blocks.partition_point(|block| block.first().page < page);
        &blocks[before(page)..before(page + 1)]
    };
    let on = |omission: fn(Pages) -> Omission, test: fn(Signs, &[Block]) -> bool| {
        let found = (0..pages.len()).filter(|&page| test(pages[page].signs, blocks_on(page)));
        Pages::of(found.map(|page| page + 1)).map(omission)
    };
    let found = [
        on(Omission::UnreadablePages, |signs, _| {
            signs.is_damaged || signs.is_illegible
        }),
        on(Omission::ScannedPages, is_scanned),
        on(Omission::RecognisedPages, |signs, _| signs.is_recognised),
        on(Omission::Formulas, |signs, _| signs.has_formulas),
        on(Omission::TurnedText, |signs, _| signs.has_turned_text),
        on(Omission::Columns, |_, blocks| is_read_across(blocks)),
        on(Omission::Backwards, |_, blocks| {
            lines(blocks).any(|line| line.text.contains(is_backwards))
        }),
    ];
    found.into_iter().flatten().collect()
}

fn lines<'a>(blocks: &[Block<'a>]) -> impl Iterator<Item = &'a Line> {
    blocks.iter().flat_map(|block| block.0)
}

/// A picture with a caption or a title is an illustration, but a scanner may stamp its name on a full page.
fn is_scanned(signs: Signs, blocks: &[Block]) -> bool {
    let is_stamp = |line: &Line| {
        line.size < 12.5 && !line.is_finished() && !crate::prose::is_caption(&line.text)
    };
    match lines(blocks).collect::<Vec<_>>()[..] {
        _ if signs.is_damaged || signs.is_illegible => false,
        [] => signs.picture_share > 0.25,
        [line] => signs.picture_share > 0.75 && is_stamp(line),
        _ => false,
    }
}

/// Rows that are too wordy for a table are kept, with all their cells in one line.
fn is_read_across(blocks: &[Block]) -> bool {
    let is_wordy_row = |line: &&Line| {
        let words = line
            .text
            .split(' ')
            .filter(|word| word.contains(char::is_alphabetic));
        line.is_tabular && !line.opens_an_item() && words.count() >= 12
    };
    let lines: Vec<_> = lines(blocks).collect();
    lines
        .array_windows::<3>()
        .any(|rows| rows.iter().all(is_wordy_row))
}

/// A variable or two in a sentence come out right, and TeX takes its bullets and daggers from a font for formulas.
pub fn has_formulas(spans: &[TextSpan]) -> bool {
    const FONTS: [&str; 8] = [
        "CMMI", "CMEX", "Math", "MTMI", "MTEX", "txmi", "pxmi", "MT-Extra",
    ];
    const MOST_PLAIN_SYMBOLS: usize = 5;
    let is_in_a_formula = |span: &&TextSpan| FONTS.iter().any(|font| span.font_name.contains(font));
    let symbols = spans
        .iter()
        .filter(is_in_a_formula)
        .flat_map(|span| span.text.chars());
    let has_operator = |span: &TextSpan| {
        span.text.contains(['∑', '∫', '∏'])
            || span.font_name.contains("Symbol") && span.text.contains(['=', '√'])
    };
    symbols.filter(|c| c.is_alphabetic()).count() > MOST_PLAIN_SYMBOLS
        || spans.iter().any(has_operator)
}

/// As against a stamp in the margin, which is short or in small print.
pub fn has_turned_text(spans: &[TextSpan], upright: i32) -> bool {
    const LONGEST_STAMP: usize = 200;
    let turned = spans
        .iter()
        .filter(|span| span.rotate != upright && span.size.abs() > 8.0);
    turned.map(|span| span.text.len()).sum::<usize>() > LONGEST_STAMP
}

/// Whether the text was read off a scan by text recognition.
pub fn is_recognised(spans: &[TextSpan]) -> bool {
    2 * spans.iter().filter(|span| span.invisible).count() > spans.len()
}

/// The share of the characters that cannot be read.
pub fn illegible_share<'a>(lines: impl Iterator<Item = &'a Line>) -> f32 {
    let mut all = 0;
    let mut illegible = 0;
    for c in lines.flat_map(|line| line.text.chars()) {
        all += 1;
        illegible += usize::from(is_unknown(c) || is_backwards(c));
    }
    illegible as f32 / all.max(1) as f32
}

/// A font need not say which letters its glyphs are.
pub fn is_unknown(c: char) -> bool {
    (c.is_control() && c != '\n')
        || matches!(c, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}')
}

/// Hebrew and Arabic are stored from left to right.
fn is_backwards(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
