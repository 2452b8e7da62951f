//! A Word document: reading its body with tracked changes accepted, and making moves in it.

mod body;
mod equation;
mod moving;
mod notes;
mod slicing;
mod styles;
mod tracking;
mod xml;

use std::io::{Cursor, Read, Write};

use unshuffle_engine::{
    FileFault, Result,
    text::{Outline, Revision},
};
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::MOST_UNPACKED_BYTES;
use styles::Styles;
use tracking::Tracker;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileFault::Damaged)?;
    let document = part(&mut archive, "document")?.ok_or(FileFault::Unsupported)?;
    let styles = part(&mut archive, "styles")?;
    let styles = styles.as_deref().map(xml::parse).transpose()?;
    Ok(body::read(
        xml::parse(&document)?.root(),
        &styles.as_ref().map(Styles::of).unwrap_or_default(),
    ))
}

/// Every part but the body and its notes is copied as it is.
pub fn revise(
    bytes: &[u8],
    outline: &Outline,
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileFault::Damaged)?;
    let (mut document, mut outline) = (
        part(&mut archive, "document")?.ok_or(FileFault::Unsupported)?,
        outline.clone(),
    );
    let mut tracker = if tracked {
        Some(Tracker::new(&xml::parse(&document)?))
    } else {
        None
    };
    for &revision in revisions {
        if !outline.is_unmoved_by(revision) {
            document = moving::apply(&document, &outline, revision, tracker.as_mut())?;
        }
        outline.revise(revision);
    }
    let mut changed = Vec::new();
    for (name, mark) in notes::KINDS {
        if let Some(mut notes) = part(&mut archive, name)? {
            [document, notes] = notes::in_order(&document, &notes, mark)?;
            changed.extend(index_of(&archive, name).map(|index| (index, notes)));
        }
    }
    changed.extend(index_of(&archive, "document").map(|index| (index, document)));
    Ok(repack(&mut archive, &changed).map_err(|_| FileFault::Damaged)?)
}

fn repack(archive: &mut Archive, changed: &[(usize, String)]) -> Result<Vec<u8>, ZipError> {
    let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        match changed.iter().find(|(own, _)| *own == index) {
            Some((_, xml)) => {
                packed.start_file(file.name()?, SimpleFileOptions::default())?;
                packed.write_all(xml.as_bytes())?;
            }
            None => packed.raw_copy_file(file)?,
        }
    }
    Ok(packed.finish()?.into_inner())
}

/// Word for the web numbers the parts.
fn index_of(archive: &Archive, name: &str) -> Option<usize> {
    ["", "2"]
        .iter()
        .find_map(|number| archive.index_for_name(&format!("word/{name}{number}.xml")))
}

fn part(archive: &mut Archive, name: &str) -> Result<Option<String>, FileFault> {
    let Some(index) = index_of(archive, name) else {
        return Ok(None);
    };
    let file = archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileFault::Encrypted,
        _ => FileFault::Damaged,
    })?;
    let mut xml = Vec::new();
    if file.size() <= MOST_UNPACKED_BYTES as u64 {
        // The stated size may be false.
        file.take(MOST_UNPACKED_BYTES as u64 + 1)
            .read_to_end(&mut xml)
            .map_err(|_| FileFault::Damaged)?;
        if xml.len() <= MOST_UNPACKED_BYTES {
            return crate::decode(&xml, encoding_rs::UTF_8)
                .map(Some)
                .map_err(|_| FileFault::Damaged);
        }
    }
    Err(FileFault::HugeUnpacked)
}
