//! From every possible move to the probability that one of them is right, in two log-linear steps.
//!
//! The first sifts all moves by clues that are at hand. The Deep Reader then reads the joins that the best few would
//! make, and the second weighs those against leaving the piece where its author put it.

use serde::{Deserialize, Serialize};

use super::{
    Clues,
    clues::clues,
    joins::{Join, JoinClues},
};
use crate::{
    models::deep::Verdict,
    support::math::{arg_max, log_add},
};
use unshuffle_text::{Piece, Revision};

/// The prior is one slip a text. But a shorter text is no likelier to have one at each of its pieces.
pub(super) const FEWEST_SENTENCES: usize = 20;
const FEWEST_PARAGRAPHS: usize = 10;
const PLACES_A_SUSPECT: usize = 3;
/// A piece with less of the sifting's doubt does not end as a sure move, so no pair is read for it.
const LEAST_SHARE_OF_A_SUSPECT: f32 = 0.3;

/// A move that could be made, with the clues to whether it should be.
pub struct Candidate<C> {
    pub revision: Revision,
    pub clues: C,
    /// Where the piece was, and before and after it where it lands.
    pub(super) new_joins: [Join; 3],
}

/// The weights of both steps, for one kind of slip.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judge<C> {
    pub sifting: C,
    pub weighing: WeighingClues,
}

clues! {
    /// Of one new place for a suspect.
    pub struct WeighingClues {
        constant: f32,
        is_read: f32,
        sifting_score: f32,
        /// The score of the median piece. In some writing, everything looks a little out of place.
        typical_score: f32,
        /// Across the place that the piece leaves.
        closed: JoinClues,
        before: JoinClues,
        after: JoinClues,
    }
}

/// A piece that the sifting doubts.
pub(super) struct Suspect<'a, C> {
    /// The best few, each with its score.
    places: Vec<(&'a Candidate<C>, f32)>,
    /// The score of all its other places together.
    elsewhere: f32,
    typical_score: f32,
}

/// Moves of which at most one is right. To make none of them scores 0.
pub struct Case<C> {
    /// `None` stands for all the other places of this piece, which were not read.
    pub options: Vec<(Option<Revision>, C)>,
    /// The piece that the first option moves.
    pub piece: Piece,
}

impl<C: Clues> Case<C> {
    /// The likeliest move, and the log-odds that it is the right one.
    pub(super) fn likeliest(&self, weights: &C) -> Option<(Revision, f32)> {
        let scores: Vec<_> = self
            .options
            .iter()
            .map(|(_, clues)| weights.score(clues))
            .collect();
        let best = arg_max(scores.iter().copied());
        let others = scores
            .iter()
            .enumerate()
            .filter(|(option, _)| *option != best);
        let against = total(others.map(|(_, &score)| score).chain([0.0]));
        Some((self.options[best].0?, scores[best] - against))
    }
}

/// The score of some options together.
fn total(scores: impl Iterator<Item = f32>) -> f32 {
    scores.fold(f32::NEG_INFINITY, log_add)
}

/// Takes every move, those of one piece side by side.
pub(super) fn sift<'a, C: Clues>(
    weights: &C,
    candidates: &'a [Candidate<C>],
) -> Vec<Suspect<'a, C>> {
    let pieces = candidates.chunk_by(|one, next| one.revision.piece() == next.revision.piece());
    let piece_count = pieces.clone().count().max(FEWEST_PARAGRAPHS);
    let rank_places = |own: &'a [Candidate<C>]| {
        let prior = -((own.len() * piece_count) as f32).ln();
        let mut places: Vec<_> = own
            .iter()
            .map(|it| (it, prior + weights.score(&it.clues)))
            .collect();
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        (total(places.iter().map(|(_, score)| *score)), places)
    };
    let mut ranked: Vec<_> = pieces.map(rank_places).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(&(median, _)) = ranked.get(ranked.len() / 2) else {
        return Vec::new();
    };

    let least_score = total(ranked.iter().map(|(score, _)| *score)) + LEAST_SHARE_OF_A_SUSPECT.ln();
    ranked.retain(|(score, _)| *score >= least_score);
    let suspect = |(_, mut places): (_, Vec<(_, f32)>)| {
        let unread = places.split_off(places.len().min(PLACES_A_SUSPECT));
        Suspect {
            places,
            elsewhere: total(unread.into_iter().map(|(_, score)| score)),
            typical_score: median + (piece_count as f32).ln(),
        }
    };
    ranked.into_iter().map(suspect).collect()
}

impl<C> Suspect<'_, C> {
    /// The pairs of sentences that must be read to weigh it.
    pub fn joins(&self) -> impl Iterator<Item = (usize, usize)> {
        self.places
            .iter()
            .flat_map(|(candidate, _)| candidate.new_joins)
            .flatten()
    }

    /// Takes a verdict for each of [`Self::joins`].
    pub fn case(&self, verdicts: &[Verdict]) -> Case<WeighingClues> {
        let mut verdicts = verdicts.iter().copied();
        let mut options = Vec::new();
        for &(candidate, sifting_score) in &self.places {
            let read = |join: Join| JoinClues::of(join.and_then(|_| verdicts.next()));
            let [closed, before, after] = candidate.new_joins.map(read);
            let clues = WeighingClues {
                constant: 1.0,
                is_read: 1.0,
                sifting_score,
                typical_score: self.typical_score,
                closed,
                before,
                after,
            };
            options.push((Some(candidate.revision), clues));
        }
        if self.elsewhere.is_finite() {
            let unread = WeighingClues {
                is_read: 0.0,
                sifting_score: self.elsewhere,
                before: JoinClues::default(),
                after: JoinClues::default(),
                ..options[0].1
            };
            options.push((None, unread));
        }
        Case {
            options,
            piece: self.places[0].0.revision.piece(),
        }
    }
}
