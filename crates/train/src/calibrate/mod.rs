//! Chooses the weights of the two readers and of Check.

mod bars;
pub mod check;
mod choices;
pub mod deep;
pub mod notes;
pub mod reader;
pub mod references;

use rayon::prelude::*;
use unshuffle_engine::{Grade, Posterior, Scores, Search, training::arg_max};

use crate::tasks::Claims;

/// The search is run for every candidate, and its cost doubles with each fragment.
const MOST_FRAGMENTS: usize = 10;

/// What a model found in shuffled fragments, before it is weighed, and each one's true place.
struct Case<T> {
    found: T,
    places: Vec<usize>,
}

impl<T> Case<T> {
    fn arranged(&self, order: &[usize]) -> Vec<usize> {
        order
            .iter()
            .map(|&fragment| self.places[fragment])
            .collect()
    }

    /// Near misses and exact hits both count.
    fn merit(&self, scores: &Scores) -> f32 {
        let arranged = self.arranged(&Search::Best.run(scores));
        let grade = Grade::of(&arranged, &(0..arranged.len()).collect::<Vec<_>>());
        (grade.kendall_tau() + grade.accuracy()) as f32
    }

    /// The log-likelihood of what came true, with the order and its joins weighing the same.
    fn honesty(&self, scores: &Scores, order: &[usize]) -> f32 {
        let claims = Claims::new(&Posterior::of(scores, order), order, &self.arranged(order));
        let likelihood = |(claimed, right): (f32, bool)| {
            if right { claimed } else { 1.0 - claimed }.max(1e-6).ln()
        };
        likelihood(claims.order)
            + claims.joins.iter().copied().map(likelihood).sum::<f32>() / claims.joins.len() as f32
    }
}

/// Has `read` see the fragments as a model always does.
fn case<T, E>(
    fragments: &[String],
    read: impl FnOnce(&[&str]) -> Result<T, E>,
) -> Result<Case<T>, E> {
    let (texts, places) = unshuffle_engine::deal(fragments);
    Ok(Case {
        found: read(&texts.iter().map(AsRef::as_ref).collect::<Vec<_>>())?,
        places,
    })
}

/// The first in a tie.
fn best<C: Copy + Sync>(
    candidates: impl IntoIterator<Item = C>,
    total: impl Fn(C) -> f32 + Sync,
) -> C {
    let candidates: Vec<_> = candidates.into_iter().collect();
    candidates[arg_max(
        candidates
            .par_iter()
            .map(|&candidate| total(candidate))
            .collect::<Vec<_>>(),
    )]
}

/// The lowest bar that only this share of the evidence is over.
fn bar_over(mut evidence: Vec<f32>, share: f32) -> f32 {
    evidence.sort_by(|a, b| b.total_cmp(a));
    evidence
        .get((share * evidence.len() as f32) as usize)
        .copied()
        .unwrap_or(f32::MIN)
}
