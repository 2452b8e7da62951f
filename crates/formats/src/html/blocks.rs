//! Turns a tree of elements into headings, items and paragraphs.

use dom_query::{Document, NodeRef};

use crate::{
    notation,
    prose::{Kind, Prose},
};

/// What the elements around a text make of it.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    kind: Kind,
    stands_out: bool,
    keeps_lines: bool,
}

/// Adds the page's blocks to the prose.
pub fn collect(page: &Document, prose: &mut Prose) {
    block(page.root(), Surroundings::default(), prose);
}

fn block(node: NodeRef, setting: Surroundings, prose: &mut Prose) {
    children(node, setting, prose);
    prose.end(setting.kind);
}

fn children(node: NodeRef, setting: Surroundings, prose: &mut Prose) {
    node.children_it(false)
        .for_each(|child| visit(child, setting, prose));
}

fn visit(node: NodeRef, outer: Surroundings, prose: &mut Prose) {
    if node.is_text() {
        return text(&node.text(), outer, prose);
    }
    let inner = match &*node.node_name().unwrap_or_default() {
        "br" => return prose.break_line(),
        "sup" => return prose.push_raised(&node.text()),
        "math" => return prose.push(&formula(node), false),
        "a" | "b" | "strong" => {
            return children(
                node,
                Surroundings {
                    stands_out: true,
                    ..outer
                },
                prose,
            );
        }
        "table" => {
            prose.end(outer.kind);
            let mut table = Prose::default();
            block(node, Surroundings::default(), &mut table);
            return prose.inset(table);
        }
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "summary" => Surroundings {
            kind: Kind::Heading,
            ..outer
        },
        "li" => Surroundings {
            kind: Kind::Item,
            ..outer
        },
        "pre" => Surroundings {
            keeps_lines: true,
            ..outer
        },
        "dt" | "th" => Surroundings {
            stands_out: true,
            ..outer
        },
        "address" | "article" | "aside" | "blockquote" | "center" | "dd" | "details" | "div"
        | "dl" | "fieldset" | "figure" | "footer" | "form" | "header" | "hr" | "main" | "ol"
        | "p" | "section" | "td" | "ul" => outer,
        _ => return children(node, outer, prose),
    };
    prose.end(outer.kind);
    block(node, inner, prose);
}

fn text(text: &str, setting: Surroundings, prose: &mut Prose) {
    for line in text.split_inclusive('\n') {
        prose.push(line, setting.stands_out);
        if setting.keeps_lines && line.ends_with('\n') {
            prose.break_line();
        }
    }
}

/// MathML on one line.
fn formula(node: NodeRef) -> String {
    let mut children: Vec<_> = node.element_children().into_iter().map(formula).collect();
    if children.is_empty() {
        children.push(node.text().trim().to_owned());
    }
    notation::mathml(&node.node_name().unwrap_or_default(), &children)
}
