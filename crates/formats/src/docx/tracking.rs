//! A move as a tracked change (ECMA-376, 17.13.5): the piece stands twice, until someone accepts or rejects it.

use roxmltree::{Document, Node};

use super::xml::{attribute, find, name, prefix, refilled, written};

const AUTHOR: &str = "Unshuffle";

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    From,
    To,
}

impl Side {
    fn tag(self) -> &'static str {
        if self == Self::From {
            "moveFrom"
        } else {
            "moveTo"
        }
    }
}

pub struct Tracker {
    /// The namespace's prefix.
    w: String,
    last_id: u64,
    /// It ties the two sides of the present move together.
    move_id: u64,
}

impl Tracker {
    pub fn new(document: &Document) -> Self {
        let ids = document
            .descendants()
            .filter_map(|node| attribute(node, "id")?.parse::<u32>().ok());
        Self {
            w: prefix(document.root_element()).into(),
            last_id: ids.max().unwrap_or(0).into(),
            move_id: 0,
        }
    }

    pub fn begin_move(&mut self) {
        self.move_id = self.last_id + 1;
    }

    fn signature(&mut self) -> String {
        self.last_id += 1;
        format!(
            "{w}id=\"{}\" {w}author=\"{AUTHOR}\"",
            self.last_id,
            w = self.w
        )
    }

    pub fn wrap(&mut self, tag: &str, xml: &str) -> String {
        let (signature, w) = (self.signature(), &self.w);
        format!("<{w}{tag} {signature}>{xml}</{w}{tag}>")
    }

    /// The marks before and after one side of the move.
    pub fn range(&mut self, side: Side) -> [String; 2] {
        let (signature, tag) = (self.signature(), side.tag());
        let Self {
            w,
            last_id,
            move_id,
            ..
        } = self;
        [
            format!("<{w}{tag}RangeStart {signature} {w}name=\"move{move_id}\"/>"),
            format!("<{w}{tag}RangeEnd {w}id=\"{last_id}\"/>"),
        ]
    }

    /// Takes an element of the piece, and the XML of its slice.
    pub fn mark(&mut self, node: Node, xml: String, side: Side) -> String {
        // These may stand only once. They go to the new place untracked, so that neither decision deletes them.
        let is_unique = ["comment", "bookmark", "perm"]
            .iter()
            .any(|kind| name(node).starts_with(kind));
        match name(node) {
            _ if is_unique && side == Side::From => String::new(),
            // The range of an earlier move stays where that move was.
            other if other.contains("Range") && !is_unique && side == Side::To => String::new(),
            "r" if find(node, &["commentReference"]).is_some() && find(node, &["t"]).is_none() => {
                xml
            }
            "r" | "oMath" | "oMathPara" => self.wrap(side.tag(), &xml),
            _ => xml,
        }
    }

    /// A paragraph's properties, with its end as part of the move.
    pub fn paragraph_properties(&mut self, paragraph: Node, side: Side) -> String {
        let (signature, w) = (self.signature(), &self.w);
        let parts = |node: Option<Node<'_, '_>>, keep: &dyn Fn(&str) -> bool| -> String {
            node.iter()
                .flat_map(Node::children)
                .filter(|&child| keep(name(child)))
                .map(written)
                .collect()
        };
        let (own, end) = (find(paragraph, &["pPr"]), find(paragraph, &["pPr", "rPr"]));
        // The schema fixes the order of all these.
        let is_earlier_change = |part: &str| matches!(part, "ins" | "del");
        let contents = format!(
            "{}<{w}rPr>{}<{w}{} {signature}/>{}</{w}rPr>{}",
            parts(own, &|part| !matches!(part, "rPr" | "sectPr" | "pPrChange")),
            parts(end, &is_earlier_change),
            side.tag(),
            parts(end, &|part| !is_earlier_change(part) && part != side.tag()),
            parts(own, &|part| matches!(part, "sectPr" | "pPrChange")),
        );
        own.filter(Node::has_children).map_or_else(
            || format!("<{w}pPr>{contents}</{w}pPr>"),
            |own| refilled(own, &contents),
        )
    }
}
