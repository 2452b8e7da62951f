//! From every possible move to the probability that a piece is out of place, in two log-linear steps.
//!
//! The first sifts all moves by clues that are at hand. The Deep Reader then reads the joins that the best few would
//! make, and the second weighs those against leaving the piece where its author put it.

use serde::{Deserialize, Serialize};

use super::joins::{self, Join};
use crate::{
    math::{arg_max, log_add, sigmoid},
    models::deep::Verdict,
    text::{Piece, Revision},
};

/// The prior is one slip a text. But a shorter text is no likelier to have one at each of its pieces.
pub(super) const FEWEST_SENTENCES: usize = 20;
pub(super) const FEWEST_PARAGRAPHS: usize = 10;
const PLACES_A_SUSPECT: usize = 3;
/// One piece in so many gets a closer look.
const PIECES_A_SUSPECT: usize = 8;
const FEWEST_SUSPECTS: usize = 2;

pub struct Candidate {
    pub revision: Revision,
    pub clues: Vec<f32>,
    /// Where the piece was, and before and after it where it lands.
    pub(super) new_joins: [Join; 3],
}

/// `unshuffle-train calibrate-check` fits both to essays with one slip.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub sifting: Vec<f32>,
    pub weighing: Vec<f32>,
}

/// A piece that the sifting doubts.
pub(super) struct Suspect<'a> {
    places: Vec<(&'a Candidate, f32)>,
    /// The score of all its other places together.
    elsewhere: f32,
    /// The score of the essay's median piece. In some writing, everything looks a little out of place.
    typical: f32,
}

/// A suspect once its joins are read: each way in which it may be out of place, with its clues.
pub struct Case {
    pub piece: Piece,
    /// `None` is a place that was not read.
    pub options: Vec<(Option<Revision>, Vec<f32>)>,
}

pub fn score(weights: &[f32], clues: &[f32]) -> f32 {
    weights
        .iter()
        .zip(clues)
        .map(|(weight, clue)| weight * clue)
        .sum()
}

/// The score of some options together.
pub(super) fn total(scores: impl Iterator<Item = f32>) -> f32 {
    scores.fold(f32::NEG_INFINITY, log_add)
}

impl Judge {
    /// The most doubtful first.
    pub(super) fn sift<'a>(
        &self,
        candidates: &'a [Candidate],
        fewest_pieces: usize,
    ) -> Vec<Suspect<'a>> {
        let pieces: Vec<_> = candidates
            .chunk_by(|one, next| one.revision.piece() == next.revision.piece())
            .collect();
        let rank = |own: &&'a [Candidate]| {
            let prior = -((own.len() * pieces.len().max(fewest_pieces)) as f32).ln();
            let mut places: Vec<_> = own
                .iter()
                .map(|it| (it, prior + score(&self.sifting, &it.clues)))
                .collect();
            places.sort_by(|a, b| b.1.total_cmp(&a.1));
            (total(places.iter().map(|(_, score)| *score)), places)
        };
        let mut ranked: Vec<_> = pieces.iter().map(rank).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let Some(&(median, _)) = ranked.get(ranked.len() / 2) else {
            return Vec::new();
        };
        let typical = median + (pieces.len().max(fewest_pieces) as f32).ln();
        ranked.truncate(pieces.len().div_ceil(PIECES_A_SUSPECT).max(FEWEST_SUSPECTS));
        let suspect = |(_, mut places): (_, Vec<(_, f32)>)| {
            let elsewhere = total(
                places
                    .drain(places.len().min(PLACES_A_SUSPECT)..)
                    .map(|(_, score)| score),
            );
            Suspect {
                places,
                elsewhere,
                typical,
            }
        };
        ranked.into_iter().map(suspect).collect()
    }

    /// The probability that the piece is out of place, and its best place unless that is mere guessing.
    pub(super) fn weigh(&self, Case { options, .. }: &Case) -> (f32, Option<Revision>) {
        const LEAST_SHARE_OF_A_PLACE: f32 = 0.2;
        let scores: Vec<_> = options
            .iter()
            .map(|(_, clues)| score(&self.weighing, clues))
            .collect();
        let odds = total(scores.iter().copied());
        let best = arg_max(
            options
                .iter()
                .zip(&scores)
                .map(|((place, _), &score)| place.map_or(f32::MIN, |_| score)),
        );
        // The right paragraph is worth knowing, even where the gap in it is in doubt.
        let paragraph = |place: Option<Revision>| place.map(|revision| revision.landing().block());
        let nearby = options
            .iter()
            .zip(&scores)
            .filter(|((place, _), _)| paragraph(*place) == paragraph(options[best].0));
        let share = (total(nearby.map(|(_, &score)| score)) - odds).exp();
        (
            sigmoid(odds),
            options[best].0.filter(|_| share >= LEAST_SHARE_OF_A_PLACE),
        )
    }
}

impl Suspect<'_> {
    pub fn joins(&self) -> impl Iterator<Item = (usize, usize)> {
        self.places
            .iter()
            .flat_map(|(candidate, _)| candidate.new_joins)
            .flatten()
    }

    /// Takes a verdict for each of [`Self::joins`].
    pub fn case(&self, verdicts: &[Verdict]) -> Case {
        let (mut verdicts, mut options, mut closed) =
            (verdicts.iter().copied(), Vec::new(), [0.0; 3]);
        let clues = |is_read: bool, score: f32, joins: [[f32; 3]; 3]| {
            [1.0, f32::from(is_read), score, self.typical]
                .into_iter()
                .chain(joins.into_iter().flatten())
                .collect()
        };
        for &(candidate, score) in &self.places {
            let joins = candidate
                .new_joins
                .map(|join| joins::clues(join.and_then(|_| verdicts.next())));
            closed = joins[0];
            options.push((Some(candidate.revision), clues(true, score, joins)));
        }
        if self.elsewhere.is_finite() {
            options.push((
                None,
                clues(false, self.elsewhere, [closed, [0.0; 3], [0.0; 3]]),
            ));
        }
        Case {
            piece: self.places[0].0.revision.piece(),
            options,
        }
    }
}
