//! The commonest tokens of some documents.

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use unshuffle_engine::training::Vectors;
use unshuffle_text::tokens;

use crate::documents::Documents;

/// Past this many distinct tokens the rare ones are forgotten, so that a dump of any size fits.
const MOST_COUNTED: usize = 2_000_000;

/// The tokens that get a vector.
pub struct Vocabulary {
    /// The first stands for all the tokens that were left out.
    pub tokens: Vec<String>,
    pub counts: Vec<u64>,
    ids: FxHashMap<String, u32>,
}

impl Vocabulary {
    /// Reads all the documents, and keeps the commonest tokens.
    pub fn count(documents: &Documents, size: usize) -> Result<Self> {
        let mut counts = FxHashMap::<String, u64>::default();
        let mut total = 0;
        let mut floor = 0;
        documents.for_each("Counting words", |document| {
            for token in document.sentences().into_iter().flat_map(tokens) {
                total += 1;
                match counts.get_mut(&*token) {
                    Some(count) => *count += 1,
                    None => drop(counts.insert(token.into_owned(), 1)),
                }
            }
            if counts.len() > MOST_COUNTED {
                floor += 1;
                counts.retain(|_, count| *count > floor);
            }
        })?;
        ensure!(!counts.is_empty(), "the documents hold no text");

        let mut ranked: Vec<_> = counts.into_iter().collect();
        ranked.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        ranked.truncate(size.saturating_sub(1));
        let left_out = total - ranked.iter().map(|(_, count)| count).sum::<u64>();
        let (tokens, counts): (Vec<_>, _) = [(Vectors::UNKNOWN.to_owned(), left_out)]
            .into_iter()
            .chain(ranked)
            .unzip();
        Ok(Self {
            ids: tokens.iter().cloned().zip(0..).collect(),
            tokens,
            counts,
        })
    }

    /// How many tokens it has.
    pub fn size(&self) -> usize {
        self.tokens.len()
    }

    /// Visits each paragraph as token ids.
    pub fn for_each_paragraph(
        &self,
        documents: &Documents,
        activity: &str,
        mut visit: impl FnMut(Vec<usize>),
    ) -> Result<()> {
        documents.for_each(activity, |document| {
            for paragraph in &document.paragraphs {
                let id = |token: std::borrow::Cow<str>| {
                    self.ids.get(&*token).map_or(0, |&id| id as usize)
                };
                visit(
                    paragraph
                        .iter()
                        .flat_map(|sentence| tokens(sentence))
                        .map(id)
                        .collect(),
                );
            }
        })
    }
}
