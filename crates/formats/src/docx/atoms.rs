//! A Word document as a row of its smallest parts, so that a move only reorders them.
//!
//! As in Word itself, a paragraph is its contents and then a mark, which holds its properties. Each atom remembers its
//! element, and so the run, link or control that it stood in.

use roxmltree::{Document, Node};

use super::{
    runs::{Look, reading},
    styles::Styles,
    xml::{attribute, contents, name, value, written},
};

/// These are written anew around each stretch of their atoms.
const WRAPPERS: [&str; 13] = [
    "r",
    "hyperlink",
    "ins",
    "del",
    "moveTo",
    "moveFrom",
    "smartTag",
    "customXml",
    "sdt",
    "sdtContent",
    "fldSimple",
    "dir",
    "bdo",
];

#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub node: Node<'a, 'a>,
    pub part: Part<'a>,
    pub role: Role,
    /// Its number in the file. A space that a move adds has none.
    pub origin: Option<u32>,
    pub has_moved: bool,
}

/// What of its node an atom is.
#[derive(Clone, Copy, PartialEq)]
pub enum Part<'a> {
    Letter {
        stored: char,
        shown: char,
    },
    Element,
    /// The end of a paragraph that had so many atoms before it.
    Mark {
        length: u32,
    },
    /// The XML between two paragraphs, such as the tags of a table.
    Structure(&'a str),
}

/// What an atom is to a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Text,
    Space,
    Tab,
    LineBreak,
    PageBreak,
    /// An end of a bookmark, comment or field, or a field's code.
    Marker,
    /// The mark of a footnote or endnote.
    Note,
    /// A picture in the line, text that is hidden or deleted, or anything that we do not know.
    Object,
    /// A picture or text box that floats beside its paragraph.
    Floating,
    /// An empty run, or a trace of Word's last layout or spelling check.
    Trace,
    Mark,
    Structure,
}

impl<'a> Atom<'a> {
    /// The elements around it within its paragraph, innermost first.
    pub fn wrappers(self) -> impl Iterator<Item = Node<'a, 'a>> {
        let is_inline = self.node.ancestors().skip(1).any(|node| name(node) == "p");
        let outer = self.node.ancestors().skip(1);
        outer.take_while(move |&node| is_inline && name(node) != "p")
    }

    /// The outermost link, control or field element around it.
    pub fn container(self) -> Option<Node<'a, 'a>> {
        let is_container =
            |&node: &Node| !matches!(name(node), "r" | "ins" | "del" | "moveTo" | "moveFrom");
        self.wrappers().filter(is_container).last()
    }

    /// A marker that stands between two paragraphs.
    pub fn is_outside(self) -> bool {
        self.role == Role::Marker && self.node.ancestors().all(|node| name(node) != "p")
    }
}

pub fn of<'a>(document: &'a Document<'a>, styles: &Styles<'a>) -> Vec<Atom<'a>> {
    let mut splitter = Splitter {
        styles,
        atoms: Vec::new(),
        reached: 0,
        paragraph_style: None,
    };
    splitter.blocks(document.root());
    splitter.structure(document.root(), document.input_text().len());
    splitter.atoms
}

struct Splitter<'a, 'b> {
    styles: &'b Styles<'a>,
    atoms: Vec<Atom<'a>>,
    /// The byte up to which the XML has been split.
    reached: usize,
    paragraph_style: Option<&'a str>,
}

impl<'a> Splitter<'a, '_> {
    fn push(&mut self, node: Node<'a, 'a>, part: Part<'a>, role: Role) {
        self.atoms.push(Atom {
            node,
            part,
            role,
            origin: Some(self.atoms.len() as u32),
            has_moved: false,
        });
    }

    fn blocks(&mut self, container: Node<'a, 'a>) {
        for child in contents(container) {
            if name(child) != "p" && !is_marker(child) {
                self.blocks(child);
                continue;
            }
            self.structure(container, child.range().start);
            self.reached = child.range().end;
            if is_marker(child) {
                self.push(child, Part::Element, Role::Marker);
            } else {
                self.paragraph(child);
            }
        }
    }

    fn structure(&mut self, container: Node<'a, 'a>, end: usize) {
        let xml = &container.document().input_text()[self.reached..end];
        if !xml.trim().is_empty() {
            self.push(container, Part::Structure(xml), Role::Structure);
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a, 'a>) {
        let first = self.atoms.len();
        self.paragraph_style = value(paragraph, &["pPr", "pStyle"]);
        self.inlines(paragraph, Look::default());
        let length = (self.atoms.len() - first) as u32;
        self.push(paragraph, Part::Mark { length }, Role::Mark);
    }

    fn inlines(&mut self, wrapper: Node<'a, 'a>, outer: Look<'a>) {
        let mut look = match name(wrapper) {
            "r" => Look::of(wrapper, self.paragraph_style, self.styles),
            _ => outer,
        };
        look.is_hidden |= outer.is_hidden || matches!(name(wrapper), "del" | "moveFrom");
        for child in contents(wrapper) {
            let text = child
                .text()
                .filter(|_| name(child) == "t" && !look.is_hidden);
            if let Some(text) = text {
                text.chars()
                    .for_each(|stored| self.letter(child, stored, look));
            } else if WRAPPERS.contains(&name(child)) && contents(child).next().is_some() {
                self.inlines(child, look);
            } else {
                self.push(child, Part::Element, role(child, look));
            }
        }
    }

    fn letter(&mut self, text: Node<'a, 'a>, stored: char, look: Look) {
        let shown = look.shown(stored);
        let role = if shown.is_whitespace() {
            Role::Space
        } else {
            Role::Text
        };
        self.push(text, Part::Letter { stored, shown }, role);
    }
}

fn is_marker(element: Node) -> bool {
    let name = name(element);
    matches!(
        name,
        "fldChar" | "instrText" | "delInstrText" | "commentReference"
    ) || ((name.ends_with("Start") || name.ends_with("End")) && attribute(element, "id").is_some())
}

fn role(element: Node, look: Look) -> Role {
    let floats = |node| matches!(name(node), "anchor" | "txbxContent");
    match name(element) {
        _ if is_marker(element) => Role::Marker,
        "footnoteReference" | "endnoteReference" => Role::Note,
        "proofErr" | "lastRenderedPageBreak" | "r" => Role::Trace,
        "t" if element.text().is_none() => Role::Trace,
        _ if look.is_hidden => Role::Object,
        "tab" | "ptab" => Role::Tab,
        "br" if matches!(attribute(element, "type"), Some("page" | "column")) => Role::PageBreak,
        "br" | "cr" => Role::LineBreak,
        _ if reading(element).is_some() => Role::Text,
        _ if element.descendants().any(floats)
            || written(element).contains("position:absolute") =>
        {
            Role::Floating
        }
        _ => Role::Object,
    }
}
