//! Markdown without its marks, code, tables, pictures, footnotes and front matter.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::prose::{Block, Prose};

pub fn read(text: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut prose = Prose::default();
    let mut skipped_depth = 0_usize;
    // The parser knows no line that ends in a lone carriage return.
    for event in Parser::new_ext(&text.replace("\r\n", "\n").replace('\r', "\n"), options) {
        match event {
            Event::Start(_) if skipped_depth > 0 => skipped_depth += 1,
            Event::End(_) if skipped_depth > 0 => skipped_depth -= 1,
            _ if skipped_depth > 0 => {}
            Event::Start(
                Tag::CodeBlock(_)
                | Tag::Table(_)
                | Tag::Image { .. }
                | Tag::FootnoteDefinition(_)
                | Tag::MetadataBlock(_)
                | Tag::Strikethrough,
            ) => skipped_depth = 1,
            Event::Start(Tag::Heading { .. }) => prose.open(Block::Heading),
            Event::Start(Tag::Item) => prose.open(Block::Item),
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Heading(_)) => prose.open(Block::Paragraph),
            Event::Text(text) | Event::Code(text) => prose.push(&text),
            // People write one fragment a line, so the layout decides what a line break means.
            Event::SoftBreak | Event::HardBreak => prose.break_line(),
            _ => {}
        }
    }
    prose.finish()
}
