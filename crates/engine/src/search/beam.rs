//! Beam search: extend the best few beginnings by one fragment at a time.

use rustc_hash::FxHashSet;

use crate::Scores;

/// The beginning of an order.
#[derive(Clone)]
pub(super) struct Prefix {
    pub order: Vec<usize>,
    score: f32,
    /// For each fragment still to place, its precedence over the others still to place.
    pending: Vec<Option<f32>>,
}

/// A prefix in the beam, and a fragment that could follow it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub parent: usize,
    pub fragment: usize,
    pub score: f32,
}

impl Prefix {
    /// The beginning of every order.
    pub fn empty(scores: &Scores) -> Self {
        let over_all = |fragment| {
            (0..scores.count)
                .filter(|&other| other != fragment)
                .map(|other| scores.precedence(fragment, other))
                .sum()
        };
        Self {
            order: Vec::new(),
            score: 0.0,
            pending: (0..scores.count).map(over_all).map(Some).collect(),
        }
    }

    fn score_with(&self, scores: &Scores, fragment: usize) -> Option<f32> {
        let place = self.order.len();
        let closing = if place + 1 == scores.count {
            scores.transition(Some(fragment), None)
        } else {
            0.0
        };
        let gain = self.pending[fragment]?
            + scores.position(fragment, place)
            + scores.transition(self.order.last().copied(), Some(fragment));
        Some(self.score + gain + closing)
    }

    fn extended(&self, scores: &Scores, candidate: Candidate) -> Self {
        let Candidate {
            fragment, score, ..
        } = candidate;
        let remaining = |(other, pending): (usize, &Option<f32>)| {
            pending
                .filter(|_| other != fragment)
                .map(|pending| pending - scores.precedence(other, fragment))
        };
        Self {
            order: [&self.order[..], &[fragment]].concat(),
            score,
            pending: self.pending.iter().enumerate().map(remaining).collect(),
        }
    }

    /// Two prefixes with the same key have the same futures, so only the better one matters.
    fn key(&self) -> (Vec<bool>, Option<usize>) {
        (
            self.pending.iter().map(Option::is_none).collect(),
            self.order.last().copied(),
        )
    }
}

/// Every extension of the beam, best first.
pub(super) fn candidates(scores: &Scores, beam: &[Prefix]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (parent, prefix) in beam.iter().enumerate() {
        candidates.extend((0..scores.count).filter_map(|fragment| {
            Some(Candidate {
                parent,
                fragment,
                score: prefix.score_with(scores, fragment)?,
            })
        }));
    }
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    candidates
}

/// The best `width` prefixes that are one fragment longer, best first.
pub(super) fn step(scores: &Scores, beam: &[Prefix], width: usize) -> Vec<Prefix> {
    let mut seen = FxHashSet::default();
    let extended = candidates(scores, beam)
        .into_iter()
        .map(|candidate| beam[candidate.parent].extended(scores, candidate));
    extended
        .filter(|prefix| seen.insert(prefix.key()))
        .take(width)
        .collect()
}

/// The best whole order that a beam of this width keeps.
pub(super) fn search(scores: &Scores, width: usize) -> Vec<usize> {
    let mut beam = vec![Prefix::empty(scores)];
    for _ in 0..scores.count {
        beam = step(scores, &beam, width);
    }
    beam.swap_remove(0).order
}
