//! A text with its headings and lists, for where it must be shown and given back as it was written.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    clean::clean,
    document::check_text,
    layout,
    sentences::{Casing, Splitter},
};
use crate::{BlockKind, Document, Error, Language, Place, Result, exams::labels};

/// A text's blocks, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outline {
    #[serde(rename = "lang")]
    pub language: Language,
    pub blocks: Vec<Block>,
}

/// A paragraph, a heading, a list's item or a speaker's turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    /// A heading or a turn is one. A block whose last has moved away stays, so that the others keep their numbers.
    pub sentences: Vec<String>,
}

impl Block {
    pub fn is_heading(&self) -> bool {
        self.kind == BlockKind::Heading
    }

    /// Neither a heading, nor a block whose sentences have all moved away.
    pub fn is_paragraph(&self) -> bool {
        !self.is_heading() && !self.sentences.is_empty()
    }

    /// Its sentences, on one line.
    pub fn text(&self) -> String {
        self.sentences.join(" ")
    }
}

impl Outline {
    /// Reads a text as it was pasted or saved. Without a language, it detects one.
    pub fn parse(text: &str, language: Option<Language>) -> Result<Self> {
        check_text(text)?;
        let text = labels::as_bullets(&clean(text));
        let language = language.unwrap_or_else(|| Language::detect([text.as_str()]));
        let casing = Casing::of(&text);
        let splitter = Splitter::new(language, casing);
        let split = |layout::Block { kind, text }| match kind {
            BlockKind::Heading | BlockKind::Turn => Block {
                kind,
                sentences: vec![text.into_owned()],
            },
            BlockKind::Prose | BlockKind::Bullet => Block {
                kind,
                sentences: splitter.split(&text),
            },
        };
        let blocks: Vec<_> = layout::blocks(&text, casing)
            .into_iter()
            .map(split)
            .collect();
        if blocks.iter().all(Block::is_heading) {
            Err(Error::EmptyText)
        } else {
            Ok(Self { language, blocks })
        }
    }

    /// The heading that it opens with, if any.
    pub fn title(&self) -> Option<String> {
        self.blocks
            .first()
            .filter(|block| block.is_heading())
            .map(Block::text)
    }

    /// Each sentence that is no heading, with its place.
    pub fn prose(&self) -> impl Iterator<Item = (Place, &str)> {
        let paragraphs = self
            .blocks
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is_paragraph());
        paragraphs.flat_map(|(block, Block { sentences, .. })| {
            let placed = sentences.iter().enumerate();
            placed.map(move |(sentence, text)| (Place { block, sentence }, text.as_str()))
        })
    }

    /// Some of its blocks, as an outline of their own.
    pub fn part(&self, blocks: Range<usize>) -> Self {
        Self {
            language: self.language,
            blocks: self.blocks[blocks].to_vec(),
        }
    }

    /// As a text that parses to the same blocks.
    pub fn to_text(&self) -> String {
        let write = |block: &Block| match block.kind {
            BlockKind::Heading => format!("# {}", block.text()),
            BlockKind::Bullet => format!("• {}", block.text()),
            BlockKind::Prose | BlockKind::Turn => block.text(),
        };
        self.blocks
            .iter()
            .filter(|block| !block.sentences.is_empty())
            .map(write)
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}

impl From<Outline> for Document {
    fn from(outline: Outline) -> Self {
        let title = outline.title();
        let Outline { language, blocks } = outline;
        let paragraphs = blocks
            .into_iter()
            .filter(|block| !block.is_heading())
            .map(|block| block.sentences)
            .collect();
        Self {
            title,
            language,
            source: None,
            paragraphs,
        }
    }
}

impl From<Document> for Outline {
    fn from(
        Document {
            title,
            language,
            paragraphs,
            ..
        }: Document,
    ) -> Self {
        let title = title.map(|title| Block {
            kind: BlockKind::Heading,
            sentences: vec![title],
        });
        let paragraphs = paragraphs.into_iter().map(|sentences| Block {
            kind: BlockKind::Prose,
            sentences,
        });
        Self {
            language,
            blocks: title.into_iter().chain(paragraphs).collect(),
        }
    }
}
