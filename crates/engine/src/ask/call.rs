//! Everything that a front end can ask.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{ModelInput, Options, Unit, Wanted};
use crate::{Error, ModelId, Result, explain::map::Space};
use unshuffle_text::{Domain, Language, Outline};

/// The libraries write the first six as JSON, and the page sends any to its workers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Call {
    Split {
        text: String,
        options: SplitOptions,
    },
    Order {
        fragments: Vec<String>,
        options: Options,
    },
    Pair {
        first: String,
        second: String,
        options: Options,
    },
    /// Of fragments in their author's order.
    Check {
        fragments: Vec<String>,
        options: Options,
    },
    /// Of a whole draft, with its headings and paragraphs.
    CheckText {
        text: String,
        options: LanguageOption,
    },
    /// Of fragments in their true order.
    Explain {
        fragments: Vec<String>,
        options: LanguageOption,
    },
    /// As `CheckText`, for a caller that has cut the draft, and wants the findings by their places in it.
    CheckDraft(Outline),
    /// A closer look at one model's reading. Further calls about the same two do not run the model again.
    Study {
        input: ModelInput,
        model: ModelId,
        wanted: Wanted,
    },
    /// What each paragraph of a draft is about, and its threads. It needs no model.
    Overview(Outline),
    /// What can be said at once of fragments in their true order.
    QuickCues(ModelInput),
    /// As `Explain`, for the page.
    Cues(ModelInput),
    /// Where the fragments lie on a map.
    Survey {
        input: ModelInput,
        space: Space,
    },
    /// The training fragments nearest to one card.
    Near {
        input: ModelInput,
        card: usize,
    },
    /// What the training fragments on a map are called.
    Names {
        language: Language,
        domain: Domain,
        space: Space,
    },
    /// A word's vector and its neighbours.
    Word(String, Language),
    /// A text's words with their vectors, and the sum of those.
    Sum(String, Language),
    /// Loads the light models of a language, so that a browser has their files for use offline.
    Stock(Language),
}

/// How to cut a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SplitOptions {
    pub by: Unit,
    pub size: Option<NonZeroUsize>,
    pub lang: Option<Language>,
}

/// For the calls that leave no other choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageOption {
    /// Without one, it is detected.
    pub lang: Option<Language>,
}

impl Call {
    /// Reads a library's call, as in `{"split": {"text": "…", "options": {}}}`.
    pub fn from_json(json: &str) -> Result<Self> {
        // A place in JSON that the caller never wrote would only puzzle them, and a `Value` has none.
        let call = serde_json::from_str(json).and_then(serde_json::from_value);
        call.map_err(|error| Error::BadCall(error.to_string()))
    }

    /// Whether it is known to run a network, which a light model should not have to wait for.
    pub fn needs_a_network(&self) -> bool {
        match self {
            Self::Order { options, .. }
            | Self::Pair { options, .. }
            | Self::Check { options, .. } => options.model.is_none_or(ModelId::is_network),
            Self::Study { model, .. } => model.is_network(),
            Self::Survey { space, .. } => *space == Space::Reader,
            Self::CheckText { .. } | Self::CheckDraft(_) | Self::Explain { .. } | Self::Cues(_) => {
                true
            }
            Self::Split { .. }
            | Self::Overview(_)
            | Self::QuickCues(_)
            | Self::Near { .. }
            | Self::Names { .. }
            | Self::Word(..)
            | Self::Sum(..)
            | Self::Stock(_) => false,
        }
    }
}
