//! Gives a file back with moves made in it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use unshuffle_engine::{
    Result, manuscript,
    text::{Outline, Revision},
};

use crate::{Format, decode, docx, read};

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
        Format::Html | Format::Pdf => Ok(revise(&read(name, bytes)?.text)?.into_bytes()),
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
