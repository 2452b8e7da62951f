//! Collects the blocks of a document, and writes those that are prose as plain text.

use std::mem::take;

use unshuffle_text::{ends_like_a_sentence, opens_with_label};

use crate::notation;

const LONGEST_HEADING_WORDS: usize = 14;

/// What a block of a document is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    Heading,
    Item,
}

struct ProseBlock {
    kind: Kind,
    text: String,
    /// All of it is bold, or a link.
    stands_out: bool,
}

/// The blocks of a document, as far as it has been read.
#[derive(Default)]
pub struct Prose {
    blocks: Vec<ProseBlock>,
    /// Cells and boxes without sentences. They are the text only of a document that has no other.
    data: Vec<ProseBlock>,
    open: String,
    open_has_plain_text: bool,
}

impl Prose {
    /// Adds text to the open block. Bold text and links stand out.
    pub fn push(&mut self, text: &str, stands_out: bool) {
        self.open_has_plain_text |= !stands_out && text.contains(char::is_alphanumeric);
        self.open.extend(
            text.chars()
                .map(|c| if c.is_whitespace() { ' ' } else { c }),
        );
    }

    /// Adds superscript to the open block.
    pub fn push_raised(&mut self, text: &str) {
        self.open += &notation::raised(&self.open, text);
    }

    /// People write one fragment a line, so it is left to the engine what a line break means.
    pub fn break_line(&mut self) {
        self.open.push('\n');
    }

    /// Makes a block of what has been pushed since the last one.
    pub fn end(&mut self, kind: Kind) {
        let open = take(&mut self.open);
        let stands_out = !take(&mut self.open_has_plain_text);
        let lines = open
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = lines
            .collect::<Vec<_>>()
            .join(if kind == Kind::Paragraph { "\n" } else { " " })
            .trim()
            .to_owned();
        if !text.is_empty() && !is_caption(&text) && !is_contents_entry(&text) {
            self.blocks.push(ProseBlock {
                kind,
                text,
                stands_out,
            });
        }
    }

    /// Adds a table or a box. People lay out whole texts with these, so one that is mostly sentences is kept.
    pub fn inset(&mut self, inset: Self) {
        let keeps = inset.is_mostly_sentences();
        self.data.extend(inset.data);
        for block in inset.blocks {
            let is_prose = keeps && (block.kind != Kind::Paragraph || block.is_sentences());
            if is_prose {
                &mut self.blocks
            } else {
                &mut self.data
            }
            .push(block);
        }
    }

    /// Drops the dates, bylines and buttons that a web page strews between its paragraphs.
    pub fn drop_labels(&mut self) {
        if self.is_mostly_sentences() {
            self.blocks.retain(|block| {
                !block.is_label() || block.stands_out || opens_with_label(&block.text)
            });
        }
    }

    /// The blocks that are prose, as plain text.
    pub fn finish(self) -> String {
        let is_punctuated = self.is_mostly_sentences();
        let has_body = self.blocks.iter().any(|block| block.kind != Kind::Heading);
        let blocks = self
            .blocks
            .iter()
            .chain(if has_body { &[][..] } else { &self.data });
        let mark = |block: &ProseBlock| match block.kind {
            Kind::Paragraph if is_punctuated && block.stands_out && block.is_label() => "# ",
            Kind::Paragraph => "",
            Kind::Heading => "# ",
            Kind::Item => "• ",
        };
        blocks
            .flat_map(|block| [mark(block), &block.text, "\n\n"])
            .collect()
    }

    fn is_mostly_sentences(&self) -> bool {
        let body = || {
            self.blocks
                .iter()
                .filter(|block| block.kind != Kind::Heading)
        };
        let length = |block: &ProseBlock| block.text.len();
        2 * body()
            .filter(|block| block.is_sentences())
            .map(length)
            .sum::<usize>()
            > body().map(length).sum()
    }
}

impl ProseBlock {
    fn is_sentences(&self) -> bool {
        match self
            .text
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic))
            .count()
        {
            ..=1 => self.text.ends_with(['。', '！', '？']),
            2..=LONGEST_HEADING_WORDS => {
                let has_inner_stop = self.text.split(' ').skip(3).any(ends_like_a_sentence);
                has_inner_stop
                    || ends_like_a_sentence(&self.text)
                    || self.text.ends_with([':', ',', ';'])
            }
            _ => true,
        }
    }

    fn is_label(&self) -> bool {
        self.kind == Kind::Paragraph
            && !self.is_sentences()
            && !ends_like_a_sentence(&self.text)
            && !self.text.contains('\n')
    }
}

/// As in `Figure 2: The harbour`, but not `Figure 2 shows the harbour`.
pub fn is_caption(text: &str) -> bool {
    const NAMES: [&str; 7] = [
        "Figure ",
        "Fig. ",
        "Table ",
        "Abbildung ",
        "Abb. ",
        "Tabelle ",
        "Tab. ",
    ];
    let numbered = NAMES
        .iter()
        .find_map(|name| text.strip_prefix(name)?.split_once(' '));
    numbered.is_some_and(|(number, rest)| {
        number.starts_with(|c: char| c.is_ascii_digit())
            && (number.ends_with([':', '.']) || rest.starts_with([':', '–']))
    })
}

/// Dots that lead to a page number.
fn is_contents_entry(text: &str) -> bool {
    let unnumbered = text.trim_end_matches(|c: char| c.is_ascii_digit());
    unnumbered.len() < text.len()
        && unnumbered
            .chars()
            .rev()
            .filter(|&c| c != ' ')
            .take_while(|&c| c == '.')
            .count()
            > 3
}
