//! Documents that are embedded in the body (`altChunk`). Programs write them, and Word merges them in when it saves.

use std::collections::HashMap;

use encoding_rs::UTF_8;
use roxmltree::{Document, Node};
use unshuffle_text::{Error, Extracted, FileFault, Result, limits::MAX_TEXT_BYTES};

use super::{
    package::Package,
    xml::{self, attribute, name},
};
use crate::html;

/// A package could hold itself.
const DEEPEST_EMBEDDING: usize = 3;

/// The prose of those that can be read, by the id of their relationship.
#[derive(Default)]
pub struct Chunks(HashMap<String, Extracted>);

impl Chunks {
    pub fn of(document: &Document, package: &mut Package) -> Result<Self> {
        let ids: Vec<_> = document
            .descendants()
            .filter(|&node| name(node) == "altChunk")
            .filter_map(|chunk| attribute(chunk, "id"))
            .collect();
        if ids.is_empty() {
            return Ok(Self::default());
        }
        let Some(relationships) = package.relationships()? else {
            return Ok(Self::default());
        };
        let relationships = xml::parse(&relationships)?;
        let targets: HashMap<_, _> = relationships
            .descendants()
            .filter_map(|node| attribute(node, "Id").zip(attribute(node, "Target")))
            .collect();

        let mut chunks = HashMap::new();
        let mut length = 0;
        for id in ids {
            match targets.get(id).map(|target| read(target, package)) {
                Some(Ok(prose)) => {
                    length += prose.text.len();
                    chunks.insert(id.to_owned(), prose);
                }
                Some(Err(huge @ Error::File(FileFault::HugeUnpacked))) => return Err(huge),
                // The body's reader tells of what is missing.
                Some(Err(_)) | None => {}
            }
            if length > MAX_TEXT_BYTES {
                return Err(Error::TextTooLong);
            }
        }
        Ok(Self(chunks))
    }

    pub fn get(&self, chunk: Node) -> Option<&Extracted> {
        self.0.get(attribute(chunk, "id")?)
    }
}

fn read(target: &str, package: &mut Package) -> Result<Extracted> {
    let path = match target.strip_prefix('/').or(target.strip_prefix("../")) {
        Some(from_root) => from_root.to_owned(),
        None => format!("word/{target}"),
    };
    let bytes = package.file(&path)?.ok_or(FileFault::Damaged)?;
    let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    match ending.as_str() {
        _ if bytes.starts_with(b"PK") && package.depth < DEEPEST_EMBEDDING => {
            let mut inner = Package::open(&bytes)?;
            inner.room = package.room;
            inner.depth = package.depth + 1;
            let prose = super::read_package(&mut inner);
            package.room = inner.room;
            prose
        }
        "html" | "htm" | "xhtml" => {
            Ok(html::read_whole(&crate::decode(&bytes, html::encoding(&bytes))?)?.into())
        }
        "txt" => Ok(crate::decode(&bytes, UTF_8)?.into()),
        _ => Err(FileFault::Unsupported.into()),
    }
}
