//! Every way to move a sentence within its paragraph, and the clues to whether it belongs there.

use std::ops::Range;

use ndarray::{Array1, arr1};

use super::{
    essay::Essay,
    joins,
    judge::{FEWEST_SENTENCES, total},
    seams::Seams,
    topics::{MEASURES, Topics},
};
use crate::{
    Scores,
    math::arg_max,
    models::deep::Verdict,
    search::moves::{self, Move},
    text::Revision,
};

/// A paragraph that the Deep Reader has read whole: each move in it, with its clues.
pub struct CloseReading {
    pub options: Vec<(Revision, Vec<f32>)>,
}

impl CloseReading {
    /// Takes the verdict on each sentence of the essay and its successor, and the paragraph's scores.
    pub(super) fn of(
        essay: &Essay,
        topics: &Topics,
        verdicts: &[Verdict],
        members: &Range<usize>,
        scores: &Scores,
    ) -> Self {
        let (all, count) = (essay.sentences.len(), members.len());
        let strength = |first: Option<usize>| {
            first
                .and_then(|first| verdicts.get(first))
                .copied()
                .map_or(0.0, joins::strength)
        };
        // Where the network cannot follow the writer at all, its doubts say little.
        let flow =
            verdicts.iter().copied().map(joins::strength).sum::<f32>() / verdicts.len() as f32;

        let option = |(step @ Move { from, to }, gain): (Move, f32)| {
            let (sentence, gap) = (
                members.start + from,
                members.start + to + usize::from(to > from),
            );
            let Seams { old, new } = Seams::of(sentence, gap, all);
            let [before, after] = [old, new].map(|seams| {
                seams
                    .iter()
                    .fold(Array1::zeros(MEASURES), |sum: Array1<f32>, &(one, next)| {
                        sum + arr1(&topics.likeness(one, next))
                    })
            });
            let standing_at = |gap: usize| {
                arr1(&[
                    topics.chronology(sentence..sentence + 1, gap),
                    topics.share_found(sentence, |other| other < gap),
                    topics.out_of_turn(sentence..sentence + 1, gap).iter().sum(),
                    topics.agreement(sentence..sentence + 1, gap, members.clone()),
                ])
            };
            // A paragraph's first sentence may lean on the one before, which its own scores cannot know.
            let first = members.start + step.applied_to(&(0..count).collect::<Vec<_>>())[0];
            let (opens, closes) = (
                f32::from(first != members.start),
                f32::from(from.max(to) + 1 == count),
            );
            let single = [
                1.0,
                gain,
                gain.min(0.0),
                (count as f32 / all.max(FEWEST_SENTENCES) as f32).ln(),
                ((count - 1) as f32).ln(),
                flow,
                f32::from(from.abs_diff(to) == 1),
                old.iter().map(|&(first, _)| strength(first)).sum(),
                opens,
                opens * f32::from(members.start == 0),
                opens * strength(members.start.checked_sub(1)),
                topics.leans_back(Some(first)) - topics.leans_back(Some(members.start)),
                closes,
                closes * strength(Some(members.end - 1)),
            ];
            let clues = single
                .into_iter()
                .chain(after - before)
                .chain(standing_at(gap) - standing_at(sentence));
            Some((
                essay.move_within(sentence, members.start + to)?,
                clues.collect(),
            ))
        };
        Self {
            options: moves::ranked(scores, &(0..count).collect::<Vec<_>>())
                .into_iter()
                .filter_map(option)
                .collect(),
        }
    }

    /// The likeliest move, and the probability that its sentence is the one out of place.
    pub(super) fn weigh(&self, weights: &[f32]) -> (Revision, f32) {
        let scores: Vec<_> = self
            .options
            .iter()
            .map(|(_, clues)| super::score(weights, clues))
            .collect();
        let best = self.options[arg_max(scores.iter().copied())].0;
        let own = self
            .options
            .iter()
            .zip(&scores)
            .filter(|((revision, _), _)| revision.piece() == best.piece());
        let own = total(own.map(|(_, &score)| score));
        // To leave the paragraph as it is scores 0.
        (best, (own - total(scores.into_iter().chain([0.0]))).exp())
    }
}
