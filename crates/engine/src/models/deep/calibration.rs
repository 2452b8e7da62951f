//! From the Reader's tables and the network's verdicts to scores whose probabilities can be believed.

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::{Damage, Scores, models::RelationProbabilities};

/// The size of text at which the weights hold as they stand.
const TYPICAL_FRAGMENTS: f32 = 5.0;

/// What the two networks make of some fragments, before it is weighed.
pub struct Observations {
    /// The Reader's scores.
    pub(super) draft: Scores,
    /// For each fragment, how much of it the network sees.
    pub(super) shares_read: Vec<f32>,
    /// Each pair that is to be read, with its verdict once it has been.
    pub(super) verdicts: Vec<((usize, usize), Option<Verdict>)>,
}

/// `unshuffle-train calibrate-deep` chooses these on the development split.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// What remains of the Reader's three tables where the network has read too.
    pub draft_precedence: f32,
    pub draft_joins: f32,
    pub draft_ends: f32,
    /// The weight of the network's word on which of two fragments is first.
    pub precedence: f32,
    /// The same once more, for neighbours.
    pub neighbour_precedence: f32,
    /// The weight of its word on whether they touch.
    pub adjacency: f32,
    /// The n² precedences repeat each other's evidence, so their weight falls with this power of n.
    pub redundancy: f32,
    /// Trust in a verdict goes with this power of the share of its fragments that was read.
    pub caution: f32,
    /// The weight of the whole score. It decides how sure the model is.
    pub sharpness: f32,
    /// For two sentences on their own: the weights of the Reader's opinion and of the network's.
    pub pair_weights: [f32; 2],
}

impl Default for Calibration {
    fn default() -> Self {
        Self {
            draft_precedence: 0.5,
            draft_joins: 0.5,
            draft_ends: 0.7,
            precedence: 0.5,
            neighbour_precedence: 0.1,
            adjacency: 0.8,
            redundancy: 0.7,
            caution: 0.5,
            sharpness: 1.0,
            pair_weights: [0.6, 0.6],
        }
    }
}

impl Calibration {
    /// Reads `deep-LANG.calibration.json`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes).map_err(Damage::new)
    }

    /// With no verdict yet, these are the Reader's scores. Each verdict then moves them a step.
    pub fn scores(
        self,
        Observations {
            draft,
            shares_read,
            verdicts,
        }: &Observations,
    ) -> Scores {
        let mut scores = draft.clone();
        let (Some(precedence), Some(joins)) = (&mut scores.precedence, &mut scores.transition)
        else {
            return scores;
        };
        let read = verdicts.iter().filter_map(|&((i, j), verdict)| {
            Some((
                i,
                j,
                verdict?,
                (shares_read[i] * shares_read[j]).powf(self.caution),
            ))
        });
        let remaining = |weight: f32, trust: f32| 1.0 + trust * (weight - 1.0);

        // Joins compete with each other, so the Reader's all give way alike.
        let mean_trust = read.clone().map(|(.., trust)| trust).sum::<f32>() / verdicts.len() as f32;
        joins.next *= remaining(self.draft_joins, mean_trust);
        joins.start *= remaining(self.draft_ends, mean_trust);
        joins.end *= remaining(self.draft_ends, mean_trust);

        // n − 1 pairs a fragment, or fewer in a long text.
        let partners = 2.0 * verdicts.len() as f32 / draft.count as f32;
        let weight = self.precedence * (TYPICAL_FRAGMENTS / (partners + 1.0)).powf(self.redundancy);
        for (i, j, verdict, trust) in read {
            for (pair, verdict) in [([i, j], verdict), ([j, i], verdict.swapped())] {
                precedence[pair] *= remaining(self.draft_precedence, trust);
                precedence[pair] += trust * weight * verdict.in_order();
                // Both terms are 0 for a verdict that knows nothing, which is what an unread pair gets.
                let touch = verdict.next - verdict.later;
                let lead = verdict.in_order() + std::f32::consts::LN_2;
                joins.next[pair] +=
                    trust * (self.adjacency * touch + self.neighbour_precedence * lead);
            }
        }

        let sharpness = remaining(self.sharpness, mean_trust);
        let entries = precedence
            .iter_mut()
            .chain(&mut joins.next)
            .chain(&mut joins.start)
            .chain(&mut joins.end);
        entries.for_each(|entry| *entry *= sharpness);
        scores
    }

    /// Weighs the Reader's opinion of a lone pair with the network's.
    pub fn relations(
        self,
        draft: RelationProbabilities,
        own: RelationProbabilities,
    ) -> RelationProbabilities {
        let [of_draft, of_own] = self.pair_weights;
        RelationProbabilities::from_logits(std::array::from_fn(|at| {
            of_draft * draft.0[at].ln() + of_own * own.0[at].ln()
        }))
    }
}
