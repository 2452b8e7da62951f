//! The languages that have models, and the kinds of article that those are trained on.

mod detection;
pub mod lexicon;
pub mod profile;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Error, Result};
use profile::Profile;

/// A language that has models. It is stored and shown as its ISO 639-1 code.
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
#[serde(try_from = "String")]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "de")]
    #[strum(serialize = "de")]
    German,
}

impl Language {
    /// The language with more of its function words in the text; English in a tie.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        detection::Sample::of(texts).nearest_language()
    }

    /// As [`detect`](Self::detect), but `None` for a text that is plainly in another language.
    pub fn recognise<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let sample = detection::Sample::of(texts);
        Some(sample.nearest_language()).filter(|&language| !sample.is_foreign_to(language))
    }

    /// The caller's choice, or else the text's own language. A text in none of ours is refused.
    pub fn given_or_recognised(given: Option<Self>, texts: &[impl AsRef<str>]) -> Result<Self> {
        given
            .or_else(|| Self::recognise(texts.iter().map(AsRef::as_ref)))
            .ok_or(Error::ForeignText)
    }

    /// Reads a language tag or a locale's name, such as `en-US` or `de_AT`.
    pub fn from_tag(tag: &str) -> Result<Self> {
        let code = tag.trim().split(['-', '_']).next().unwrap_or_default();
        code.parse()
            .map_err(|_| Error::UnknownLanguage(tag.to_owned()))
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        Profile::of(self).name
    }

    /// The domains with models of their own.
    pub fn domains(self) -> &'static [Domain] {
        Profile::of(self).domains
    }

    /// Whether the Deep Reader reads it through an English gloss.
    pub fn is_glossed(self) -> bool {
        Profile::of(self).is_glossed
    }

    /// Whether its models do so much worse than the best that users are told.
    pub fn has_weak_models(self) -> bool {
        Profile::of(self).has_weak_models
    }
}

impl TryFrom<String> for Language {
    /// A clause, since the reader of the JSON puts it in a sentence of its own.
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        Self::from_tag(&tag)
            .map_err(|_| format!("the language “{tag}” has no models. Use en or de"))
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
    ts_rs::TS,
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
    fn english_and_german_are_known_however_little_they_say() {
        for (text, language) in [
            ("The ferry left at dawn.", Language::English),
            ("Die Fähre legte im Morgengrauen ab.", Language::German),
            ("DER ZUG KAM NICHT.", Language::German),
            ("He moved to Zürich in the spring.", Language::English),
            ("12345", Language::English),
            ("Newman et al. agree.", Language::English),
            ("Taxi! Friendship Hotel. OK.", Language::English),
            (
                "Boil pasta. Sauté onion. Add tomato purée. Grate mozzarella.",
                Language::English,
            ),
            (
                "José de la Cruz left Los Angeles, and Leonardo da Vinci met Ludwig van Beethoven.",
                Language::English,
            ),
            (
                "Tolstoy (Лев Николаевич Толстой) was a writer.",
                Language::English,
            ),
            (
                "Charles de Gaulle besuchte das Café in Le Havre.",
                Language::German,
            ),
        ] {
            assert_eq!(
                (Language::detect([text]), Language::recognise([text])),
                (language, Some(language)),
                "{text}"
            );
        }
    }

    #[test]
    fn tags_name_their_language() {
        let read = |tag| serde_json::from_value::<Language>(serde_json::json!(tag));
        for tag in ["en", "EN", "en-US", "en_GB.UTF-8"] {
            assert_eq!(read(tag).unwrap(), Language::English, "{tag}");
        }
        for tag in ["de", "De", "de_AT", "de-CH-1996"] {
            assert_eq!(read(tag).unwrap(), Language::German, "{tag}");
        }
        for tag in ["fr", "fr-DE", "dee", ""] {
            let message = read(tag).unwrap_err().to_string();
            assert!(message.contains("Use en or de"), "{tag}: {message}");
        }
    }

    #[test]
    fn other_languages_are_not_taken_for_them() {
        for text in [
            "Le bateau est parti à l’aube. Il faisait froid.",
            "LE BATEAU EST PARTI. IL FAISAIT FROID.",
            "El barco salió al amanecer. La niebla cubría la isla.",
            "Il traghetto partì all’alba. La nebbia copriva l’isola.",
            "O barco saiu de manhã. Não se via a ilha.",
            "De veerboot vertrok in de ochtend. Het eiland was niet te zien.",
            "Färjan gick i gryningen och vi såg inte ön. Det var kallt.",
            "Prom odpłynął o świcie. Mgła zasłoniła wyspę.",
            "Lautta lähti aamulla. Sumu peitti saaren ja kapteeni soitti torvea koko matkan.",
            "Паром ушёл на рассвете. Туман скрыл остров.",
            "渡轮在黎明时离开。雾遮住了岛。",
        ] {
            assert_eq!(Language::recognise([text]), None, "{text}");
        }
    }
}
