//! The languages that have models, and the kinds of article that those are trained on.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::text::{detection, profile::Profile};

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
    /// The language with more of its function words in the text; English in a tie.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        detection::Sample::of(texts).nearest_language()
    }

    /// As [`detect`](Self::detect), but `None` for a text that is plainly in another language.
    pub fn recognise<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let sample = detection::Sample::of(texts);
        Some(sample.nearest_language()).filter(|&language| !sample.is_foreign_to(language))
    }

    pub fn name(self) -> &'static str {
        Profile::of(self).name
    }

    /// The domains with models of their own.
    pub fn domains(self) -> &'static [Domain] {
        Profile::of(self).domains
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
