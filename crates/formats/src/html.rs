//! A page's prose, without its scripts, menus, captions and footnote marks.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::prose::{Block, Prose};

const SKIPPED: [&str; 15] = [
    "title", "script", "style", "noscript", "template", "svg", "nav", "aside", "footer", "figure", "button", "select",
    "textarea", "iframe", "math",
];
const BLOCKS: [&str; 17] = [
    "p",
    "div",
    "blockquote",
    "section",
    "article",
    "main",
    "header",
    "ul",
    "ol",
    "dd",
    "dt",
    "table",
    "td",
    "th",
    "pre",
    "hr",
    "body",
];

pub fn is_page(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(14).collect();
    ["<!doctype html", "<html"].iter().any(|opening| start.to_lowercase().starts_with(opening))
}

pub fn read(page: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut whole, mut main) = (Prose::default(), Prose::default());
    let mut in_main = false;
    // The element that is being skipped, and how many of its kind are open.
    let mut skipped: Option<(String, usize)> = None;
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            _ => ("".into(), false),
        };
        if let Some((kind, depth)) = &mut skipped {
            if *kind == name {
                *depth = if opens { *depth + 1 } else { *depth - 1 };
            }
            skipped = skipped.filter(|(_, depth)| *depth > 0);
            continue;
        }
        for prose in [Some(&mut whole), in_main.then_some(&mut main)].into_iter().flatten() {
            match (&token, &*name) {
                (Token::String(text), _) => prose.push(&String::from_utf8_lossy(text)),
                (_, "br") => prose.break_line(),
                (_, "h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                    prose.open(if opens { Block::Heading } else { Block::Paragraph })
                }
                (_, "li") => prose.open(Block::Item),
                (_, name) if BLOCKS.contains(&name) => prose.open(Block::Paragraph),
                _ => {}
            }
        }
        in_main = if name == "main" { opens } else { in_main };
        if matches!(&token, Token::StartTag(tag) if is_skipped(&name, tag)) {
            skipped = Some((name.into_owned(), 1));
        }
    }
    // A page that marks its main part means the rest to be furniture.
    Some(main.finish()).filter(|main| !main.is_empty()).unwrap_or_else(|| whole.finish())
}

fn is_skipped(name: &str, tag: &StartTag<()>) -> bool {
    let attribute = |key: &str| tag.attributes.get(key.as_bytes()).map(|value| String::from_utf8_lossy(value));
    // Only these are sure to have an end tag.
    let hidden = ["div", "span", "section"].contains(&name) && attribute("hidden").is_some();
    let footnote_mark =
        name == "sup" && attribute("class").is_some_and(|class| class.contains("ref") || class.contains("note"));
    !tag.self_closing && (SKIPPED.contains(&name) || hidden || footnote_mark)
}
