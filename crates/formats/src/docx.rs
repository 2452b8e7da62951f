//! The body of a Word document, with tracked changes accepted.

use std::io::{Cursor, Read};

use quick_xml::{
    Reader,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};
use unshuffle_engine::{FileFault, Result};
use zip::{ZipArchive, result::ZipError};

use crate::{
    MOST_UNPACKED_BYTES,
    prose::{Block, Prose},
};

/// Moved or deleted text, earlier formatting, tab stops, and text boxes, which are stored twice.
const SKIPPED: [&str; 6] = ["moveFrom", "del", "pPrChange", "tabs", "txbxContent", "Fallback"];
/// Word names its styles in the language of its interface, and drops the umlaut.
const HEADING_STYLES: [&str; 6] = ["heading", "title", "subtitle", "berschrift", "titel", "untertitel"];

pub fn read(bytes: &[u8]) -> Result<String> {
    let xml = body(bytes)?;
    Ok(paragraphs(&xml).map_err(|_| FileFault::Damaged)?)
}

fn body(bytes: &[u8]) -> Result<String, FileFault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileFault::Damaged)?;
    // Word for the web numbers the part.
    let part = ["word/document.xml", "word/document2.xml"].into_iter().find_map(|name| archive.index_for_name(name));
    let file = archive.by_index(part.ok_or(FileFault::Unsupported)?).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileFault::Encrypted,
        _ => FileFault::Damaged,
    })?;
    let mut xml = Vec::new();
    if file.size() <= MOST_UNPACKED_BYTES as u64 {
        // The stated size may be false.
        file.take(MOST_UNPACKED_BYTES as u64 + 1).read_to_end(&mut xml).map_err(|_| FileFault::Damaged)?;
        if xml.len() <= MOST_UNPACKED_BYTES {
            return crate::decode(&xml).map_err(|_| FileFault::Damaged);
        }
    }
    Err(FileFault::HugeUnpacked)
}

fn paragraphs(xml: &str) -> Result<String, quick_xml::Error> {
    let mut reader = Reader::from_str(xml);
    let mut prose = Prose::default();
    let mut in_text = false;
    loop {
        match reader.read_event()? {
            Event::Start(tag) if SKIPPED.contains(&tag.local_name().as_ref()) => _ = reader.read_to_end(tag.name())?,
            Event::Start(tag) if tag.local_name().as_ref() == "t" => in_text = true,
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "p" => prose.open(Block::Paragraph),
                "pStyle" if is_heading(&tag) => prose.mark(Block::Heading),
                "numPr" => prose.mark(Block::Item),
                "br" | "cr" => prose.break_line(),
                "tab" => prose.push(" "),
                "noBreakHyphen" => prose.push("-"),
                _ => {}
            },
            Event::End(_) => in_text = false,
            Event::Text(text) if in_text => prose.push(&text),
            Event::GeneralRef(name) if in_text => match name.resolve_char_ref()? {
                Some(c) => prose.push(c.encode_utf8(&mut [0; 4])),
                None => prose.push(resolve_xml_entity(&name).unwrap_or_default()),
            },
            Event::Eof => return Ok(prose.finish()),
            _ => {}
        }
    }
}

fn is_heading(style: &BytesStart) -> bool {
    style
        .attributes()
        .flatten()
        .any(|name| HEADING_STYLES.iter().any(|heading| name.value.to_lowercase().starts_with(heading)))
}
