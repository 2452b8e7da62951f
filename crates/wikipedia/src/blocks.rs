//! An extract's headings, paragraphs and items, each on one line with its powers and formulas.

use std::mem::take;

use unshuffle_text::{notation, unwrapped};

use crate::markup::{self, Tag, Token};

/// What a block of an extract is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// Of level 2 to 6.
    Heading(u8),
    Item,
    /// A displayed formula or a quotation, which the paragraph before it may lead into.
    Display,
}

/// A heading, paragraph or item.
#[derive(Default)]
pub struct Block {
    pub kind: Kind,
    pub text: String,
    /// The names by which a link can lead to it.
    pub anchors: Vec<String>,
    pub has_formula: bool,
    /// It has a formula of several storeys, which one line may garble.
    pub has_tall_formula: bool,
}

/// An element that is written only once all of it has been read.
struct Notation<'a> {
    name: &'a str,
    children: Vec<String>,
}

#[derive(Default)]
struct BlockCollector<'a> {
    blocks: Vec<Block>,
    block: Block,
    /// Those of the open block elements, the innermost last.
    kinds: Vec<Kind>,
    notations: Vec<Notation<'a>>,
}

/// The extract's blocks, in order.
pub fn of(html: &str) -> Vec<Block> {
    let mut reader = BlockCollector::default();
    for token in markup::tokens(html) {
        match token {
            Token::Open(tag) => {
                reader.open(&tag);
                if tag.is_empty() {
                    reader.close(tag.name);
                }
            }
            Token::Close(name) => reader.close(name),
            Token::Text(text) if reader.is_in_formula() && text.trim().is_empty() => {}
            Token::Text(text) => reader.write(text),
        }
    }
    reader.end_block();
    reader.blocks
}

impl<'a> BlockCollector<'a> {
    fn open(&mut self, tag: &Tag<'a>) {
        if self.is_in_formula() || matches!(tag.name, "math" | "sup" | "sub") {
            self.block.has_formula |= tag.name == "math";
            self.block.has_tall_formula |=
                matches!(tag.name, "mfrac" | "mtable" | "munder" | "munderover");
            self.notations.push(Notation {
                name: tag.name,
                children: Vec::new(),
            });
        } else if let Some(kind) = self.kind_of(tag.name) {
            self.end_block();
            self.kinds.push(kind);
        } else if tag.name == "br" {
            self.write(" ".to_owned());
        }
        self.block.anchors.extend(tag.attribute("id"));
        self.block.anchors.extend(tag.attribute("data-mw-anchor"));
    }

    fn close(&mut self, name: &str) {
        if let Some(Notation { children, .. }) = self.notations.pop_if(|open| open.name == name) {
            self.write(match name {
                "sup" => notation::above(children.concat().trim()),
                "sub" => notation::below(children.concat().trim()),
                _ => notation::mathml(name, &children),
            });
        } else if self.kind_of(name).is_some() {
            self.end_block();
            self.kinds.pop();
        }
    }

    fn kind_of(&self, element: &str) -> Option<Kind> {
        match element.as_bytes() {
            [b'h', level @ b'1'..=b'6'] => Some(Kind::Heading(level - b'0')),
            b"p" => Some(self.kind()),
            b"li" | b"dt" | b"pre" => Some(Kind::Item),
            b"dd" | b"blockquote" => Some(Kind::Display),
            _ => None,
        }
    }

    fn kind(&self) -> Kind {
        self.kinds.last().copied().unwrap_or_default()
    }

    fn is_in_formula(&self) -> bool {
        self.notations
            .last()
            .is_some_and(|open| !matches!(open.name, "sup" | "sub"))
    }

    fn write(&mut self, text: String) {
        match self.notations.last_mut() {
            Some(open) => open.children.push(text),
            None => self.block.text += &text,
        }
    }

    /// The anchors of an empty block pass to the next.
    fn end_block(&mut self) {
        let text = unwrapped([&*take(&mut self.block.text)]);
        if !text.is_empty() {
            let kind = self.kind();
            self.blocks.push(Block {
                kind,
                text,
                ..take(&mut self.block)
            });
        }
    }
}
