//! Some fragments in their author's order: how well they hold together, and what might stand better elsewhere.

use serde::{Deserialize, Serialize};

use crate::{
    Scores,
    check::LoneJudge,
    search::{Move, Posterior},
    support::math::sigmoid,
};

/// Spreads real paragraphs over the upper half of the scale.
const SPREAD: f32 = 2.0;

/// The answer to `check`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct Review {
    /// How clearly the model prefers this order to a shuffle: 0.5 is not at all, and 1 beyond doubt.
    pub coherence: f32,
    /// For each gap, how strongly its two fragments belong together. 0.5 is no more than any two.
    pub joins: Vec<f32>,
    pub suggestion: Option<Move>,
}

impl Review {
    /// Takes calibrated scores of the fragments as they stand. Without a judge it suggests nothing.
    pub fn of(scores: &Scores, judge: Option<&LoneJudge>) -> Self {
        let order: Vec<usize> = (0..scores.count).collect();
        let gaps = (scores.count - 1) as f32;
        // By chance alone a join has odds of 1 to n − 1.
        let strength =
            |probability: f32| probability * gaps / (probability * gaps + 1.0 - probability);
        // A good order's lead over a shuffle grows with its joins. Dividing that out keeps long and short texts comparable.
        let lead = scores.total(&order) - scores.mean_total();
        let joins = Posterior::of(scores, &order).joins_along(&order);
        Self {
            coherence: sigmoid(SPREAD * lead / gaps),
            joins: joins.into_iter().map(strength).collect(),
            suggestion: judge.and_then(|judge| judge.suggestion(scores)),
        }
    }
}
