//! What a caller may choose. The libraries read these from their arguments, by the command's names.

use std::num::NonZeroUsize;

use serde::Deserialize;

use crate::{Cut, Domain, Error, Language, ModelId, Result, Search, models::Cost};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Without one, the best that costs at most `most_cost`.
    pub model: Option<ModelId>,
    #[serde(skip)]
    pub most_cost: Cost,
    /// Without one, it is detected.
    #[serde(rename = "lang")]
    pub language: Option<Language>,
    pub domain: Domain,
    /// Without one, search is exact where that is affordable.
    pub beam: Option<NonZeroUsize>,
    /// Also give the next best orders.
    pub runners_up: bool,
    /// Also give the score tables.
    pub tables: bool,
    /// Take a pair to be neighbours.
    pub binary: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            model: None,
            most_cost: Cost::Slow,
            language: None,
            domain: Domain::Mixture,
            beam: None,
            runners_up: false,
            tables: false,
            binary: false,
        }
    }
}

impl Options {
    /// Programs that send many texts rely on the Reader's speed.
    pub fn for_a_batch(self) -> Self {
        Self {
            most_cost: Cost::Network,
            ..self
        }
    }

    pub fn search(&self) -> Search {
        self.beam.map_or(Search::Best, Search::Beam)
    }
}

/// What a fragment is.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Sentence,
    Paragraph,
    Parts,
}

impl Unit {
    /// The size is the sentences a fragment (1), or the number of parts (5).
    pub fn cut(self, size: Option<NonZeroUsize>) -> Result<Cut> {
        match (self, size) {
            (Self::Sentence, size) => Ok(size.map_or(Cut::SINGLE_SENTENCES, Cut::Sentences)),
            (Self::Parts, size) => Ok(size.map_or(Cut::FIVE_PARTS, Cut::Parts)),
            (Self::Paragraph, None | Some(NonZeroUsize::MIN)) => Ok(Cut::Paragraphs),
            (Self::Paragraph, Some(_)) => Err(Error::SizeOfParagraphs),
        }
    }
}
