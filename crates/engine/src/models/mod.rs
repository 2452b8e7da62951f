//! The models. Each file holds one model's fitting, storage and scoring.

mod bayes;
mod clusters;
mod cosine;
pub mod deep;
mod int8;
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
    /// Takes at least two fragments. [`crate::Reading`] is the safe way to call it.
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

    /// The networks are slow to fetch and to run.
    pub fn is_network(self) -> bool {
        matches!(self, Self::Reader | Self::Lstm)
    }
}
