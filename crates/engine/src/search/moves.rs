//! Taking one fragment out of an order and putting it back elsewhere.

use serde::{Deserialize, Serialize};

use crate::{Scores, support::math::arg_max};

/// Smaller gains are rounding, and chasing them could go round in circles.
const SMALLEST_GAIN: f32 = 1e-3;
const MOST_SWEEPS: usize = 50;

/// Takes the fragment at one place, and puts it so that it ends up at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Move {
    pub from: usize,
    pub to: usize,
}

impl Move {
    /// The order after this move.
    pub fn applied_to<T: Clone>(self, order: &[T]) -> Vec<T> {
        let mut order = order.to_vec();
        let moved = order.remove(self.from);
        order.insert(self.to, moved);
        order
    }
}

/// Every move that gives another order, with its gain, the best first.
pub(crate) fn ranked(scores: &Scores, order: &[usize]) -> Vec<(Move, f32)> {
    let mut moves = Vec::new();
    for from in 0..order.len() {
        let options = insertions(
            scores,
            &[&order[..from], &order[from + 1..]].concat(),
            order[from],
        );
        // One place down is the same as the next fragment's one place up.
        let targets = (0..order.len()).filter(|&to| to != from && to != from + 1);
        moves.extend(targets.map(|to| (Move { from, to }, options[to] - options[from])));
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// For each place where `fragment` could go into `others`, the order's score, less a constant.
pub(super) fn insertions(scores: &Scores, others: &[usize], fragment: usize) -> Vec<f32> {
    // What has changed for the fragments that it has moved past.
    let mut passed = 0.0;
    let score_at = |place: usize| {
        let before = others[..place].last().copied();
        let after = others.get(place).copied();
        if let Some(before) = before {
            passed += scores.precedence(before, fragment) - scores.precedence(fragment, before);
            passed += scores.position(before, place - 1) - scores.position(before, place);
        }
        let joins = scores.transition(before, Some(fragment))
            + scores.transition(Some(fragment), after)
            - scores.transition(before, after);
        passed + joins + scores.position(fragment, place)
    };
    (0..=others.len()).map(score_at).collect()
}

/// Moves single fragments until no move raises the score.
pub(super) fn improve(scores: &Scores, mut order: Vec<usize>) -> Vec<usize> {
    for _ in 0..MOST_SWEEPS {
        let mut moved = false;
        for from in 0..order.len() {
            let fragment = order.remove(from);
            let options = insertions(scores, &order, fragment);
            let best = arg_max(options.iter().copied());
            let gains = options[best] > options[from] + SMALLEST_GAIN;
            order.insert(if gains { best } else { from }, fragment);
            moved |= gains;
        }
        if !moved {
            break;
        }
    }
    order
}
