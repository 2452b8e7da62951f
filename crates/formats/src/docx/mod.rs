//! A Word document: reading its body with tracked changes accepted, and making moves in it.

mod atoms;
mod body;
mod chunks;
mod comments;
mod equation;
mod flow;
mod ids;
mod inventory;
mod moving;
mod notes;
mod package;
mod ranges;
mod revising;
mod runs;
mod styles;
mod symbols;
mod tracking;
mod writing;
mod xml;

use unshuffle_text::{Extracted, FileFault, Result};

use chunks::Chunks;
use package::Package;
pub use revising::revise;
use styles::Styles;

pub fn read(bytes: &[u8]) -> Result<Extracted> {
    read_package(&mut Package::open(bytes)?)
}

fn read_package(package: &mut Package) -> Result<Extracted> {
    let document = package.part("document")?.ok_or(FileFault::Unsupported)?;
    let document = xml::parse(&document)?;
    let styles = package.part("styles")?;
    let styles = styles.as_deref().map(xml::parse).transpose()?;
    let styles = styles.as_ref().map(Styles::of).unwrap_or_default();
    let chunks = Chunks::of(&document, package)?;
    let extracted = body::read(document.root(), &styles, &chunks);
    if extracted.text.is_empty() && !extracted.omissions.is_empty() {
        return Err(FileFault::Unsupported.into());
    }
    Ok(extracted)
}
