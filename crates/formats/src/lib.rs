//! Takes the prose out of a file, as text that [`unshuffle_engine::Document`] can parse.

mod docx;
mod html;
mod markdown;
mod pdf;
mod prose;

use unshuffle_engine::{
    Error, FileFault, Result,
    limits::{MAX_FILE_BYTES, MAX_TEXT_BYTES},
};

/// What one part of a file may unpack to. Markup can outweigh its text many times over.
const MOST_UNPACKED_BYTES: usize = 64 << 20;

/// Binary formats go by their first bytes, and the kinds of text by the name's ending.
pub fn read(name: &str, bytes: &[u8]) -> Result<String> {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    let text = match (bytes, ending.as_str()) {
        _ if bytes.len() > MAX_FILE_BYTES => Err(FileFault::TooLarge.into()),
        ([], _) => Err(FileFault::Empty.into()),
        ([b'%', b'P', b'D', b'F', ..], _) => pdf::read(bytes),
        ([b'P', b'K', 3, 4, ..], _) => docx::read(bytes),
        // Word keeps a document with a password in its old container.
        ([0xd0, 0xcf, 0x11, 0xe0, ..], "docx") => Err(FileFault::Encrypted.into()),
        ([0xd0, 0xcf, 0x11, 0xe0, ..] | [b'{', b'\\', b'r', b't', b'f', ..], _) => Err(FileFault::Unsupported.into()),
        (_, "pdf" | "docx") => Err(FileFault::Damaged.into()),
        (_, "png" | "jpg" | "jpeg" | "gif" | "webp" | "heic") => Err(FileFault::NoText.into()),
        (_, "html" | "htm" | "xhtml") => decode(bytes).map(|text| html::read(&text)),
        (_, "md" | "markdown") => decode(bytes).map(|text| markdown::read(&text)),
        _ => decode(bytes).map(|text| if html::is_page(&text) { html::read(&text) } else { text }),
    }?;
    match text.len() {
        ..=MAX_TEXT_BYTES if text.trim().is_empty() => Err(Error::EmptyText),
        ..=MAX_TEXT_BYTES => Ok(text),
        _ => Err(Error::TextTooLong),
    }
}

/// UTF-8, or UTF-16 with a byte order mark.
fn decode(bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(Error::NotText),
    }
}
