//! Walks a Word document's paragraphs, tables and text boxes.

use std::mem::take;

use roxmltree::Node;

use super::{
    equation,
    styles::Styles,
    xml::{attribute, find, name, value},
};
use crate::prose::{Kind, Prose};

/// In half points.
const HEADING_SIZE: u16 = 28;

pub fn read<'a>(document: Node<'a, 'a>, styles: &'a Styles<'a>) -> String {
    Reader::prose(document, styles).finish()
}

struct Reader<'a> {
    styles: &'a Styles<'a>,
    prose: Prose,
    paragraph_style: Option<&'a str>,
    /// A text box is anchored anywhere in a sentence, so it waits for the end of the paragraph.
    boxes: Vec<Prose>,
}

impl<'a> Reader<'a> {
    fn prose(container: Node<'a, 'a>, styles: &'a Styles<'a>) -> Prose {
        let mut reader = Self {
            styles,
            prose: Prose::default(),
            paragraph_style: None,
            boxes: Vec::new(),
        };
        reader.children(container);
        reader.end(Kind::Paragraph);
        reader.prose
    }

    fn children(&mut self, node: Node<'a, 'a>) {
        for child in node.children() {
            match name(child) {
                "p" => self.paragraph(child),
                "r" => self.run(child),
                "oMath" => self.prose.push(&equation::linear(child), false),
                "tbl" => self.prose.inset(Self::prose(child, self.styles)),
                "txbxContent" => self.boxes.push(Self::prose(child, self.styles)),
                "sdt" if is_generated(child) => {}
                // The fallback of a drawing repeats its text, and `rt` is a reading aid above a word.
                "del" | "moveFrom" | "Fallback" | "rt" => {}
                _ => self.children(child),
            }
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a, 'a>) {
        let Some(kind) = self.styles.kind(paragraph) else {
            return;
        };
        self.paragraph_style = value(paragraph, &["pPr", "pStyle"]);
        self.children(paragraph);
        if !runs_into_the_next(paragraph) {
            self.end(kind);
        }
    }

    fn end(&mut self, kind: Kind) {
        self.prose.end(kind);
        take(&mut self.boxes)
            .into_iter()
            .for_each(|text_box| self.prose.inset(text_box));
    }

    fn run(&mut self, run: Node<'a, 'a>) {
        let property = |name| self.styles.run_property(run, self.paragraph_style, name);
        let is_on =
            |name| property(name).is_some_and(|switch| !matches!(switch, "0" | "false" | "off"));
        if is_on("vanish") || is_on("strike") || is_on("dstrike") {
            return;
        }
        let is_large = property("sz")
            .and_then(|size| size.parse().ok())
            .is_some_and(|size: u16| size >= HEADING_SIZE);
        let stands_out = is_on("b") || is_large || property("u").is_some_and(|line| line != "none");
        let is_raised = property("vertAlign") == Some("superscript");
        for child in run.children() {
            match name(child) {
                "t" if is_raised => self.prose.push_raised(child.text().unwrap_or_default()),
                "t" => self
                    .prose
                    .push(child.text().unwrap_or_default(), stands_out),
                "br" | "cr" => self.prose.break_line(),
                "tab" | "ptab" => self.prose.push(" ", stands_out),
                "noBreakHyphen" => self.prose.push("-", stands_out),
                _ => self.children(child),
            }
        }
    }
}

/// A table of contents, a bibliography, or the prompt of an empty field.
fn is_generated(control: Node) -> bool {
    find(control, &["sdtPr", "showingPlcHdr"]).is_some()
        || matches!(
            value(control, &["sdtPr", "docPartObj", "docPartGallery"]),
            Some("Table of Contents" | "Bibliographies")
        )
}

/// Its mark is deleted, or it is only the large first letter of the next.
fn runs_into_the_next(paragraph: Node) -> bool {
    let drop_cap =
        find(paragraph, &["pPr", "framePr"]).and_then(|frame| attribute(frame, "dropCap"));
    matches!(drop_cap, Some("drop" | "margin"))
        || ["del", "moveFrom"]
            .iter()
            .any(|change| find(paragraph, &["pPr", "rPr", change]).is_some())
}
