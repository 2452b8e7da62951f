//! A text of one paragraph, whose only clue is the score of its likeliest repair.

use serde::{Deserialize, Serialize};

use super::{Clues, Threshold, clues::clues};
use crate::{
    Scores,
    search::{Move, moves},
    support::math::sigmoid,
};

clues! {
    /// What speaks for the likeliest repair of a paragraph.
    pub struct LoneClues {
        constant: f32,
        /// The move's gain, less the log of the number of joins: each possible slip is rarer in a longer text.
        evidence: f32,
    }
}

impl LoneClues {
    /// The single move that gains most, and its clues. Takes the scores of the fragments as they stand.
    pub fn of_likeliest_repair(scores: &Scores) -> (Move, Self) {
        let as_written: Vec<_> = (0..scores.count).collect();
        let (step, gain) = moves::ranked(scores, &as_written)[0];
        let clues = Self {
            constant: 1.0,
            evidence: gain - ((scores.count - 1) as f32).ln(),
        };
        (step, clues)
    }
}

/// When one model's likeliest repair of a lone paragraph is a sure move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoneJudge {
    pub weights: LoneClues,
    pub offer: Threshold,
}

impl LoneJudge {
    /// The likeliest repair, and the log-odds that it is right.
    pub(super) fn likeliest(&self, scores: &Scores) -> (Move, f32) {
        let (step, clues) = LoneClues::of_likeliest_repair(scores);
        (step, self.weights.score(&clues))
    }

    /// The likeliest repair, if it is sure.
    pub fn suggestion(&self, scores: &Scores) -> Option<Move> {
        let (step, log_odds) = self.likeliest(scores);
        (sigmoid(log_odds) >= self.offer.bar).then_some(step)
    }
}
