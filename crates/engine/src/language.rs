//! The languages that have models, and the kinds of article that those are trained on.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::text::{lexicon::Lexicon, words};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[serde(rename = "en", alias = "EN")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "de", alias = "DE")]
    #[strum(serialize = "de")]
    German,
}

impl Language {
    /// Enough words to settle the question, however long the text is.
    const EVIDENCE: usize = 200;

    /// The language with more of its function words in the text; English in a tie.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut german_lead = 0;
        for word in texts.into_iter().flat_map(words).take(Self::EVIDENCE) {
            let german = Lexicon::of(Self::German).is_function_word(&word) || word.contains(['ä', 'ö', 'ü', 'ß']);
            let english = Lexicon::of(Self::English).is_function_word(&word);
            german_lead += i32::from(german) - i32::from(english);
        }
        if german_lead > 0 { Self::German } else { Self::English }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "German",
        }
    }

    /// The domains with models of their own. The German corpus is too small to divide.
    pub fn domains(self) -> &'static [Domain] {
        match self {
            Self::English => Domain::VARIANTS,
            Self::German => &[Domain::Mixture],
        }
    }
}

/// Douglass and Tran's four kinds of Wikipedia article.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Domain {
    #[default]
    Mixture,
    People,
    Films,
    Settlements,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn function_words_decide_the_language() {
        for (text, language) in [
            ("The ferry left at dawn.", Language::English),
            ("Die Fähre legte im Morgengrauen ab.", Language::German),
            ("DER ZUG KAM NICHT.", Language::German),
            ("He moved to Zürich in the spring.", Language::English),
            ("12345", Language::English),
        ] {
            assert_eq!(Language::detect([text]), language, "{text}");
        }
    }
}
