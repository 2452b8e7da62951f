//! A PDF's text layer. A PDF has no words or paragraphs, so they are told from where its glyphs stand: glyphs make
//! runs, runs make lines, lines make blocks, and the blocks that are no furniture make paragraphs.

mod blocks;
mod furniture;
mod hyphens;
mod letters;
mod lines;
mod paragraphs;
mod runs;
mod source;
mod spacing;
mod type3;

use pdfboss_core::Document;
use unshuffle_engine::{Error, FileFault, Result, limits::MAX_TEXT_BYTES};

use blocks::Typesetting;
use hyphens::Hyphenation;
use lines::Line;
use source::Source;

struct Page {
    height: f32,
    lines: Vec<Line>,
}

pub fn read(bytes: &[u8]) -> Result<String> {
    let document = open(bytes)?;
    let pages = pages(&document)?;
    let lines = || pages.iter().flat_map(|page| &page.lines);
    check_legible(lines())?;
    let typesetting = Typesetting::of(&pages);
    let hyphenation = Hyphenation::of(lines(), &document.metadata().producer.unwrap_or_default());
    let blocks = furniture::remove(&pages, &typesetting);
    match paragraphs::prose(blocks, &typesetting, &hyphenation).finish() {
        // Scanners stamp their name or a page number on the pictures.
        text if text.is_empty() => Err(FileFault::NoText.into()),
        text => Ok(text),
    }
}

fn open(bytes: &[u8]) -> Result<Document, FileFault> {
    // The parser would rebuild what it can of a download that broke off, and say nothing of the rest.
    if !is_complete(bytes) {
        return Err(FileFault::Damaged);
    }
    match Document::load(bytes.to_vec()) {
        Ok(document) if document.flattened_page_count() > 0 => Ok(document),
        Err(pdfboss_core::Error::Encrypted) => Err(FileFault::Encrypted),
        _ => Err(FileFault::Damaged),
    }
}

fn is_complete(bytes: &[u8]) -> bool {
    let end = bytes
        .iter()
        .rposition(|&byte| byte > b' ')
        .map_or(0, |last| last + 1);
    bytes[end.saturating_sub(1024)..end]
        .array_windows()
        .any(|mark| mark == b"%%EOF")
}

fn pages(document: &Document) -> Result<Vec<Page>> {
    let mut source = Source::new(document);
    let mut length = 0;
    let page = |index| {
        let page = document.page(index).map_err(|_| FileFault::Damaged)?;
        let spans = source.spans(&page)?;
        length += spans
            .iter()
            .map(|span| span.text.trim().len())
            .sum::<usize>();
        if length > MAX_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let (runs, height) = runs::upright(spans, page.crop_box);
        Ok(Page {
            height,
            lines: lines::of(runs::joined(letters::mended(runs)), index),
        })
    };
    (0..document.flattened_page_count()).map(page).collect()
}

/// A font need not say which letters its glyphs are, and Hebrew and Arabic are stored backwards. A few unknown symbols
/// are usual, and stay visible as `�`.
fn check_legible<'a>(lines: impl Iterator<Item = &'a Line>) -> Result<(), FileFault> {
    let (mut all, mut illegible) = (0, 0);
    for c in lines.flat_map(|line| line.text.chars()) {
        let is_unknown =
            c.is_control() || matches!(c, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}');
        let is_backwards =
            matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        all += 1;
        illegible += usize::from(is_unknown || is_backwards);
    }
    if 10 * illegible > all {
        Err(FileFault::Illegible)
    } else {
        Ok(())
    }
}

/// The value that a share of the weight lies below.
fn quantile(share: f32, weighted: impl Iterator<Item = (f32, usize)>) -> Option<f32> {
    let mut weighted: Vec<_> = weighted.collect();
    weighted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let rank = share * weighted.iter().map(|(_, weight)| weight).sum::<usize>() as f32;
    let mut below = 0;
    weighted.into_iter().find_map(|(value, weight)| {
        below += weight;
        (below as f32 > rank).then_some(value)
    })
}
