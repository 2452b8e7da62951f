//! What the engine answers. These are the command's JSON and the libraries' results, so a field once there stays.

use ndarray::Array2;
use serde::Serialize;

use crate::{
    Options, Reading, Scores, Solution,
    cues::Cue,
    models::{Judgement, Relation},
    search::Constraints,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ordering {
    /// Indices into the fragments as they were given, first fragment first.
    pub order: Vec<usize>,
    /// The probability that the whole order is right, if the model is calibrated.
    pub confidence: Option<f32>,
    /// The next best orders, the best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runners_up: Option<Vec<RunnerUp>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tables: Option<Tables>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunnerUp {
    pub order: Vec<usize>,
    pub confidence: Option<f32>,
}

/// [`Scores`] as plain lists. A model fills only some of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tables {
    pub position: Option<Vec<Vec<f32>>>,
    pub precedence: Option<Vec<Vec<f32>>>,
    pub next: Option<Vec<Vec<f32>>>,
    pub start: Option<Vec<f32>>,
    pub end: Option<Vec<f32>>,
}

impl Ordering {
    pub fn of(reading: &Reading, options: &Options) -> Self {
        let solution = Solution::of(reading, options.search());
        let runners_up = || {
            let ranked = reading
                .ranking(&Constraints::default())
                .into_iter()
                .flat_map(|ranking| ranking.orders);
            let others = ranked.filter(|(order, _)| *order != solution.order);
            others
                .map(|(order, probability)| RunnerUp {
                    order,
                    confidence: solution.scores.calibrated.then_some(probability),
                })
                .collect()
        };
        Self {
            confidence: solution.posterior().map(|posterior| posterior.order),
            runners_up: options.runners_up.then(runners_up),
            tables: options.tables.then(|| Tables::of(&solution.scores)),
            order: solution.order,
        }
    }
}

impl Tables {
    fn of(
        Scores {
            position,
            transition,
            precedence,
            ..
        }: &Scores,
    ) -> Self {
        let rows = |table: &Array2<f32>| table.outer_iter().map(|row| row.to_vec()).collect();
        Self {
            position: position.as_ref().map(rows),
            precedence: precedence.as_ref().map(rows),
            next: transition.as_ref().map(|table| rows(&table.next)),
            start: transition.as_ref().map(|table| table.start.to_vec()),
            end: transition.as_ref().map(|table| table.end.to_vec()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PairAnswer {
    pub label: Relation,
    pub probabilities: Probabilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Probabilities {
    pub before: f32,
    pub after: f32,
    /// Absent where the two were taken to be neighbours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apart: Option<f32>,
}

impl PairAnswer {
    pub(crate) fn of(judgement: Judgement, binary: bool) -> Self {
        let judgement = if binary {
            judgement.binary()
        } else {
            judgement
        };
        let [before, after, apart] = judgement.0;
        Self {
            label: judgement.relation(),
            probabilities: Probabilities {
                before,
                after,
                apart: (!binary).then_some(apart),
            },
        }
    }
}

impl From<Probabilities> for Judgement {
    fn from(
        Probabilities {
            before,
            after,
            apart,
        }: Probabilities,
    ) -> Self {
        Self([before, after, apart.unwrap_or(0.0)])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    pub cues: Vec<Cue>,
}
