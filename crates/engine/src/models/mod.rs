//! The models. Each file holds one model's fitting, storage and scoring.

mod bayes;
mod clusters;
mod cosine;
pub mod deep;
mod kmeans;
mod logistic;
pub mod lstm;
mod neighbors;
pub mod nn;
mod pairs;
pub mod paraphrase;
mod position;
mod random;
pub mod reader;
mod reading;
pub mod references;
mod registry;
pub(crate) mod store;
pub mod svm;
mod terms;
pub(crate) mod vectors;

use std::sync::Arc;

pub use bayes::Bayes;
pub use clusters::Clusters;
pub use cosine::Cosine;
pub use deep::Deep;
pub use kmeans::KMeans;
pub use logistic::Logistic;
pub use lstm::Lstm;
pub use neighbors::Neighbors;
pub use pairs::{Opening, PairModel, RUNS, Relation, RelationProbabilities};
pub use position::Parts;
pub use random::Random;
pub use reader::Reader;
pub use reading::{Reading, deal};
pub use registry::{Ability, Cost, Fetch, ModelId};
pub use svm::Svm;

use crate::{Ledger, Result, Scores};

/// Hears how far a slow model has got, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f32);

/// Whatever can fill some of the tables of [`Scores`].
pub trait Model: Send + Sync {
    /// Takes at least two fragments. [`crate::Reading`] is the safe way to call it.
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores>;

    /// How it comes to its view of the first fragment, or of the pair if it judges pairs. Empty for the readers.
    fn ledger(&self, _pair: [&str; 2]) -> Result<Ledger> {
        Ok(Ledger::default())
    }

    fn as_pair_model(self: Arc<Self>) -> Option<Arc<dyn PairModel>> {
        None
    }
}
