//! Walks a Word document's paragraphs, tables and text boxes.

use std::{collections::BTreeSet, mem::take};

use roxmltree::Node;
use unshuffle_text::{Extracted, Omission, ends_like_a_sentence, opens_with_label};

use super::{
    chunks::Chunks,
    equation,
    runs::{Look, reading},
    styles::Styles,
    symbols,
    xml::{attribute, find, name, value},
};
use crate::prose::{Kind, Prose};

pub fn read<'a>(document: Node<'a, 'a>, styles: &'a Styles<'a>, chunks: &'a Chunks) -> Extracted {
    let mut reader = Reader {
        styles,
        chunks,
        first_paragraph: start_below_name_block(document),
        prose: Prose::default(),
        paragraph_style: None,
        is_set_apart: false,
        boxes: Vec::new(),
        omissions: BTreeSet::new(),
    };
    let mut extracted = Extracted::from(reader.prose_of(document).finish());
    extracted.omissions.extend(reader.omissions);
    extracted
}

struct Reader<'a> {
    styles: &'a Styles<'a>,
    chunks: &'a Chunks,
    /// The byte at which the name block ends.
    first_paragraph: usize,
    prose: Prose,
    paragraph_style: Option<&'a str>,
    /// The paragraph is centred or in the name block, so it is a heading unless it is a sentence.
    is_set_apart: bool,
    /// A text box is anchored anywhere in a sentence, so it waits for the end of the paragraph.
    boxes: Vec<Prose>,
    omissions: BTreeSet<Omission>,
}

impl<'a> Reader<'a> {
    fn prose_of(&mut self, container: Node<'a, 'a>) -> Prose {
        let mut inner = Self {
            prose: Prose::default(),
            boxes: Vec::new(),
            omissions: BTreeSet::new(),
            ..*self
        };
        inner.children(container);
        inner.end(Kind::Paragraph);
        self.omissions.extend(inner.omissions);
        inner.prose
    }

    fn children(&mut self, node: Node<'a, 'a>) {
        for child in node.children() {
            match name(child) {
                "p" => self.paragraph(child),
                "r" => self.run(child),
                "oMath" => self.equation(child),
                "OLEObject" => _ = self.omissions.insert(Omission::EmbeddedDocument),
                "altChunk" => self.chunk(child),
                "tbl" => {
                    let table = self.prose_of(child);
                    self.prose.inset(table);
                }
                "txbxContent" => {
                    let text_box = self.prose_of(child);
                    self.boxes.push(text_box);
                }
                "sdt" if is_generated(child) => {}
                // The fallback of a drawing repeats its text.
                "del" | "moveFrom" | "Fallback" => {}
                _ => self.children(child),
            }
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a, 'a>) {
        let Some(kind) = self.styles.kind(paragraph) else {
            return;
        };
        self.paragraph_style = value(paragraph, &["pPr", "pStyle"]);
        self.is_set_apart = paragraph.range().end <= self.first_paragraph
            || value(paragraph, &["pPr", "jc"]) == Some("center");
        self.children(paragraph);
        if !is_deleted(paragraph) && !is_drop_cap(paragraph) {
            self.end(kind);
        }
    }

    fn end(&mut self, kind: Kind) {
        self.prose.end(kind);
        for text_box in take(&mut self.boxes) {
            self.prose.inset(text_box);
        }
    }

    fn run(&mut self, run: Node<'a, 'a>) {
        let look = Look::of(run, self.paragraph_style, self.styles);
        if look.is_hidden {
            return;
        }
        for child in run.children() {
            let text = match name(child) {
                "t" => Some(
                    child
                        .text()
                        .unwrap_or_default()
                        .chars()
                        .map(|c| look.shown(c))
                        .collect(),
                ),
                _ => reading(child),
            };
            match text {
                Some(text) if look.is_raised => self.prose.push_raised(&text),
                Some(text) => self.push(&text, look.stands_out || self.is_set_apart),
                None if matches!(name(child), "br" | "cr") => self.prose.break_line(),
                None => self.children(child),
            }
        }
    }

    fn push(&mut self, text: &str, stands_out: bool) {
        if text.contains(symbols::UNKNOWN) {
            self.omissions.insert(Omission::UnknownSymbols);
        }
        self.prose.push(text, stands_out);
    }

    fn equation(&mut self, math: Node) {
        if !equation::fits_on_a_line(math) {
            self.omissions.insert(Omission::FlattenedFormulas);
        }
        self.push(&equation::linear(math), false);
    }

    fn chunk(&mut self, chunk: Node) {
        let Some(Extracted { text, omissions }) = self.chunks.get(chunk) else {
            self.omissions.insert(Omission::EmbeddedDocument);
            return;
        };
        self.omissions.extend(omissions.iter().cloned());
        for block in text.replace("\r\n", "\n").split("\n\n") {
            let (kind, block) = match block.split_once(' ') {
                Some(("#", heading)) => (Kind::Heading, heading),
                Some(("•", item)) => (Kind::Item, item),
                _ => (Kind::Paragraph, block),
            };
            for line in block.lines() {
                self.prose.push(line, false);
                self.prose.break_line();
            }
            self.end(kind);
        }
    }
}

/// Where an essay starts below the short lines that give its writer, class, date and title. 0 if it has none.
fn start_below_name_block(document: Node) -> usize {
    const MOST_LINES: usize = 8;
    const LONGEST_LINE_WORDS: usize = 14;
    let text_of = |paragraph: Node| -> String {
        let texts = paragraph.descendants().filter(|&node| name(node) == "t");
        texts.filter_map(|node| node.text()).collect()
    };
    let is_long = |text: &str| text.split_whitespace().count() > LONGEST_LINE_WORDS;
    document
        .descendants()
        .filter(|&node| name(node) == "p")
        .map(|paragraph| (paragraph, text_of(paragraph)))
        .filter(|(_, text)| !text.trim().is_empty())
        .take(MOST_LINES + 1)
        .find(|(_, text)| {
            is_long(text) || ends_like_a_sentence(text.trim()) || opens_with_label(text)
        })
        .filter(|(_, text)| is_long(text))
        .map_or(0, |(paragraph, _)| paragraph.range().start)
}

/// A table of contents, a bibliography, or the prompt of an empty field.
pub fn is_generated(control: Node) -> bool {
    find(control, &["sdtPr", "showingPlcHdr"]).is_some()
        || matches!(
            value(control, &["sdtPr", "docPartObj", "docPartGallery"]),
            Some("Table of Contents" | "Bibliographies")
        )
}

/// Its end is deleted or moved away by a tracked change, so it runs into the next.
pub fn is_deleted(paragraph: Node) -> bool {
    ["del", "moveFrom"]
        .iter()
        .any(|change| find(paragraph, &["pPr", "rPr", change]).is_some())
}

/// It is only the large first letter of the next.
pub fn is_drop_cap(paragraph: Node) -> bool {
    let frame = find(paragraph, &["pPr", "framePr"]);
    let drop_cap = frame.and_then(|frame| attribute(frame, "dropCap"));
    matches!(drop_cap, Some("drop" | "margin"))
}
