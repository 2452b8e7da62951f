//! Footnotes and endnotes after a move.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;
use unshuffle_text::{
    FileFault,
    manuscript::{Edit, splice},
};

use super::{
    ids::Ids,
    xml::{self, attribute, name, refilled, written},
};

/// Each kind's part, and its marks in the body.
pub const KINDS: [(&str, &str); 2] = [
    ("footnotes", "footnoteReference"),
    ("endnotes", "endnoteReference"),
];

/// The body and the notes, with one note for each mark, numbered in the marks' order. LibreOffice pairs them by that
/// order, and the two sides of a tracked move each need their own. None if they are so already.
pub fn in_order(
    body: &str,
    part: &str,
    mark: &str,
    ids: &mut Ids,
) -> Result<Option<[String; 2]>, FileFault> {
    let body_tree = xml::parse(body)?;
    let tree = xml::parse(part)?;
    let root = tree.root_element();
    // The others are the lines above the notes.
    let is_note = |node: &Node| attribute(*node, "type").is_none_or(|kind| kind == "normal");
    let (notes, separators): (Vec<_>, Vec<_>) =
        root.children().filter(Node::is_element).partition(is_note);
    let by_id: HashMap<_, _> = notes
        .iter()
        .map(|&note| (attribute(note, "id"), note))
        .collect();
    let marked: Vec<_> = body_tree
        .descendants()
        .filter(|&node| name(node) == mark)
        .filter_map(|mark| Some((mark, *by_id.get(&attribute(mark, "id"))?)))
        .collect();
    if marked.is_sorted_by(|(_, one), (_, next)| one.range().start < next.range().start) {
        return Ok(None);
    }

    let taken = separators
        .iter()
        .filter_map(|&line| attribute(line, "id")?.parse().ok());
    let mut id = taken.max().unwrap_or(0_usize);
    let mut contents: String = separators.into_iter().map(written).collect();
    let mut edits = Vec::new();
    let mut seen = HashSet::new();
    for (mark, note) in marked {
        id += 1;
        edits.extend(new_id(mark, id, 0));
        let xml = if seen.insert(note.id()) {
            written(note).to_owned()
        } else {
            ids.copy(note)
        };
        contents += &numbered(note, &xml, id);
    }
    for note in notes.into_iter().filter(|note| !seen.contains(&note.id())) {
        id += 1;
        contents += &numbered(note, written(note), id);
    }
    let rewritten = (root.range(), refilled(root, &contents));
    Ok(Some([splice(body, edits), splice(part, vec![rewritten])]))
}

/// Takes XML that starts with the note's own start tag.
fn numbered(note: Node, xml: &str, id: usize) -> String {
    splice(xml, Vec::from_iter(new_id(note, id, note.range().start)))
}

/// Sets an element's id, in XML that starts at this byte of its part.
fn new_id(node: Node, id: usize, start: usize) -> Option<Edit> {
    let value = node
        .attributes()
        .find(|attribute| attribute.name() == "id")?
        .range_value();
    Some((value.start - start..value.end - start, id.to_string()))
}
