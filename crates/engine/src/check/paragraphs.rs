//! Every way to move a paragraph, and the clues to whether it belongs there.

use super::{
    Clues,
    clues::clues,
    joins::JoinClues,
    judge::Candidate,
    seams::{Seam, Seams},
    stretch::Stretch,
    topics::{Affinity, Likeness, Standing, Topics},
};
use crate::{
    Scores,
    models::deep::Verdict,
    search::moves::{self, Move},
};
use unshuffle_text::Revision;

clues! {
    /// Of one move of a paragraph.
    pub struct ParagraphClues {
        /// What the move adds to the Reader's score of the paragraphs.
        gain: f32,
        /// The Reader's score for opening the text with it, if the move makes it the first, or takes that from it.
        opening_gained: f32,
        was_first: f32,
        becomes_first: f32,
        log_distance: f32,
        standing_gained: Standing,
        seams_gained: SeamClues,
        broken_before: JoinClues,
        broken_after: JoinClues,
        /// Across the gap that it enters.
        broken_by_landing: JoinClues,
    }
}

clues! {
    /// Of two paragraphs that touch.
    pub struct SeamClues {
        affinity: Affinity,
        /// Of the two sentences that meet.
        likeness: Likeness,
        text_opens_leaning: f32,
    }
}

/// Takes the verdict on each sentence and its successor, and the Reader's scores of the paragraphs.
pub(super) fn candidates(
    stretch: &Stretch,
    topics: &Topics,
    verdicts: &[Verdict],
    scores: &Scores,
) -> Vec<Candidate<ParagraphClues>> {
    let count = stretch.paragraphs.len();
    let members =
        |paragraph: Option<usize>| paragraph.map_or(0..0, |it| stretch.paragraphs[it].clone());
    let join = |(first, second): Seam| members(first).next_back().zip(members(second).next());
    let seam_clues = |(first, second): Seam| SeamClues {
        affinity: topics.affinity(members(first), members(second)),
        likeness: topics.likeness(members(first).next_back(), members(second).next()),
        text_opens_leaning: f32::from(first.is_none()) * topics.leans_back(members(second).next()),
    };
    let read = |seam| JoinClues::of(join(seam).map(|(first, _)| verdicts[first]));

    let candidate = |(Move { from, to }, gain): (Move, f32)| {
        let Seams { old, new } = Seams::of(from, to + usize::from(to > from), count);
        let (old_predecessor, _) = old[0];
        let (new_predecessor, _) = new[1];
        let sentences = members(Some(from));
        let standing_at = |position: usize| Standing {
            chronology: topics.chronology(sentences.clone(), position),
            known_terms: topics.share_found(sentences.start, |other| {
                other < position && !sentences.contains(&other)
            }),
            out_of_turn: topics.out_of_turn(sentences.clone(), position).either(),
            reader_agrees: topics.agreement(
                sentences.clone(),
                position,
                0..stretch.sentences.len(),
            ),
        };
        let was_first = f32::from(old_predecessor.is_none());
        let becomes_first = f32::from(new_predecessor.is_none());
        let [broken_before, broken_after, broken_by_landing] = old.map(read);
        let clues = ParagraphClues {
            gain: gain.asinh(),
            opening_gained: scores.transition(None, Some(from)) * (becomes_first - was_first),
            was_first,
            becomes_first,
            log_distance: (from.abs_diff(to) as f32).ln(),
            standing_gained: Standing::change(
                [standing_at(sentences.start)],
                [standing_at(members(new_predecessor).end)],
            ),
            seams_gained: SeamClues::change(old.map(seam_clues), new.map(seam_clues)),
            broken_before,
            broken_after,
            broken_by_landing,
        };
        Candidate {
            revision: Revision::Block {
                from: stretch.block_of(from),
                to: new_predecessor.map_or(stretch.block_of(0), |it| stretch.block_of(it) + 1),
            },
            clues,
            new_joins: new.map(join),
        }
    };
    let mut moves = moves::ranked(scores, &(0..count).collect::<Vec<_>>());
    moves.sort_by_key(|(step, _)| (step.from, step.to));
    moves.into_iter().map(candidate).collect()
}
