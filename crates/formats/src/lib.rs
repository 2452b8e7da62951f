//! Takes the prose out of a file, as text that [`unshuffle_engine::Document`] can parse, and makes moves in the file.

mod docx;
mod html;
mod markdown;
mod notation;
mod pdf;
mod prose;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use unshuffle_engine::{
    Error, FileFault, Result,
    limits::{MAX_FILE_BYTES, MAX_TEXT_BYTES},
    manuscript,
    text::{Outline, Revision},
};

/// What a file may unpack to. Markup can outweigh its text many times over.
const MOST_UNPACKED_BYTES: usize = 64 << 20;
/// Trees are walked by recursion, and a worker's stack is small.
const DEEPEST_NESTING: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Text,
    Markdown,
    Html,
    Word,
    Pdf,
}

impl Format {
    /// Binary formats go by their first bytes, and the kinds of text by the name's ending.
    pub fn of(name: &str, bytes: &[u8]) -> Result<Self> {
        let ending = name
            .rsplit_once('.')
            .map(|(_, ending)| ending.to_lowercase())
            .unwrap_or_default();
        match (bytes, ending.as_str()) {
            _ if bytes.len() > MAX_FILE_BYTES => Err(FileFault::TooLarge.into()),
            ([], _) => Err(FileFault::Empty.into()),
            ([b'%', b'P', b'D', b'F', ..], _) => Ok(Self::Pdf),
            ([b'P', b'K', 3, 4, ..], _) => Ok(Self::Word),
            // Word keeps a document with a password in its old container.
            ([0xd0, 0xcf, 0x11, 0xe0, ..], "docx") => Err(FileFault::Encrypted.into()),
            ([0xd0, 0xcf, 0x11, 0xe0, ..] | [b'{', b'\\', b'r', b't', b'f', ..], _) => {
                Err(FileFault::Unsupported.into())
            }
            (_, "pdf") => Ok(Self::Pdf),
            (_, "docx") => Err(FileFault::Damaged.into()),
            (_, "mht" | "mhtml" | "webarchive") => Err(FileFault::Unsupported.into()),
            (_, "png" | "jpg" | "jpeg" | "gif" | "webp" | "heic") => Err(FileFault::NoText.into()),
            (_, "html" | "htm" | "xhtml") => Ok(Self::Html),
            (_, "md" | "markdown") => Ok(Self::Markdown),
            _ => Ok(if html::is_page(&decode(bytes, UTF_8)?) {
                Self::Html
            } else {
                Self::Text
            }),
        }
    }
}

pub fn read(name: &str, bytes: &[u8]) -> Result<String> {
    let text = match Format::of(name, bytes)? {
        Format::Text => decode(bytes, UTF_8),
        Format::Markdown => markdown::read(&decode(bytes, UTF_8)?),
        Format::Html => html::read_article(&html::decode(bytes)?),
        Format::Word => docx::read(bytes),
        Format::Pdf => pdf::read(bytes),
    }?;
    match text.len() {
        ..=MAX_TEXT_BYTES if text.trim().is_empty() => Err(Error::EmptyText),
        ..=MAX_TEXT_BYTES => Ok(text),
        _ => Err(Error::TextTooLong),
    }
}

/// The file with some moves made in its prose, whose outline is given. A PDF or a web page comes back as plain text.
/// Only Word can track changes.
pub fn revise(
    name: &str,
    bytes: &[u8],
    outline: &Outline,
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>> {
    let revise = |text: &str| manuscript::revise(text, outline, revisions);
    match Format::of(name, bytes)? {
        Format::Html | Format::Pdf => Ok(revise(&read(name, bytes)?)?.into_bytes()),
        _ if revisions.is_empty() => Ok(bytes.to_vec()),
        Format::Word => docx::revise(bytes, outline, revisions, tracked),
        Format::Text | Format::Markdown => {
            let (text, (encoding, mark)) = (
                revise(&decode(bytes, UTF_8)?)?,
                Encoding::for_bom(bytes).unwrap_or((UTF_8, 0)),
            );
            // The library writes no UTF-16.
            let unit = if encoding == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            let encoded = if encoding == UTF_8 {
                text.into_bytes()
            } else {
                text.encode_utf16().flat_map(unit).collect()
            };
            Ok([&bytes[..mark], &encoded].concat())
        }
    }
}

/// A byte order mark goes before the given encoding.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(Error::NotText),
    }
}
