//! What a move in Markdown must know of it: what is not prose, and what the parser makes of the result.

use std::{mem::discriminant, ops::Range};

use pulldown_cmark::{Event, Tag, TagEnd};
use unshuffle_text::{
    Result,
    manuscript::{Obstacle, Syntax, front_matter},
};

use super::{dialects, events};
use crate::{
    prose::is_caption,
    revising::checksum::{Checksum, hash},
};

pub struct Markdown;

impl Syntax for Markdown {
    fn prose(&self, text: &str) -> Result<String> {
        super::read(text)
    }

    fn unread(&self, text: &str) -> Vec<Range<usize>> {
        let parsable = events::parsable(text);
        let mut unread = dialects::markup(&parsable);
        unread.extend(front_matter(text).map(|end| 0..end));
        let mut reached = 0;
        for (event, bytes) in events::of(&parsable) {
            let written = &parsable[bytes.clone()];
            let is_unread = match event {
                Event::Start(
                    Tag::CodeBlock(_)
                    | Tag::FootnoteDefinition(_)
                    | Tag::Image { .. }
                    | Tag::Strikethrough,
                ) => true,
                Event::Start(Tag::HtmlBlock) => {
                    written.starts_with("<figure") || is_comment(written)
                }
                Event::Start(Tag::Paragraph) => written.lines().take(1).any(opens_as_a_caption),
                Event::InlineHtml(_) | Event::FootnoteReference(_) | Event::TaskListMarker(_) => {
                    true
                }
                _ => false,
            };
            // What no event covers is a link's address or definition, or an item's number.
            if matches!(event, Event::Text(_) | Event::Code(_) | Event::Html(_)) {
                unread.push(reached.min(bytes.start)..bytes.start);
                reached = bytes.end;
            }
            unread.extend(is_unread.then_some(bytes));
        }
        unread.push(reached..text.len());
        unread
    }

    fn compare(&self, before: &str, after: &str) -> Result<(), Obstacle> {
        let [before, after] = [before, after].map(Inventory::of);
        // An emptied list or quotation is gone, but none may be split.
        if after.cells != before.cells
            || after.lists > before.lists
            || after.quotations > before.quotations
        {
            Err(Obstacle::Layout)
        } else if after.checksum != before.checksum {
            Err(Obstacle::Markup)
        } else {
            Ok(())
        }
    }
}

fn is_comment(html: &str) -> bool {
    html.starts_with("<!--") && html.trim_end().ends_with("-->")
}

fn opens_as_a_caption(line: &str) -> bool {
    is_caption(&line.replace(['*', '_'], ""))
}

/// All that a text holds, whatever its order.
#[derive(Default)]
struct Inventory {
    /// Of all things, and of all letters with the emphasis, link or note that they are in.
    checksum: Checksum,
    cells: usize,
    lists: usize,
    quotations: usize,
}

impl Inventory {
    fn of(text: &str) -> Self {
        let mut inventory = Self::default();
        let mut settings = Vec::<u64>::new();
        for (event, _) in events::of(&events::parsable(text)) {
            let setting = settings.last().copied().unwrap_or_default();
            match &event {
                Event::Start(tag) => settings.push(setting.wrapping_add(inventory.open(tag))),
                Event::End(_) => _ = settings.pop(),
                Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text)
                | Event::FootnoteReference(text) => {
                    for letter in text.chars().filter(|c| !c.is_whitespace()) {
                        inventory
                            .checksum
                            .add((letter, setting, discriminant(&event)));
                    }
                }
                _ => {}
            }
        }
        inventory
    }

    /// Counts an element, and gives what it adds to the setting of its letters.
    fn open(&mut self, tag: &Tag) -> u64 {
        match tag {
            Tag::TableCell => self.cells += 1,
            Tag::List(_) => self.lists += 1,
            Tag::BlockQuote(_) => self.quotations += 1,
            Tag::Paragraph | Tag::Item | Tag::Table(_) | Tag::TableHead | Tag::TableRow => {}
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.checksum.add(&**dest_url);
                return hash((&**dest_url, tag.to_end() == TagEnd::Image));
            }
            _ => return hash(discriminant(tag)),
        }
        0
    }
}
