//! A model's answer to a set of fragments.

use serde::{Deserialize, Serialize};

use crate::{Model, Reading, Result, Scores, Search, search::Posterior};

/// The order that a search found, and the scores that it went by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// Indices into the fragments as they were given, first fragment first.
    pub order: Vec<usize>,
    pub scores: Scores,
}

impl Solution {
    /// Has the model read the fragments, and searches its scores.
    pub fn find(model: &dyn Model, fragments: &[impl AsRef<str>], search: Search) -> Result<Self> {
        let reading = Reading::of(model, fragments, &mut |_| {})?;
        Ok(Self::of(&reading, search))
    }

    /// Searches the scores of fragments that have been read already.
    pub fn of(reading: &Reading, search: Search) -> Self {
        Self {
            order: reading.order(search),
            scores: reading.scores(),
        }
    }

    /// The probabilities of the whole order and of its parts, if the model's can be trusted.
    pub fn posterior(&self) -> Option<Posterior> {
        self.scores
            .calibrated
            .then(|| Posterior::of(&self.scores, &self.order))
    }
}
