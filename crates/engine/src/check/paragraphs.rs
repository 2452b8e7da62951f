//! Every way to move a paragraph, and the clues to whether it belongs there.

use ndarray::{Array1, arr1};

use super::{
    essay::Essay,
    joins,
    judge::Candidate,
    seams::{Seam, Seams},
    topics::Topics,
};
use crate::{Scores, models::deep::Verdict, search::moves, text::Revision};

/// Takes the verdict on each sentence and its successor, and the Reader's scores of the paragraphs.
pub(super) fn candidates(
    essay: &Essay,
    topics: &Topics,
    verdicts: &[Verdict],
    scores: &Scores,
) -> Vec<Candidate> {
    let (count, all) = (essay.paragraphs.len(), essay.sentences.len());
    let members = |paragraph: Option<usize>| {
        paragraph
            .map(|it| essay.paragraphs[it].clone())
            .unwrap_or_default()
    };
    let join = |(first, second): Seam| members(first).next_back().zip(members(second).next());
    let seam_clues = |seam @ (first, second): Seam| {
        let affinity = topics
            .affinity(members(first), members(second))
            .into_iter()
            .flatten();
        let likeness = topics.likeness(members(first).next_back(), members(second).next());
        let opens_leaning = f32::from(first.is_none()) * topics.leans_back(members(second).next());
        let is_inner = f32::from(join(seam).is_some());
        affinity
            .chain(likeness)
            .chain([opens_leaning, is_inner])
            .collect::<Array1<f32>>()
    };

    let mut ranked = moves::ranked(scores, &(0..count).collect::<Vec<_>>());
    ranked.sort_by_key(|(step, _)| (step.from, step.to));
    let candidate = |(step, gain): (moves::Move, f32)| {
        let (own, gap) = (Some(step.from), step.to + usize::from(step.to > step.from));
        let Seams { old, new } = Seams::of(step.from, gap, count);
        let (left, entered) = (new[0], old[2]);
        let [before, after] = [old, new]
            .map(|[one, other, third]| seam_clues(one) + seam_clues(other) + seam_clues(third));
        let sentences = members(own);
        let standing_at = |position: usize| {
            let known = |sentence| {
                topics.share_found(sentence, |other| {
                    other < position && !sentences.contains(&other)
                })
            };
            let years = topics.chronology(sentences.clone(), position);
            let out_of_turn = topics.out_of_turn(sentences.clone(), position).iter().sum();
            arr1(&[
                years,
                out_of_turn,
                known(sentences.start),
                topics.agreement(sentences.clone(), position, 0..all),
            ])
        };
        let standing = standing_at(members(entered.0).end) - standing_at(sentences.start);
        let single = [
            gain.asinh(),
            scores.transition(None, own)
                * (f32::from(entered.0.is_none()) - f32::from(left.0.is_none())),
            f32::from(left.0.is_none()),
            f32::from(entered.0.is_none()),
            (step.from.abs_diff(step.to) as f32).ln(),
        ];
        let broken = old
            .into_iter()
            .flat_map(|seam| joins::clues(join(seam).map(|(first, _)| verdicts[first])));
        let to = entered
            .0
            .map_or(essay.block_of(0), |before| essay.block_of(before) + 1);
        Candidate {
            revision: Revision::Block {
                from: essay.block_of(step.from),
                to,
            },
            clues: single
                .into_iter()
                .chain(standing)
                .chain(after - before)
                .chain(broken)
                .collect(),
            new_joins: new.map(join),
        }
    };
    ranked.into_iter().map(candidate).collect()
}
