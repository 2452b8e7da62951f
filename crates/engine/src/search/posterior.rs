//! How likely each placement and each join is, when an order's probability goes with e^score.

use fastrand::Rng;
use ndarray::Array2;
use serde::{Deserialize, Serialize};

use super::{LONGEST_EXACT, lattice::Lattice, moves};
use crate::{Scores, support::math::arg_max};

const SWEEPS: usize = 400;

/// What the scores say about all orders together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posterior {
    /// The probability of the order that was asked about.
    pub order: f32,
    /// `[fragment, place]`
    pub places: Array2<f32>,
    /// `[i, j]`, j comes directly after i.
    pub joins: Array2<f32>,
}

impl Posterior {
    /// Exact for short texts, and sampled for long ones.
    pub fn of(scores: &Scores, order: &[usize]) -> Self {
        if scores.count <= LONGEST_EXACT {
            Self::exact(scores, order)
        } else {
            Self::sampled(scores, order)
        }
    }

    /// The probability of each join in an order.
    pub fn joins_along(&self, order: &[usize]) -> Vec<f32> {
        order
            .array_windows()
            .map(|&[from, to]| self.joins[[from, to]].min(1.0))
            .collect()
    }

    fn zero(count: usize) -> Self {
        Self {
            order: 0.0,
            places: Array2::zeros((count, count)),
            joins: Array2::zeros((count, count)),
        }
    }

    fn add_step(&mut self, place: usize, last: Option<usize>, next: usize, probability: f32) {
        self.places[[next, place]] += probability;
        if let Some(last) = last {
            self.joins[[last, next]] += probability;
        }
    }

    fn exact(scores: &Scores, order: &[usize]) -> Self {
        let mut posterior = Self::zero(scores.count);
        let log_total = Lattice::new(scores).flow(|place, last, next, probability| {
            posterior.add_step(place, last, next, probability)
        });
        Self {
            order: (scores.total(order) - log_total).exp().min(1.0),
            ..posterior
        }
    }

    /// Gibbs sampling: take out a fragment, and draw its new place given all the others.
    pub(super) fn sampled(scores: &Scores, order: &[usize]) -> Self {
        let mut posterior = Self::zero(scores.count);
        let mut rng = Rng::with_seed(0);
        let mut sample = order.to_vec();
        let weight = 1.0 / SWEEPS as f32;
        for _ in 0..SWEEPS {
            for &fragment in order {
                sample.retain(|&other| other != fragment);
                // The largest of the scores plus Gumbel noise is a draw from their softmax.
                let noisy = moves::insertions(scores, &sample, fragment)
                    .into_iter()
                    .map(|score| score - (-rng.f32().ln()).ln());
                sample.insert(arg_max(noisy), fragment);
            }
            for (place, &next) in sample.iter().enumerate() {
                posterior.add_step(place, sample[..place].last().copied(), next, weight);
            }
            posterior.order += if sample == order { weight } else { 0.0 };
        }
        Self {
            order: posterior.order.min(1.0),
            ..posterior
        }
    }
}
