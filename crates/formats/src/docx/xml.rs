//! Word's XML, by local names: its two dialects differ only in their namespaces.

use std::ops::Range;

use roxmltree::{Document, Node};
use unshuffle_text::FileFault;

use crate::DEEPEST_NESTING;

/// A tree takes about a hundred bytes for each tag and attribute.
const MOST_TAGS_AND_ATTRIBUTES: usize = 3_000_000;

pub fn parse(xml: &str) -> Result<Document<'_>, FileFault> {
    if xml.matches(['<', '=']).count() > MOST_TAGS_AND_ATTRIBUTES {
        return Err(FileFault::HugeUnpacked);
    }
    let tree = Document::parse(xml).map_err(|_| FileFault::Damaged)?;
    let mut depths = Vec::new();
    for node in tree.descendants() {
        depths.push(
            node.parent()
                .map_or(0, |parent| depths[parent.id().get_usize()] + 1),
        );
    }
    if depths
        .into_iter()
        .any(|depth: usize| depth > DEEPEST_NESTING)
    {
        Err(FileFault::Damaged)
    } else {
        Ok(tree)
    }
}

pub fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub fn find<'a, 'input>(node: Node<'a, 'input>, path: &[&str]) -> Option<Node<'a, 'input>> {
    path.iter().try_fold(node, |node, &step| {
        node.children().find(|&child| name(child) == step)
    })
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes()
        .find(|attribute| attribute.name() == name)
        .map(|attribute| attribute.value())
}

/// The value of a property. A switch has none when it is on.
pub fn value<'a>(node: Node<'a, '_>, path: &[&str]) -> Option<&'a str> {
    find(node, path).map(|property| attribute(property, "val").unwrap_or("true"))
}

/// An element as it stands in the file.
pub fn written<'input>(node: Node<'_, 'input>) -> &'input str {
    &node.document().input_text()[node.range()]
}

/// Such as `w:`.
pub fn prefix<'input>(node: Node<'_, 'input>) -> &'input str {
    let tag = written(node)[1..]
        .split(['>', '/', ' ', '\t', '\r', '\n'])
        .next()
        .unwrap_or_default();
    &tag[..tag.len() - name(node).len()]
}

/// Such as `rPr` or `sdtPr`.
pub fn is_properties(node: Node) -> bool {
    name(node).ends_with("Pr")
}

/// The elements within one, but for its properties.
pub fn contents<'a, 'input>(node: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children()
        .filter(|&child| child.is_element() && !is_properties(child))
}

/// The bytes of an element's start tag, short of the `>` or `/>`.
pub fn start_tag(node: Node) -> Range<usize> {
    let start = node.range().start;
    let whole = written(node);
    let tag = match node.first_child() {
        Some(first) => &whole[..first.range().start - start],
        None => whole.rsplit_once("</").map_or(whole, |(tag, _)| tag),
    };
    start..start + tag.trim_end_matches(['/', '>']).len()
}

pub fn end_tag(node: Node) -> String {
    format!("</{}{}>", prefix(node), name(node))
}

/// The element with other contents.
pub fn refilled(node: Node, contents: &str) -> String {
    let start = &node.document().input_text()[start_tag(node)];
    format!("{start}>{contents}{}", end_tag(node))
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// A part may have been read from UTF-16.
pub fn declared_as_utf8(xml: &str) -> String {
    match xml.split_once("?>") {
        Some((declaration, rest)) if declaration.to_lowercase().contains("utf-16") => {
            format!(r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{rest}"#)
        }
        _ => xml.to_owned(),
    }
}
