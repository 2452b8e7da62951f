//! Some fragments in their author's order: how well they hold together, and what might stand better elsewhere.

use serde::{Deserialize, Serialize};

use crate::{
    Scores,
    math::sigmoid,
    search::{Move, Posterior, moves},
};

/// A good order's lead over a shuffle grows with about this power of its joins, on the
/// development split. Dividing that out keeps long and short texts comparable.
const GROWTH: f32 = 1.0;
/// Spreads real paragraphs over the upper half of the scale.
const SPREAD: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// How clearly the model prefers this order to a shuffle: 0.5 is not at all, and 1 beyond doubt.
    pub coherence: f32,
    /// For each gap, how strongly its two fragments belong together. 0.5 is no more than any two.
    pub joins: Vec<f32>,
    pub suggestion: Option<Move>,
}

impl Review {
    /// Takes calibrated scores of the fragments as they stand, and the evidence that a suggestion needs.
    pub fn of(scores: &Scores, suggestion_bar: f32) -> Self {
        let order: Vec<usize> = (0..scores.count).collect();
        let gaps = (scores.count - 1) as f32;
        // By chance alone a join has odds of 1 to n − 1.
        let strength =
            |probability: f32| probability * gaps / (probability * gaps + 1.0 - probability);
        let (step, evidence) = likeliest_repair(scores);
        Self {
            coherence: sigmoid(
                SPREAD * (scores.total(&order) - scores.mean_total()) / gaps.powf(GROWTH),
            ),
            joins: Posterior::of(scores, &order)
                .joins_along(&order)
                .into_iter()
                .map(strength)
                .collect(),
            suggestion: (evidence > suggestion_bar).then_some(step),
        }
    }
}

/// The single move that gains most, and the log-odds that a slip made the text need it. Each of
/// the many possible slips is rarer in a longer text.
pub fn likeliest_repair(scores: &Scores) -> (Move, f32) {
    let (step, gain) = moves::ranked(scores, &(0..scores.count).collect::<Vec<_>>())[0];
    (step, gain - ((scores.count - 1) as f32).ln())
}
