//! The prose of a file, and what of the file it lacks.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// What a reader took out of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extracted {
    /// Plain text, with `# ` before a heading and `• ` before an item.
    pub text: String,
    /// Every front end tells the user of these.
    pub omissions: BTreeSet<Omission>,
}

impl From<String> for Extracted {
    fn from(text: String) -> Self {
        Self {
            text,
            omissions: BTreeSet::new(),
        }
    }
}

/// A part of a file that is missing from its text, or may be garbled in it.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error,
)]
pub enum Omission {
    #[error(
        "Part of the file is an embedded document, which was not read. Open the file in Word and save it again."
    )]
    EmbeddedDocument,
    #[error(
        "Some symbols are in a font that does not name them. Each stands as \u{fffd} in the text."
    )]
    UnknownSymbols,
}
