//! The body of a Word document, with tracked changes accepted.

mod body;
mod equation;
mod styles;
mod xml;

use std::io::{Cursor, Read};

use unshuffle_engine::{FileFault, Result};
use zip::{ZipArchive, result::ZipError};

use crate::MOST_UNPACKED_BYTES;
use styles::Styles;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileFault::Damaged)?;
    let document = part(&mut archive, "document")?.ok_or(FileFault::Unsupported)?;
    let styles = part(&mut archive, "styles")?;
    let styles = styles.as_deref().map(xml::parse).transpose()?;
    Ok(body::read(xml::parse(&document)?.root(), &styles.as_ref().map(Styles::of).unwrap_or_default()))
}

fn part(archive: &mut Archive, name: &str) -> Result<Option<String>, FileFault> {
    // Word for the web numbers the parts.
    let Some(index) = ["", "2"].iter().find_map(|number| archive.index_for_name(&format!("word/{name}{number}.xml")))
    else {
        return Ok(None);
    };
    let file = archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileFault::Encrypted,
        _ => FileFault::Damaged,
    })?;
    let mut xml = Vec::new();
    if file.size() <= MOST_UNPACKED_BYTES as u64 {
        // The stated size may be false.
        file.take(MOST_UNPACKED_BYTES as u64 + 1).read_to_end(&mut xml).map_err(|_| FileFault::Damaged)?;
        if xml.len() <= MOST_UNPACKED_BYTES {
            return crate::decode(&xml, encoding_rs::UTF_8).map(Some).map_err(|_| FileFault::Damaged);
        }
    }
    Err(FileFault::HugeUnpacked)
}
