//! Takes the prose out of a file, as text that [`unshuffle_text::Document`] can parse, and makes moves in the file.

mod docx;
mod html;
mod markdown;
mod pdf;
mod prose;
mod revising;

use encoding_rs::{Encoding, UTF_8};
use unshuffle_text::{
    Error, Extracted, Result, TextEncoding, Written, limits::MAX_TEXT_BYTES, notation,
};

pub use revising::revise;
pub use unshuffle_text::Format;

/// What a file may unpack to. Markup can outweigh its text many times over.
const MOST_UNPACKED_BYTES: usize = 64 << 20;
/// Trees are walked by recursion, and a worker's stack is small.
const DEEPEST_NESTING: usize = 256;

/// The prose of a file.
pub fn read(name: &str, bytes: &[u8]) -> Result<Extracted> {
    let extracted: Extracted = match Format::of(name, bytes)? {
        Format::Text => decode(bytes, UTF_8)?.into(),
        Format::Markdown => markdown::read(&decode(bytes, UTF_8)?)?.into(),
        Format::Html => html::read_article(&decode(bytes, html::encoding(bytes))?)?.into(),
        Format::Word => docx::read(bytes)?,
        Format::Pdf => pdf::read(bytes)?,
    };
    match extracted.text.len() {
        ..=MAX_TEXT_BYTES if extracted.text.trim().is_empty() => Err(Error::EmptyText),
        ..=MAX_TEXT_BYTES => Ok(extracted),
        _ => Err(Error::TextTooLong),
    }
}

/// A text or Markdown file with its markup, so that it can be edited and given back.
pub fn as_written(name: &str, bytes: &[u8]) -> Result<Option<Written>> {
    let is_text = matches!(Format::of(name, bytes)?, Format::Text | Format::Markdown);
    is_text.then(|| decode_written(bytes)).transpose()
}

fn decode_written(bytes: &[u8]) -> Result<Written> {
    let (own, _) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let text = own.decode_without_bom_handling_and_without_replacement(bytes);
    let encoding = match own.name() {
        "UTF-16LE" => TextEncoding::Utf16Le,
        "UTF-16BE" => TextEncoding::Utf16Be,
        _ => TextEncoding::Utf8,
    };
    Ok(Written {
        text: text.ok_or(Error::NotText)?.into_owned(),
        encoding,
    })
}

/// A byte order mark goes before the given encoding.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(Error::NotText),
    }
}
