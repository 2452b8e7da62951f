//! Modaresi, Liebeck and Conrad's task: how two sentences stand to each other.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Result, support::math::arg_max};
use unshuffle_text::Document;

/// The paper reports each figure over three runs, so three of each of its models are shipped.
pub const RUNS: usize = 3;

/// Where the first of two sentences stands to the second.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    strum::Display,
    ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Relation {
    /// The first sentence, then the second.
    Before,
    After,
    /// Not neighbours.
    Apart,
}

/// The probability of each [`Relation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RelationProbabilities(pub [f32; 3]);

impl RelationProbabilities {
    /// Takes a logit for each relation, in the order of [`Relation`].
    pub fn from_logits(logits: [f32; 3]) -> Self {
        let largest = logits[arg_max(logits)];
        // The floor keeps before and after comparable even where `apart` is certain.
        Self::normalised(logits.map(|logit| (logit - largest).max(-80.0).exp()))
    }

    /// The runs count equally.
    pub fn mean(runs: &[Self]) -> Self {
        Self::normalised(std::array::from_fn(|relation| {
            runs.iter().map(|run| run.0[relation]).sum()
        }))
    }

    fn normalised(weights: [f32; 3]) -> Self {
        let total: f32 = weights.iter().sum();
        Self(weights.map(|weight| weight / total))
    }

    /// Given that the sentences are neighbours.
    pub fn binary(self) -> Self {
        Self::normalised([self.0[0], self.0[1], 0.0])
    }

    /// How likely this relation is.
    pub fn probability(self, relation: Relation) -> f32 {
        self.0[relation as usize]
    }

    /// The likeliest one.
    pub fn relation(self) -> Relation {
        Relation::VARIANTS[arg_max(self.0)]
    }
}

/// A model that can tell how two sentences stand to each other.
pub trait PairModel: Send + Sync {
    /// The probabilities from each separately trained run.
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<RelationProbabilities>>;

    /// The mean of the runs.
    fn judge(&self, first: &str, second: &str) -> Result<RelationProbabilities> {
        unshuffle_text::limits::check_cards(&[first, second])?;
        let runs = self.judge_by_run(
            &unshuffle_text::plain(first),
            &unshuffle_text::plain(second),
        )?;
        Ok(RelationProbabilities::mean(&runs))
    }
}

/// The sentences of a news report that the paper labels its pairs from (§3.1).
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub first: &'a str,
    pub second: &'a str,
    pub last: &'a str,
}

impl<'a> Opening<'a> {
    /// `None` for a report of fewer than three sentences.
    pub fn of(report: &'a Document) -> Option<Self> {
        let [first, second, .., last] = report.sentences()[..] else {
            return None;
        };
        Some(Self {
            first,
            second,
            last,
        })
    }

    /// Two of the sentences that stand in this relation.
    pub fn pair(self, relation: Relation) -> (&'a str, &'a str) {
        match relation {
            Relation::Before => (self.first, self.second),
            Relation::After => (self.second, self.first),
            Relation::Apart => (self.first, self.last),
        }
    }
}
