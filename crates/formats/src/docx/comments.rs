//! Comments after a tracked move. Each side has its own, and loses it when it is removed.

use unshuffle_text::{FileFault, manuscript::splice};

use super::{
    ids::{Ids, Kind},
    xml::{self, attribute, refilled, written},
};

/// The part with the comments, then the one that says which are replies or resolved. Each has the id of its entries.
pub const PARTS: [(&str, &str, Kind); 2] = [
    ("comments", "id", Kind::Comment),
    ("commentsExtended", "paraId", Kind::Paragraph),
];

/// The part with a copy of each entry that has been given a new id, unless it has none.
pub fn with_copies(
    part: &str,
    key: &str,
    kind: Kind,
    ids: &mut Ids,
) -> Result<Option<String>, FileFault> {
    let tree = xml::parse(part)?;
    let root = tree.root_element();
    let mut copies = String::new();
    for entry in root.children() {
        if attribute(entry, key).is_some_and(|id| ids.is_renewed(kind, id)) {
            copies += &ids.copy(entry);
        }
    }
    if copies.is_empty() {
        return Ok(None);
    }
    let entries: String = root.children().map(written).collect();
    let rewritten = refilled(root, &(entries + &copies));
    Ok(Some(splice(part, vec![(root.range(), rewritten)])))
}
