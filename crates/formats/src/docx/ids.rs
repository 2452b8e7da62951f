//! New ids for what is written a second time.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use roxmltree::{Attribute, Document, Node};
use unshuffle_text::manuscript::{Edit, splice};

use super::xml::name;

#[derive(Clone, Default)]
pub struct Ids {
    used: HashSet<u32>,
    last: u32,
    /// Ids that others refer to: by their kind and their old value, the new one.
    renewed: HashMap<(Kind, String), String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Of a tracked change, a picture or a control. Nothing refers to it.
    Own,
    Comment,
    Paragraph,
    Shape,
}

impl Kind {
    /// None if the attribute is not an id that must be unique.
    pub fn of(element: Node, attribute: Attribute) -> Option<Self> {
        match (name(element), attribute.name()) {
            ("ins" | "del" | "moveFrom" | "moveTo" | "docPr", "id") | ("id", "val") => {
                Some(Self::Own)
            }
            (change, "id") if change.ends_with("Change") => Some(Self::Own),
            (comment, "id") if comment.starts_with("comment") => Some(Self::Comment),
            (_, "paraId" | "paraIdParent") => Some(Self::Paragraph),
            ("shape", "id") | ("OLEObject", "ShapeID") => Some(Self::Shape),
            _ => None,
        }
    }
}

impl Ids {
    /// Keeps clear of every id in this part.
    pub fn avoid(&mut self, part: &Document) {
        for element in part.descendants() {
            for attribute in element.attributes() {
                let radix = match Kind::of(element, attribute) {
                    Some(Kind::Paragraph) => 16,
                    None if attribute.name() != "id" => continue,
                    _ => 10,
                };
                self.used
                    .extend(u32::from_str_radix(attribute.value(), radix).ok());
            }
        }
    }

    pub fn fresh(&mut self) -> u32 {
        self.last += 1;
        while self.used.contains(&self.last) {
            self.last += 1;
        }
        self.last
    }

    pub fn is_renewed(&self, kind: Kind, id: &str) -> bool {
        self.renewed.contains_key(&(kind, id.to_owned()))
    }

    /// An element with new ids.
    pub fn copy(&mut self, element: Node) -> String {
        self.copy_of_start(element, element.range())
    }

    /// The same for the first bytes of an element. A bookmark's name may stand only once, so it is left out.
    pub fn copy_of_start(&mut self, element: Node, bytes: Range<usize>) -> String {
        let within = |own: Range<usize>| own.start - bytes.start..own.end - bytes.start;
        let mut edits = Vec::<Edit>::new();
        for node in element
            .descendants()
            .take_while(|node| node.range().start < bytes.end)
        {
            if name(node).starts_with("bookmark") {
                edits.push((within(node.range()), String::new()));
            }
            for attribute in node.attributes() {
                if let Some(kind) = Kind::of(node, attribute) {
                    edits.push((
                        within(attribute.range_value()),
                        self.renew(kind, attribute.value()),
                    ));
                }
            }
        }
        splice(&element.document().input_text()[bytes], edits)
    }

    fn renew(&mut self, kind: Kind, old: &str) -> String {
        let number = self.fresh();
        let new = match kind {
            Kind::Own => return number.to_string(),
            Kind::Comment => number.to_string(),
            Kind::Paragraph => format!("{number:08X}"),
            Kind::Shape => format!("shape{number}"),
        };
        self.renewed
            .entry((kind, old.to_owned()))
            .or_insert(new)
            .clone()
    }
}
