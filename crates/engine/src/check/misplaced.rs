//! Every way to move a sentence within its paragraph, and the clues to whether it belongs there.

use std::ops::Range;

use super::{
    Case, Clues,
    clues::clues,
    joins,
    judge::FEWEST_SENTENCES,
    seams::Seams,
    stretch::Stretch,
    topics::{Likeness, Standing, Topics},
};
use crate::{
    Scores,
    models::deep::Verdict,
    search::moves::{self, Move},
};

clues! {
    /// Of one move in a paragraph that the Deep Reader has read whole.
    pub struct MisplacedClues {
        constant: f32,
        /// What the move adds to the paragraph's score.
        gain: f32,
        /// The same if it is negative.
        loss: f32,
        log_share_of_text: f32,
        log_places: f32,
        /// The mean strength of all joins. Where the network cannot follow the writer at all, its doubts say little.
        flow: f32,
        is_swap: f32,
        strength_broken: f32,
        changes_opening: f32,
        changes_opening_of_text: f32,
        /// A first sentence may lean on the paragraph before, which the paragraph's own scores cannot know.
        strength_before_opening: f32,
        opening_leans_back: f32,
        changes_ending: f32,
        strength_after_ending: f32,
        likeness_gained: Likeness,
        standing_gained: Standing,
        repaired: RepairedClues,
    }
}

clues! {
    /// How the paragraph reads after the move. A sentence from another paragraph also gains by a move, but fits nowhere.
    pub struct RepairedClues {
        weakest_join: f32,
        mean_join: f32,
        /// Of the moved sentence and its new neighbours.
        likeness: Likeness,
    }
}

/// Takes the verdict on each sentence of the stretch and its successor, and the scores of the paragraph of `members`.
pub(super) fn case(
    stretch: &Stretch,
    topics: &Topics,
    verdicts: &[Verdict],
    members: &Range<usize>,
    scores: &Scores,
) -> Option<Case<MisplacedClues>> {
    let all = stretch.sentences.len();
    let count = members.len();
    let as_written: Vec<_> = (0..count).collect();
    let strength_after = |sentence: Option<usize>| {
        let verdict = sentence.and_then(|sentence| verdicts.get(sentence));
        verdict.copied().map_or(0.0, joins::strength)
    };
    let flow = verdicts.iter().copied().map(joins::strength).sum::<f32>() / verdicts.len() as f32;

    let option = |(step @ Move { from, to }, gain): (Move, f32)| {
        let sentence = members.start + from;
        let gap = members.start + to + usize::from(to > from);
        let Seams { old, new } = Seams::of(sentence, gap, all);
        let likeness = |(one, next)| topics.likeness(one, next);
        let own = || sentence..sentence + 1;
        let standing_at = |gap: usize| Standing {
            chronology: topics.chronology(own(), gap),
            known_terms: topics.share_found(sentence, |other| other < gap),
            out_of_turn: topics.out_of_turn(own(), gap).either(),
            reader_agrees: topics.agreement(own(), gap, members.clone()),
        };
        let order = step.applied_to(&as_written);
        let first = members.start + order[0];
        let new_joins = order
            .array_windows()
            .map(|&[one, next]| scores.transition(Some(one), Some(next)));
        let [_, before, after] = new.map(likeness);
        let repaired = RepairedClues {
            weakest_join: new_joins.clone().fold(f32::MAX, f32::min),
            mean_join: new_joins.sum::<f32>() / (count - 1) as f32,
            likeness: Likeness::change(Default::default(), [before, after]),
        };
        let changes_opening = f32::from(first != members.start);
        let changes_ending = f32::from(from.max(to) + 1 == count);
        let clues = MisplacedClues {
            constant: 1.0,
            gain,
            loss: gain.min(0.0),
            log_share_of_text: (count as f32 / all.max(FEWEST_SENTENCES) as f32).ln(),
            log_places: ((count - 1) as f32).ln(),
            flow,
            is_swap: f32::from(from.abs_diff(to) == 1),
            strength_broken: old.iter().map(|&(first, _)| strength_after(first)).sum(),
            changes_opening,
            changes_opening_of_text: changes_opening * f32::from(members.start == 0),
            strength_before_opening: changes_opening * strength_after(members.start.checked_sub(1)),
            opening_leans_back: topics.leans_back(Some(first))
                - topics.leans_back(Some(members.start)),
            changes_ending,
            strength_after_ending: changes_ending * strength_after(Some(members.end - 1)),
            likeness_gained: Likeness::change(old.map(likeness), new.map(likeness)),
            standing_gained: Standing::change([standing_at(sentence)], [standing_at(gap)]),
            repaired,
        };
        let revision = stretch.move_within(sentence, members.start + to)?;
        Some((Some(revision), clues))
    };
    let options: Vec<_> = moves::ranked(scores, &as_written)
        .into_iter()
        .filter_map(option)
        .collect();
    Some(Case {
        piece: options.first()?.0?.piece(),
        options,
    })
}
