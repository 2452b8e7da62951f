//! Gives a file back with moves made in it.

pub(crate) mod checksum;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use unshuffle_engine::{
    Result,
    manuscript::{self, Plain, Syntax},
    text::{Outline, Revision},
};

use crate::{Format, decode, docx, markdown::Markdown, read};

/// The file with some moves made in its prose, whose outline is given. A PDF or a web page comes back as plain text.
/// Only Word can track changes.
///
/// A move that would [change more than the order](manuscript) is refused, with its cause.
pub fn revise(
    name: &str,
    bytes: &[u8],
    outline: &Outline,
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>> {
    let revise_as = |syntax: &dyn Syntax| {
        let text = manuscript::revise_as(syntax, &decode(bytes, UTF_8)?, outline, revisions)?;
        Ok(encoded_like(bytes, &text))
    };
    match Format::of(name, bytes)? {
        Format::Html | Format::Pdf => {
            manuscript::revise(&read(name, bytes)?.text, outline, revisions).map(String::into_bytes)
        }
        _ if revisions.is_empty() => Ok(bytes.to_vec()),
        Format::Word => docx::revise(bytes, outline, revisions, tracked),
        Format::Markdown => revise_as(&Markdown),
        Format::Text => revise_as(&Plain),
    }
}

/// With the encoding and the byte order mark of the original. The library writes no UTF-16.
fn encoded_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let mut bytes = original[..mark_length].to_vec();
    if encoding == UTF_8 {
        bytes.extend(text.bytes());
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    }
    bytes
}
