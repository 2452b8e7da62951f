//! All that a Word document holds, whatever its order. It is taken from the XML alone, to check a move's result.

use std::{collections::HashSet, hash::Hash};

use roxmltree::{Document, Node};

use super::{
    ids::Kind,
    ranges::family,
    xml::{attribute, contents, find, name},
};
use crate::revising::checksum::{Checksum, hash};

pub struct Inventory {
    accepted: Contents,
    rejected: Contents,
    repeated_ids: usize,
}

/// What is left once all tracked changes are accepted, or rejected.
#[derive(Default)]
struct Contents {
    /// Of all things, and of all letters with their font, link, control and field.
    checksum: Checksum,
    /// Ranges and fields that do not open and then close, and cells without a paragraph.
    faults: usize,
    /// In its order.
    text: String,
}

impl Inventory {
    pub fn of(document: &Document) -> Self {
        Self {
            accepted: Taker::contents(document, ["del", "moveFrom"]),
            rejected: Taker::contents(document, ["ins", "moveTo"]),
            repeated_ids: repeated_ids(document),
        }
    }

    /// Whether this has all that the earlier one had, and no new fault.
    pub fn keeps(&self, earlier: &Self) -> bool {
        let keeps = |now: &Contents, then: &Contents| {
            now.checksum == then.checksum && now.faults <= then.faults
        };
        keeps(&self.accepted, &earlier.accepted)
            && keeps(&self.rejected, &earlier.rejected)
            && self.repeated_ids <= earlier.repeated_ids
    }

    /// Whether rejecting all changes gives both the same text.
    pub fn rejects_to_the_same(&self, earlier: &Self) -> bool {
        self.rejected.text == earlier.rejected.text
    }
}

#[derive(Default)]
struct Taker<'a> {
    /// The changes whose contents do not count.
    undone: [&'a str; 2],
    contents: Contents,
    /// The codes of the open fields.
    fields: Vec<String>,
    open_ranges: HashSet<(&'a str, Option<&'a str>)>,
}

impl<'a> Taker<'a> {
    fn contents(document: &'a Document, undone: [&'a str; 2]) -> Contents {
        let mut taker = Self {
            undone,
            ..Self::default()
        };
        taker.children(document.root_element(), 0);
        taker.contents.faults += taker.fields.len() + taker.open_ranges.len();
        taker.contents
    }

    fn add(&mut self, thing: impl Hash) {
        self.contents.checksum.add(thing);
    }

    /// `setting` is the hash of what the elements around the children make of their text.
    fn children(&mut self, node: Node<'a, '_>, setting: u64) {
        contents(node).for_each(|child| self.element(child, setting));
    }

    fn element(&mut self, node: Node<'a, '_>, setting: u64) {
        let properties = |name| find(node, &[name]).map(digest);
        match name(node) {
            change if self.undone.contains(&change) => {}
            "ins" | "del" | "moveTo" | "moveFrom" | "sdtContent" => self.children(node, setting),
            "p" => self.paragraph(node, setting),
            "r" => self.children(node, hash((setting, properties("rPr")))),
            "t" | "delText" => self.letters(node.text().unwrap_or_default(), setting),
            "hyperlink" | "smartTag" | "customXml" | "dir" | "bdo" => {
                self.children(node, hash((setting, attributes(node))));
            }
            "sdt" => {
                self.add(properties("sdtPr"));
                self.children(node, hash((setting, properties("sdtPr"))));
            }
            "body" | "tbl" | "tr" | "tc" => {
                self.add(name(node));
                let has_a_paragraph = || node.descendants().any(|inner| name(inner) == "p");
                self.contents.faults += usize::from(name(node) == "tc" && !has_a_paragraph());
                self.children(node, setting);
            }
            "fldSimple" => {
                self.fields
                    .push(attribute(node, "instr").unwrap_or_default().into());
                self.children(node, setting);
                self.close_field();
            }
            "fldChar" => match attribute(node, "fldCharType") {
                Some("begin") => self.fields.push(String::new()),
                Some("end") => self.close_field(),
                _ => self.contents.faults += usize::from(self.fields.is_empty()),
            },
            "instrText" | "delInstrText" => match self.fields.last_mut() {
                Some(code) => *code += node.text().unwrap_or_default(),
                None => self.contents.faults += 1,
            },
            marker if family(marker) != marker && !marker.ends_with("Reference") => {
                self.marker(node)
            }
            // Space comes and goes with a sentence.
            "br" if attribute(node, "type").is_none_or(|kind| kind == "textWrapping") => {}
            "cr" | "tab" | "ptab" | "proofErr" | "lastRenderedPageBreak" => {}
            _ => self.add(digest(node)),
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a, '_>, setting: u64) {
        self.children(paragraph, setting);
        let is_undone = |change| find(paragraph, &["pPr", "rPr", change]).is_some();
        if !self.undone.into_iter().any(is_undone) {
            self.contents.text.push('\n');
            for page_break in ["sectPr", "pageBreakBefore"] {
                find(paragraph, &["pPr", page_break]).inspect(|&it| self.add(digest(it)));
            }
        }
    }

    fn letters(&mut self, text: &str, setting: u64) {
        self.contents.text += text;
        let setting = hash((setting, &self.fields));
        for letter in text.chars().filter(|c| !c.is_whitespace()) {
            self.add((letter, setting));
        }
    }

    fn close_field(&mut self) {
        match self.fields.pop() {
            Some(code) => self.add(code),
            None => self.contents.faults += 1,
        }
    }

    fn marker(&mut self, marker: Node<'a, '_>) {
        let range = (family(name(marker)), attribute(marker, "id"));
        let is_sound = if name(marker).ends_with("Start") {
            self.open_ranges.insert(range)
        } else {
            self.open_ranges.remove(&range)
        };
        self.contents.faults += usize::from(!is_sound);
        if !range.0.starts_with("move") {
            self.add(digest(marker));
        }
    }
}

/// But for the ids, which a copy has of its own.
fn attributes(element: Node) -> u64 {
    let kept = element
        .attributes()
        .filter(|&it| Kind::of(element, it).is_none());
    kept.fold(0, |sum, it| hash((sum, it.name(), it.value())))
}

/// The hash of an element with all that it holds. The copy of a text box has no bookmarks.
fn digest(element: Node) -> u64 {
    let parts = element
        .descendants()
        .filter(|&node| node == element || !name(node).starts_with("bookmark"));
    parts.fold(0, |sum, node| {
        let text = node.is_text().then(|| node.text());
        hash((sum, name(node), attributes(node), text))
    })
}

fn repeated_ids(document: &Document) -> usize {
    let ids = document.descendants().flat_map(|element| {
        let is_id =
            move |&it: &_| Kind::of(element, it).is_some() || name(element) == "bookmarkStart";
        element
            .attributes()
            .filter(is_id)
            .map(move |it| (name(element), it.name(), it.value()))
    });
    let mut seen = HashSet::new();
    ids.filter(|&id| !seen.insert(id)).count()
}
