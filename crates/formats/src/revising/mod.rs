//! Gives a file back with moves made in it.

pub(crate) mod checksum;

use unshuffle_text::{
    Outline, Result, Revision,
    manuscript::{self, Plain, Syntax},
};

use crate::{Format, decode_written, docx, markdown::Markdown, read};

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
        let mut written = decode_written(bytes)?;
        written.text = manuscript::revise_as(syntax, &written.text, outline, revisions)?;
        Ok(written.to_bytes())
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
