//! Beam search, recorded step by step.

use serde::{Deserialize, Serialize};

use super::beam::{self, Prefix};
use crate::Scores;

/// Of the many beginnings that a step drops, only the nearest misses are worth seeing.
const DROPPED_SHOWN: usize = 3;

/// All that a beam search kept, and its nearest misses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// For each place, the beginnings that were kept, best first, and then some that were dropped.
    pub steps: Vec<Vec<Node>>,
    /// Whose mistake the result is, if the true order is known.
    pub fate: Option<Fate>,
}

/// The beginning of an order, as its last fragment and a link to the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// An index into the step before.
    pub parent: usize,
    pub fragment: usize,
    pub score: f32,
    pub kept: bool,
    /// Whether the true order begins like this.
    pub is_true: bool,
}

/// Whether the search found the true order, and if not, what is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    Right,
    /// The true order scores this much higher, and the beam lost it.
    SearchErred(f32),
    /// The true order scores this much lower, or no higher, so no search would prefer it.
    ModelErred(f32),
}

impl Trace {
    pub(crate) fn of(scores: &Scores, width: usize, truth: Option<&[usize]>) -> Self {
        let mut beam = vec![Prefix::empty(scores)];
        let mut steps = Vec::new();
        for _ in 0..scores.count {
            let next = beam::step(scores, &beam, width.max(1));
            let node = |candidate: beam::Candidate| {
                let order = [&beam[candidate.parent].order[..], &[candidate.fragment]].concat();
                let kept = next.iter().any(|prefix| prefix.order == order);
                let is_true = truth.is_some_and(|truth| truth.starts_with(&order));
                Node {
                    parent: candidate.parent,
                    fragment: candidate.fragment,
                    score: candidate.score,
                    kept,
                    is_true,
                }
            };
            let (mut nodes, dropped): (Vec<_>, Vec<_>) = beam::candidates(scores, &beam)
                .into_iter()
                .map(node)
                .partition(|node| node.kept);
            for (rank, node) in dropped.into_iter().enumerate() {
                if rank < DROPPED_SHOWN || node.is_true {
                    nodes.push(node);
                }
            }
            steps.push(nodes);
            beam = next;
        }
        let found = &beam[0].order;
        let fate = truth.map(|truth| match scores.total(truth) - scores.total(found) {
            _ if truth == found => Fate::Right,
            lead if lead > 1e-3 => Fate::SearchErred(lead),
            lead => Fate::ModelErred(lead.abs()),
        });
        Self { steps, fate }
    }

    /// The place at which the true order was dropped.
    pub fn truth_lost_at(&self) -> Option<usize> {
        self.steps
            .iter()
            .position(|nodes| nodes.iter().any(|node| node.is_true && !node.kept))
    }

    /// The best beginning of this length, as an index into each step.
    pub fn best_path(&self, length: usize) -> Vec<usize> {
        let mut path = vec![0; length];
        for place in (1..length).rev() {
            path[place - 1] = self.steps[place][path[place]].parent;
        }
        path
    }
}
