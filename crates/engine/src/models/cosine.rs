use std::sync::Arc;

use super::{Model, Progress, clusters::directions};
use crate::{Result, Scores, Transitions, models::vectors::Vectors};

/// Douglass and Tran's transition baseline (§4.5): similar fragments follow each other. It is
/// symmetric, so an order and its reverse score the same.
pub struct Cosine {
    vectors: Arc<Vectors>,
}

impl Cosine {
    /// It needs no training beyond the vectors.
    pub fn new(vectors: Arc<Vectors>) -> Self {
        Self { vectors }
    }
}

impl Model for Cosine {
    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let directions = directions(&self.vectors.sums(fragments));
        // A cosine can be negative, so it is moved to between 0 and 1 to stand for a probability.
        let next = directions
            .dot(&directions.t())
            .mapv(|cosine| f32::midpoint(1.0, cosine).max(f32::EPSILON).ln());
        Ok(Scores::from_transitions(Transitions::open_ended(next)))
    }
}
