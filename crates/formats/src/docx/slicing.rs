//! Cuts a paragraph's XML at places in its text, so that each slice keeps its formatting, links, notes and pictures.

use std::ops::Range;

use roxmltree::Node;

use super::{
    tracking::{Side, Tracker},
    xml::{attribute, name, prefix, refilled, written},
};

/// These are repeated around each slice of their contents.
const WRAPPERS: [&str; 11] = [
    "r",
    "hyperlink",
    "ins",
    "moveTo",
    "smartTag",
    "customXml",
    "sdt",
    "sdtContent",
    "fldSimple",
    "dir",
    "bdo",
];

fn is_properties(node: Node) -> bool {
    name(node).ends_with("Pr")
}

/// The smallest parts of a paragraph, in their order.
fn leaves<'a, 'input>(node: Node<'a, 'input>) -> Vec<Node<'a, 'input>> {
    let contents = node
        .children()
        .filter(|&child| child.is_element() && !is_properties(child));
    contents
        .flat_map(|child| {
            if WRAPPERS.contains(&name(child)) {
                leaves(child)
            } else {
                vec![child]
            }
        })
        .collect()
}

fn text_of(leaf: Node) -> String {
    match name(leaf) {
        "t" => leaf.text().unwrap_or_default().replace(['\n', '\r'], " "),
        "oMath" | "oMathPara" => leaf
            .descendants()
            .filter(|&part| name(part) == "t")
            .map(text_of)
            .collect(),
        "br" | "cr" => "\n".into(),
        "tab" | "ptab" => "\t".into(),
        "noBreakHyphen" => "-".into(),
        _ => String::new(),
    }
}

pub fn text(paragraph: Node) -> String {
    leaves(paragraph).into_iter().map(text_of).collect()
}

/// The paragraph's contents for some bytes of its [`text`]. What has no text goes with the letter that it opens or follows.
pub fn slice(
    paragraph: Node,
    bytes: Range<usize>,
    tracking: Option<(&mut Tracker, Side)>,
) -> String {
    let last_byte = text(paragraph).len().saturating_sub(1);
    Slicer {
        bytes,
        last_byte,
        offset: 0,
        anchor: 0,
        tracking,
    }
    .contents(paragraph)
}

struct Slicer<'a> {
    bytes: Range<usize>,
    last_byte: usize,
    offset: usize,
    /// The byte that the last leaf went with. It never falls, so a field's end cannot part from its start.
    anchor: usize,
    tracking: Option<(&'a mut Tracker, Side)>,
}

impl Slicer<'_> {
    fn contents(&mut self, node: Node) -> String {
        let children = node
            .children()
            .filter(|&child| child.is_element() && !is_properties(child));
        children.map(|child| self.element(child)).collect()
    }

    fn element(&mut self, node: Node) -> String {
        let xml = if WRAPPERS.contains(&name(node)) {
            self.wrapper(node)
        } else {
            self.leaf(node)
        };
        match &mut self.tracking {
            Some((tracker, side)) if !xml.is_empty() => tracker.mark(node, xml, *side),
            _ => xml,
        }
    }

    fn wrapper(&mut self, node: Node) -> String {
        let properties: String = node
            .children()
            .filter(|&child| is_properties(child))
            .map(written)
            .collect();
        match self.contents(node) {
            contents if contents.is_empty() => contents,
            contents => refilled(node, &(properties + &contents)),
        }
    }

    fn leaf(&mut self, leaf: Node) -> String {
        let (own, start) = (text_of(leaf), self.offset);
        self.offset += own.len();
        if name(leaf) == "t" {
            let [from, to] = [self.bytes.start, self.bytes.end]
                .map(|byte| byte.clamp(start, self.offset) - start);
            return if from < to {
                text_element(prefix(leaf), &own[from..to])
            } else {
                String::new()
            };
        }
        let opens = name(leaf).ends_with("Start")
            || name(leaf) == "instrText"
            || attribute(leaf, "fldCharType").is_some_and(|kind| kind != "end");
        let wanted = if opens || !own.is_empty() {
            start
        } else {
            start.saturating_sub(1)
        };
        self.anchor = self.anchor.max(wanted.min(self.last_byte));
        if self.bytes.contains(&self.anchor) {
            written(leaf).into()
        } else {
            String::new()
        }
    }
}

pub fn text_element(w: &str, text: &str) -> String {
    let escaped = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!("<{w}t xml:space=\"preserve\">{escaped}</{w}t>")
}
