//! Takes the prose out of a file, as text that [`unshuffle_engine::Document`] can parse, and makes moves in the file.

mod docx;
mod html;
mod markdown;
mod notation;
mod pdf;
mod prose;
mod revising;

use encoding_rs::{Encoding, UTF_8};
use unshuffle_engine::{
    Error, FileFault, Result,
    limits::{MAX_FILE_BYTES, MAX_TEXT_BYTES},
    text::Extracted,
};

pub use revising::revise;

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
            (_, "tex" | "latex" | "ltx" | "rnw") => Err(FileFault::Latex.into()),
            (
                _,
                "md" | "markdown" | "mdown" | "mdwn" | "mkd" | "mkdn" | "mdx" | "rmd" | "rmarkdown"
                | "qmd",
            ) => Ok(Self::Markdown),
            _ => Ok(if html::is_page(&decode(bytes, UTF_8)?) {
                Self::Html
            } else {
                Self::Text
            }),
        }
    }
}

/// The prose of a file.
pub fn read(name: &str, bytes: &[u8]) -> Result<Extracted> {
    let extracted: Extracted = match Format::of(name, bytes)? {
        Format::Text => decode(bytes, UTF_8)?.into(),
        Format::Markdown => markdown::read(&decode(bytes, UTF_8)?)?.into(),
        Format::Html => html::read_article(&html::decode(bytes)?)?.into(),
        Format::Word => docx::read(bytes)?.into(),
        Format::Pdf => pdf::read(bytes)?.into(),
    };
    match extracted.text.len() {
        ..=MAX_TEXT_BYTES if extracted.text.trim().is_empty() => Err(Error::EmptyText),
        ..=MAX_TEXT_BYTES => Ok(extracted),
        _ => Err(Error::TextTooLong),
    }
}

/// A byte order mark goes before the given encoding.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String> {
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(Error::NotText),
    }
}
