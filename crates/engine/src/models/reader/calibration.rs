//! From the network's logits to scores whose probabilities can be believed.

use ndarray::{Array2, s};
use serde::{Deserialize, Serialize};

use super::Logits;
use crate::{
    Damage, Scores, Transitions,
    support::math::{log_sigmoid, log_softmax_rows},
};

/// The size of text at which the weights hold as they stand.
const TYPICAL_FRAGMENTS: f32 = 5.0;

/// `unshuffle-train calibrate` chooses these on the development split.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// The weight of the transitions beside the precedences. It decides which order is best.
    pub transition_weight: f32,
    /// The weight of the whole score. It decides how sure the model is.
    pub sharpness: f32,
    /// The n² precedences repeat each other's evidence, so sharpness falls with this power of n.
    pub redundancy: f32,
}

impl Default for Calibration {
    fn default() -> Self {
        Self {
            transition_weight: 0.7,
            sharpness: 0.5,
            redundancy: 0.5,
        }
    }
}

impl Calibration {
    /// Reads `reader-LANG.calibration.json`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes).map_err(Damage::new)
    }

    /// Scales the network's tables, so that their sums are log-probabilities.
    pub fn scores(self, logits: &Logits) -> Scores {
        let n = logits.ends.nrows();
        let sharpness = self.sharpness * (TYPICAL_FRAGMENTS / n as f32).powf(self.redundancy);

        // The text as a ring through one more node, n, which stands for its start and its end.
        let ring = Array2::from_shape_fn((n + 1, n + 1), |(i, j)| match (i, j) {
            _ if i == j => f32::NEG_INFINITY,
            _ if i == n => logits.ends[[j, 0]],
            _ if j == n => logits.ends[[i, 1]],
            _ => logits.adjacency[[i, j]],
        });
        // The mean of ln P(j is i's successor) and ln P(i is j's predecessor).
        let mut ring = (log_softmax_rows(ring.t().to_owned()).reversed_axes()
            + log_softmax_rows(ring))
            * (0.5 * self.transition_weight * sharpness);
        ring.diag_mut().fill(0.0);

        Scores {
            transition: Some(Transitions {
                next: ring.slice(s![..n, ..n]).to_owned(),
                start: ring.slice(s![n, ..n]).to_owned(),
                end: ring.slice(s![..n, n]).to_owned(),
            }),
            calibrated: true,
            ..Scores::from_precedence(
                logits
                    .precedence
                    .mapv(|logit| sharpness * log_sigmoid(logit)),
            )
        }
    }
}
