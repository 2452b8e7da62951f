//! The exams that set such questions, each with its form, marking and pace.

use serde::{Deserialize, Serialize};

use crate::{form::Kind, set::Grading};

/// The aliases are what settings held when they named only a way of scoring.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Exam {
    #[default]
    #[serde(alias = "pairs")]
    Pte,
    Cat,
    #[serde(alias = "choice")]
    Ssc,
    Csat,
    Toefl,
    B2First,
}

impl Exam {
    /// Its items take these forms in turn. None needs more cards than the first.
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Pte | Self::Cat => &[Kind::Order],
            Self::Ssc => &[Kind::ChoiceBetweenEnds],
            Self::Csat => &[Kind::ChoiceAfterOpening, Kind::Insert],
            Self::Toefl => &[Kind::Insert],
            Self::B2First => &[Kind::Gaps],
        }
    }

    /// For cards that are put in order.
    pub fn grading(self) -> Grading {
        if self == Self::Pte {
            Grading::Neighbours
        } else {
            Grading::AllOrNothing
        }
    }

    /// Seconds for a question or a gap. No exam times them one by one, so this is about a section's time over its questions.
    pub fn pace(self) -> u16 {
        match self {
            Self::Pte => 120,
            Self::Cat => 100,
            Self::Ssc => 36,
            Self::Csat => 95,
            Self::Toefl => 105,
            Self::B2First => 85,
        }
    }
}
