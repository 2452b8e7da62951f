//! The practice bank and its daily puzzle. The page fetches `public/practice/LANGUAGE.txt` when it needs one.
//!
//! An empty line parts the items. Each has a line `# academic | Title` or `# everyday | Title`, then a sentence a line.

use serde::{Deserialize, Serialize};
use unshuffle_text::{Cut, Document, Language};

use crate::puzzle::Puzzle;

/// The style of an item's prose.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Register {
    Academic,
    Everyday,
}

/// One language's items, each in its true order.
#[derive(Clone, Debug, PartialEq)]
pub struct Bank(Vec<(Register, Document)>);

impl Bank {
    /// Refuses the whole file if a part of it is no item, as when a server answers with a page of its own.
    pub fn read(file: &str, language: Language) -> Option<Self> {
        let item = |block: &str| {
            let mut lines = block.lines();
            let (register, title) = lines.next()?.strip_prefix("# ")?.split_once(" | ")?;
            let paragraphs = vec![lines.map(str::to_owned).collect()];
            Some((
                register.parse().ok()?,
                Document {
                    title: Some(title.into()),
                    language,
                    source: None,
                    paragraphs,
                },
            ))
        };
        file.replace('\r', "")
            .split("\n\n")
            .map(item)
            .collect::<Option<_>>()
            .map(Self)
    }

    /// Of one register, or of both.
    pub fn texts(&self, register: Option<Register>) -> Vec<Document> {
        let wanted = self
            .0
            .iter()
            .filter(|(own, _)| register.is_none_or(|register| *own == register));
        wanted.map(|(_, document)| document.clone()).collect()
    }

    /// The same puzzle for everyone on a day, counted from 1970. No text comes again before all have come.
    pub fn daily(&self, day: u64) -> Option<Puzzle> {
        let (_, document) = &self.0[(day % self.0.len() as u64) as usize];
        Puzzle::deal(document.clone(), Cut::SINGLE_SENTENCES, day).ok()
    }
}
