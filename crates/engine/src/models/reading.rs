//! One run of a model, which can then be searched in many ways.

use std::borrow::Cow;

use sha2::{Digest, Sha256};

use crate::{
    Error, Model, Result, Scores, Search,
    models::Progress,
    search::{Conflict, Constraints, Join, KnownJoins, MOST_TRIES, Ranking, Referee, Trace, joins},
    support::math::inverse,
};
use unshuffle_text::{limits, plain};

/// The model and the search get the fragments in the order of their hashes. That is a shuffle, so
/// a tie cannot fall in the true order, and it is the same however they were handed in.
pub struct Reading {
    /// By the hashes' order.
    scores: Scores,
    /// For each fragment in that order, its number as it was given.
    dealt: Vec<usize>,
}

impl Reading {
    /// Has the model score the fragments, in the order of their hashes.
    pub fn of(
        model: &dyn Model,
        fragments: &[impl AsRef<str>],
        progress: Progress,
    ) -> Result<Self> {
        limits::check_cards(fragments)?;
        let (texts, dealt) = deal(fragments);
        let scores = model.score(
            &texts.iter().map(AsRef::as_ref).collect::<Vec<_>>(),
            progress,
        )?;
        if scores.is_finite() {
            Ok(Self { scores, dealt })
        } else {
            Err(Error::Inference("its scores are not numbers".into()))
        }
    }

    /// This and all that follows number the fragments as they were given.
    pub fn scores(&self) -> Scores {
        self.scores.renumbered(&inverse(&self.dealt))
    }

    /// Indices into the fragments as they were given, first fragment first.
    pub fn order(&self, search: Search) -> Vec<usize> {
        renumber(&search.run(&self.scores), &self.dealt)
    }

    /// The best orders that keep some pins and ties.
    pub fn ranking(&self, constraints: &Constraints) -> Result<Ranking, Conflict> {
        let own = inverse(&self.dealt);
        let renumbered = |Constraints { pins, ties }: &Constraints| Constraints {
            pins: pins
                .iter()
                .map(|&(card, place)| (own[card], place))
                .collect(),
            ties: ties
                .iter()
                .map(|&(first, second)| (own[first], own[second]))
                .collect(),
        };
        let settled = constraints.settled(own.len())?;
        let mut ranking = Ranking::of(
            &self.scores,
            &renumbered(constraints),
            &renumbered(&settled),
        );
        ranking
            .orders
            .iter_mut()
            .for_each(|(order, _)| *order = renumber(order, &self.dealt));
        Ok(ranking)
    }

    /// Plays until it has the order or runs out of tries. `search` makes the first try.
    pub fn tries(&self, referee: &Referee, search: Search) -> Vec<Vec<usize>> {
        let mut tries = vec![self.order(search)];
        while tries.len() < MOST_TRIES && !tries.iter().any(|order| referee.is_solved_by(order)) {
            let known = referee.reveal(tries.iter().flat_map(|order| joins(order)));
            tries.push(self.next_try(&known));
        }
        tries
    }

    /// All that it has of the answer is what its tries have shown.
    fn next_try(&self, known: &KnownJoins) -> Vec<usize> {
        let own = inverse(&self.dealt);
        let renumbered = |&(first, second): &Join| (own[first], own[second]);
        let scores = self.scores.without(known.wrong.iter().map(renumbered));
        let locks = Constraints {
            pins: Vec::new(),
            ties: known.locked.iter().map(renumbered).collect(),
        };
        let settled = locks.settled(own.len()).unwrap_or_default();
        renumber(&locks.best_order(&scores, &settled), &self.dealt)
    }

    /// A beam search, step by step.
    pub fn trace(&self, width: usize, truth: Option<&[usize]>) -> Trace {
        let truth = truth.map(|truth| renumber(truth, &inverse(&self.dealt)));
        let mut trace = Trace::of(&self.scores, width, truth.as_deref());
        trace
            .steps
            .iter_mut()
            .flatten()
            .for_each(|node| node.fragment = self.dealt[node.fragment]);
        trace
    }
}

/// The fragments as a model gets them, and for each its number as it was given.
pub fn deal(fragments: &[impl AsRef<str>]) -> (Vec<Cow<'_, str>>, Vec<usize>) {
    let mut numbered: Vec<_> = fragments
        .iter()
        .map(|fragment| plain(fragment.as_ref()))
        .zip(0_usize..)
        .collect();
    numbered.sort_by_cached_key(|(text, _)| <[u8; 32]>::from(Sha256::digest(text.to_lowercase())));
    numbered.into_iter().unzip()
}

fn renumber(order: &[usize], numbers: &[usize]) -> Vec<usize> {
    order.iter().map(|&fragment| numbers[fragment]).collect()
}
