//! Parses Markdown as its writer meant it, where the standard would drop or change some of the prose.

use std::{collections::HashSet, ops::Range};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use unshuffle_text::{ends_like_a_sentence, manuscript::front_matter};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);
const NEVER_CLOSED: [&str; 6] = ["br", "hr", "img", "li", "p", "wbr"];

/// The text as the parser needs it, with every byte in its place: no front matter, and no lone carriage return.
pub fn parsable(text: &str) -> String {
    let (matter, body) = text.split_at(front_matter(text).unwrap_or(0));
    let lines: Vec<_> = body
        .split("\r\n")
        .map(|line| line.replace('\r', "\n"))
        .collect();
    "\n".repeat(matter.len()) + &lines.join("\r\n")
}

/// Each event of a [`parsable`] text, with its bytes.
pub fn of(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let closed: HashSet<_> = text.split("</").skip(1).map(tag_name).collect();
    let events = Parser::new_ext(text, EXTENSIONS).into_offset_iter();
    events.map(move |(event, bytes)| (as_meant(event, &text[bytes.clone()], &closed), bytes))
}

fn as_meant<'a>(event: Event<'a>, written: &'a str, closed: &HashSet<&str>) -> Event<'a> {
    match event {
        Event::Start(Tag::Heading { .. }) if is_sentence_above_a_rule(written) => {
            Event::Start(Tag::Paragraph)
        }
        Event::End(TagEnd::Heading(_)) if is_sentence_above_a_rule(written) => {
            Event::End(TagEnd::Paragraph)
        }
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if is_indented_prose(written) => {
            Event::Start(Tag::Paragraph)
        }
        Event::End(TagEnd::CodeBlock) if is_indented_prose(written) => {
            Event::End(TagEnd::Paragraph)
        }
        // To pandoc, single tildes lower a text.
        Event::Start(Tag::Strikethrough) if !written.starts_with("~~") => {
            Event::Start(Tag::Subscript)
        }
        Event::End(TagEnd::Strikethrough) if !written.starts_with("~~") => {
            Event::End(TagEnd::Subscript)
        }
        Event::InlineMath(_) | Event::DisplayMath(_) => Event::Text(written.into()),
        Event::InlineHtml(_) if is_placeholder(written, closed) => Event::Text(written.into()),
        Event::SoftBreak => Event::HardBreak,
        event => event,
    }
}

fn tag_name(after_bracket: &str) -> &str {
    after_bracket
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or_default()
}

/// As in `Vec<String>` or `Dear <your name>`.
fn is_placeholder(tag: &str, closed: &HashSet<&str>) -> bool {
    let name = tag_name(&tag[1..]);
    !name.is_empty()
        && !tag.contains(['=', '/'])
        && !closed.contains(name)
        && !NEVER_CLOSED.contains(&name.to_lowercase().as_str())
}

/// To Markdown that is an underlined heading, which its writer hardly meant.
fn is_sentence_above_a_rule(heading: &str) -> bool {
    heading
        .trim_end()
        .rsplit_once('\n')
        .is_some_and(|(text, underline)| {
            underline.ends_with('-')
                && ends_like_a_sentence(text.trim_end())
                && !text.trim_end().ends_with('?')
        })
}

/// To Markdown a paragraph that is indented, as in a book, is code.
fn is_indented_prose(block: &str) -> bool {
    let block = block.trim();
    !block.starts_with(['`', '~'])
        && block.starts_with(|c: char| !c.is_lowercase())
        && !block.contains(['=', '{', '$'])
}
