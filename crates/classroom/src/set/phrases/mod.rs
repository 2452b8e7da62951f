//! What the exports say to students, in the language of the text.

use std::collections::BTreeMap;

use serde::Deserialize;
use unshuffle_text::Language;

/// The words of one language, from its JSON file beside this one.
#[derive(Deserialize)]
pub struct Phrases {
    /// For a set that has none of its own.
    pub instruction: String,
    /// With the placeholders `{title}` and `{licence}`.
    pub credit: String,
    /// H5P's buttons.
    pub l10n: BTreeMap<String, String>,
    /// What H5P says to screen readers.
    pub a11y: BTreeMap<String, String>,
}

impl Phrases {
    pub fn of(language: Language) -> Self {
        let file = match language {
            Language::English => include_str!("en.json"),
            Language::German => include_str!("de.json"),
        };
        serde_json::from_str(file).expect("a test exports a set in each language")
    }
}
