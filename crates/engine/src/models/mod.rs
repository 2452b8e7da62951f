//! The models. Each file holds one model's fitting, storage and scoring.

mod bayes;
mod clusters;
mod cosine;
mod kmeans;
mod logistic;
pub mod lstm;
mod neighbors;
pub(crate) mod network;
mod pairs;
mod position;
mod random;
pub mod reader;
pub mod svm;
mod terms;

pub use bayes::Bayes;
pub use clusters::Clusters;
pub use cosine::Cosine;
pub use kmeans::KMeans;
pub use logistic::Logistic;
pub use lstm::Lstm;
pub use neighbors::Neighbors;
pub use pairs::{Judgement, Opening, PairModel, RUNS, Relation};
pub use position::Parts;
pub use random::Random;
pub use reader::Reader;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use svm::Svm;

use crate::{Result, Scores};

/// Hears how far a slow model has got, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

pub trait Model: Send + Sync {
    /// Takes at least two fragments. [`crate::Solution`] is the safe way to call it.
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores>;
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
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
pub enum ModelId {
    Reader,
    Bayes,
    Neighbors,
    Kmeans,
    Clusters,
    Logistic,
    Cosine,
    Lstm,
    Svm,
    Random,
}

impl ModelId {
    pub const PAIR_MODELS: [Self; 3] = [Self::Reader, Self::Lstm, Self::Svm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Reader => "Reader",
            Self::Bayes => "Naive Bayes",
            Self::Neighbors => "Nearest neighbours",
            Self::Kmeans => "Supervised K-means",
            Self::Clusters => "Clusters",
            Self::Logistic => "Logistic regression",
            Self::Cosine => "Cosine similarity",
            Self::Lstm => "LSTM",
            Self::Svm => "SVM",
            Self::Random => "Random",
        }
    }

    /// For the head of a narrow column.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Bayes => "Bayes",
            Self::Neighbors => "Nearest",
            Self::Kmeans => "K-means",
            Self::Logistic => "Logistic",
            Self::Cosine => "Cosine",
            _ => self.name(),
        }
    }

    /// How the model thinks, in one line.
    pub fn idea(self) -> &'static str {
        match self {
            Self::Reader => "A small transformer that reads all the cards at once and weighs every pair.",
            Self::Bayes => "Knows which words tend to come early or late in an article.",
            Self::Neighbors => "Finds the 15 training fragments most like a card, and copies their places.",
            Self::Kmeans => "Compares each card with the average fragment at each place.",
            Self::Clusters => "Sorts a card into a topic, and asks where that topic usually stands.",
            Self::Logistic => "Judges from the difference in meaning whether one card can follow another.",
            Self::Cosine => "Chains similar cards together, and cannot tell forwards from backwards.",
            Self::Lstm => "Reads two cards word by word and says which comes first.",
            Self::Svm => "Counts the words of two cards and says which comes first.",
            Self::Random => "Shuffles again: the score to beat.",
        }
    }
}
