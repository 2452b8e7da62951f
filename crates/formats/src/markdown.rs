//! Markdown is read as the HTML that it stands for, which takes care of the HTML that it holds.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html::push_html};
use unshuffle_engine::{Result, text::ends_like_a_sentence};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

pub fn read(text: &str) -> Result<String> {
    // The parser knows no line that ends in a lone carriage return.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = after_front_matter(&text).unwrap_or(&text);
    let events = Parser::new_ext(text, EXTENSIONS)
        .into_offset_iter()
        .map(|(event, range)| match event {
            Event::Start(Tag::Heading { .. }) if is_sentence_above_a_rule(&text[range.clone()]) => {
                Event::Start(Tag::Paragraph)
            }
            Event::End(TagEnd::Heading(_)) if is_sentence_above_a_rule(&text[range.clone()]) => {
                Event::End(TagEnd::Paragraph)
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
                if is_indented_prose(&text[range.clone()]) =>
            {
                Event::Start(Tag::Paragraph)
            }
            Event::End(TagEnd::CodeBlock) if is_indented_prose(&text[range.clone()]) => {
                Event::End(TagEnd::Paragraph)
            }
            Event::SoftBreak => Event::HardBreak,
            event => event,
        });
    let mut page = String::new();
    push_html(&mut page, events);
    crate::html::read_whole(&page)
}

/// The parser's own option takes any text between two rules for front matter.
fn after_front_matter(text: &str) -> Option<&str> {
    let (fence, rest) = text.trim_start().split_once('\n')?;
    let (fence, separator) = [("---", ':'), ("+++", '=')]
        .into_iter()
        .find(|(mark, _)| *mark == fence.trim_end())?;
    let (matter, body) = rest
        .split_once(&format!("\n{fence}"))
        .or_else(|| rest.split_once("\n...\n"))?;
    let (key, _) = matter
        .lines()
        .find(|line| !line.is_empty() && !line.starts_with('#'))?
        .split_once(separator)?;
    (!key.trim().contains(' ')).then_some(body)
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
