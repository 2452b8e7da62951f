//! Footnotes and endnotes after a move.

use roxmltree::Node;
use unshuffle_engine::{
    FileFault,
    manuscript::{Edit, splice},
};

use super::xml::{self, attribute, name, refilled, written};

/// Each kind's part, and its marks in the body.
pub const KINDS: [(&str, &str); 2] = [
    ("footnotes", "footnoteReference"),
    ("endnotes", "endnoteReference"),
];

/// Sets an element's id, in XML that starts at this byte of its part.
fn new_id(node: Node, id: usize, start: usize) -> Option<Edit> {
    let value = node
        .attributes()
        .find(|attribute| attribute.name() == "id")?
        .range_value();
    Some((value.start - start..value.end - start, id.to_string()))
}

/// The body and the notes, with one note for each mark, numbered in the marks' order. LibreOffice pairs them by that
/// order, and the two sides of a tracked move each need their own.
pub fn in_order(body: &str, part: &str, mark: &str) -> Result<[String; 2], FileFault> {
    let (marks, notes) = (xml::parse(body)?, xml::parse(part)?);
    // The others are the lines above the notes.
    let is_note = |node: &Node| attribute(*node, "type").is_none_or(|kind| kind == "normal");
    let (own, separators): (Vec<_>, Vec<_>) = notes
        .root_element()
        .children()
        .filter(Node::is_element)
        .partition(is_note);
    let first_id = separators
        .iter()
        .filter_map(|&line| attribute(line, "id")?.parse().ok())
        .max()
        .map_or(1, |id: usize| id + 1);

    let note_of = |mark| {
        Some((
            mark,
            *own.iter()
                .find(|&&note| attribute(note, "id") == attribute(mark, "id"))?,
        ))
    };
    let (mut edits, mut contents) = (
        Vec::new(),
        separators.into_iter().map(written).collect::<String>(),
    );
    for (id, (mark, note)) in (first_id..).zip(
        marks
            .descendants()
            .filter(|&node| name(node) == mark)
            .filter_map(note_of),
    ) {
        edits.extend(new_id(mark, id, 0));
        contents += &splice(
            written(note),
            Vec::from_iter(new_id(note, id, note.range().start)),
        );
    }
    let root = notes.root_element();
    let rewritten = (!edits.is_empty()).then(|| (root.range(), refilled(root, &contents)));
    Ok([splice(body, edits), splice(part, Vec::from_iter(rewritten))])
}
