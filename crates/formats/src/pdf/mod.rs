//! A PDF's text layer. A PDF has no words or paragraphs, so they are told from where its glyphs stand.

mod furniture;
mod lines;
mod paragraphs;
mod runs;

use pdfboss_core::Document;
use unshuffle_engine::{Error, FileFault, Result, limits::MAX_TEXT_BYTES};

use lines::Line;

pub fn read(bytes: &[u8]) -> Result<String> {
    // The parser would rebuild what it can of a download that broke off, and say nothing of the rest.
    if !is_complete(bytes) {
        return Err(FileFault::Damaged.into());
    }
    let document = Document::load(bytes.to_vec()).map_err(|error| match error {
        pdfboss_core::Error::Encrypted => FileFault::Encrypted,
        _ => FileFault::Damaged,
    })?;
    let reader = runs::Reader::new(&document);
    let (mut pages, mut length) = (Vec::new(), 0);
    for index in 0..document.flattened_page_count() {
        let lines = lines::of(reader.page(index)?);
        length += lines.iter().map(|line| line.text.len()).sum::<usize>();
        if length > MAX_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        pages.push(lines);
    }
    match length {
        _ if pages.is_empty() => Err(FileFault::Damaged.into()),
        0 => Err(FileFault::NoText.into()),
        _ if is_illegible(&pages) => Err(FileFault::Illegible.into()),
        _ => Ok(paragraphs::of(&furniture::remove(pages)).finish()),
    }
}

fn is_complete(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
    bytes[end.saturating_sub(1024)..end].array_windows().any(|mark| mark == b"%%EOF")
}

/// A font need not say which letters its glyphs are. A few unknown symbols are usual, and stay visible as `�`.
fn is_illegible(pages: &[Vec<Line>]) -> bool {
    let characters = || pages.iter().flatten().flat_map(|line| line.text.chars());
    10 * characters().filter(|&c| c == char::REPLACEMENT_CHARACTER).count() > characters().count()
}

/// The value that a share of the weight lies below.
fn quantile(share: f32, weighted: impl Iterator<Item = (f32, usize)>) -> Option<f32> {
    let mut weighted: Vec<_> = weighted.collect();
    weighted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rank = (share * weighted.iter().map(|(_, weight)| weight).sum::<usize>() as f32) as usize;
    let is_reached = |&(_, weight): &(f32, usize)| rank.checked_sub(weight).map(|rest| rank = rest).is_none();
    weighted.into_iter().find(is_reached).map(|(value, _)| value)
}

/// The type size of the running text.
fn body_size<'a>(lines: impl Iterator<Item = &'a Line>) -> f32 {
    quantile(0.5, lines.map(|line| (line.size, line.text.len()))).unwrap_or_default()
}
