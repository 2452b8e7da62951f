//! A PDF's text layer. A PDF has no words or paragraphs, so they are told from where its glyphs stand: glyphs make
//! runs, runs make rows and lines, lines make blocks, and the blocks that are no furniture make paragraphs.

mod blocks;
mod doubts;
mod furniture;
mod hyphens;
mod letters;
mod lines;
mod paragraphs;
mod rows;
mod runs;
mod source;
mod spacing;
mod type3;

use pdfboss_core::Document;
use unshuffle_text::{Error, Extracted, FileFault, Omission, Result, limits::MAX_TEXT_BYTES};

use blocks::Typesetting;
use doubts::Signs;
use hyphens::Hyphenation;
use lines::Line;
use source::{Contents, Source};

/// The share of a text's characters that may be unknown symbols.
const MOST_ILLEGIBLE: f32 = 0.1;
/// A page with more bytes of text than this is no scan with a stamp on it.
const LONGEST_STAMP: usize = 300;

#[derive(Default)]
struct Page {
    height: f32,
    lines: Vec<Line>,
    signs: Signs,
}

/// A PDF's prose, and what of the file that lacks.
pub fn read(bytes: &[u8]) -> Result<Extracted> {
    let document = open(bytes)?;
    let pages = pages(&document)?;
    let lines = || pages.iter().flat_map(|page| &page.lines);
    if doubts::illegible_share(lines()) > MOST_ILLEGIBLE {
        return Err(FileFault::Illegible.into());
    }
    let typesetting = Typesetting::of(&pages);
    let hyphenation = Hyphenation::of(lines(), &document.metadata().producer.unwrap_or_default());
    let blocks = furniture::remove(&pages, &typesetting);
    let mut omissions = doubts::omissions(&pages, &blocks);
    let text = paragraphs::prose(blocks, &typesetting, &hyphenation).finish();
    if text.is_empty() {
        return Err(why_empty(&pages).into());
    }
    omissions.extend(
        text.contains(doubts::is_unknown)
            .then_some(Omission::UnknownSymbols),
    );
    Ok(Extracted {
        text: text.replace(doubts::is_unknown, "\u{fffd}"),
        omissions: omissions.into_iter().collect(),
    })
}

fn why_empty(pages: &[Page]) -> FileFault {
    if pages.iter().any(|page| page.signs.is_damaged) {
        FileFault::Damaged
    } else if pages.iter().any(|page| page.signs.is_illegible) {
        FileFault::Illegible
    } else {
        FileFault::NoText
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
    let mut room = MAX_TEXT_BYTES;
    let page = |index| match document.page(index) {
        Ok(page) => read_page(&page, &mut source, &mut room),
        Err(_) => Ok(Page {
            signs: Signs {
                is_damaged: true,
                ..Signs::default()
            },
            ..Page::default()
        }),
    };
    (0..document.flattened_page_count()).map(page).collect()
}

/// Takes the page's text off the `room` that is left for it, in bytes.
fn read_page(page: &pdfboss_core::Page, source: &mut Source, room: &mut usize) -> Result<Page> {
    let Contents { spans, is_damaged } = source.contents(page)?;
    let length = spans.iter().map(|span| span.text.trim().len()).sum();
    *room = room.checked_sub(length).ok_or(Error::TextTooLong)?;
    let turn = runs::main_turn(&spans);
    let mut signs = Signs {
        is_damaged,
        has_formulas: doubts::has_formulas(&spans),
        has_turned_text: doubts::has_turned_text(&spans, turn),
        is_recognised: doubts::is_recognised(&spans),
        ..Signs::default()
    };
    if length <= LONGEST_STAMP {
        signs.picture_share = source.picture_share(page);
    }
    let (runs, height) = runs::upright(spans, turn, page.crop_box);
    let mut lines = lines::of(runs::joined(letters::mended(runs)), page.index);
    signs.is_illegible = doubts::illegible_share(lines.iter()) > 0.5;
    if signs.is_illegible {
        lines.clear();
    }
    Ok(Page {
        height,
        lines,
        signs,
    })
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
