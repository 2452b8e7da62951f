//! A teacher's set of texts, as one link holds it.

mod grading;
pub mod moodle;

pub use grading::{Grading, Mark};
use serde::{Deserialize, Serialize};

use crate::{Error, Result, puzzle::Puzzle};
use unshuffle_engine::{Cut, math::is_permutation, text::Sheet};

pub const MOST_EXERCISES: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: String,
    pub instruction: String,
    pub grading: Grading,
    pub opponent: bool,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// A first card that is given, and is no part of the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    pub puzzle: Puzzle,
    /// Orders of the puzzle's cards that count as right, beside the original.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accepted: Vec<Vec<usize>>,
}

impl Lesson {
    pub(crate) fn is_sound(&self) -> bool {
        let fits = |Exercise { puzzle, accepted, .. }: &Exercise| {
            accepted.iter().all(|order| is_permutation(order, puzzle.card_count()))
        };
        (1..=MOST_EXERCISES).contains(&self.exercises.len()) && self.exercises.iter().all(fits)
    }
}

impl Exercise {
    /// `accepted` holds orders of the sheet's cards. The deal is none of the right orders.
    pub fn deal(sheet: &Sheet, first_is_given: bool, accepted: &[Vec<usize>], seed: u64) -> Result<Self> {
        const TRIES: u64 = 64;
        let mut sheet = sheet.clone();
        let accepted: Vec<_> = accepted
            .iter()
            .filter(|order| is_permutation(order, sheet.cards.len()) && !(first_is_given && order.first() != Some(&0)))
            .collect();
        let opening = (first_is_given && !sheet.cards.is_empty()).then(|| sheet.cards.remove(0).text);
        let given = usize::from(opening.is_some());
        for attempt in 0..TRIES {
            let puzzle = Puzzle::deal(sheet.document(), Cut::SINGLE_SENTENCES, seed.wrapping_add(attempt))?;
            let cards = unshuffle_engine::math::inverse(puzzle.dealt());
            let accepted: Vec<Vec<_>> = accepted
                .iter()
                .map(|order| order[given..].iter().map(|fragment| cards[fragment - given]).collect())
                .collect();
            if !accepted.iter().any(|order| order.is_sorted()) {
                return Ok(Self { opening, puzzle, accepted });
            }
        }
        Err(Error::EveryOrderAccepted)
    }

    /// The original first.
    pub fn keys(&self) -> Vec<Vec<usize>> {
        [unshuffle_engine::math::inverse(self.puzzle.dealt())]
            .into_iter()
            .chain(self.accepted.iter().cloned())
            .collect()
    }

    /// The mark by the key that suits the order best, and each card's place in that key.
    pub fn mark(&self, order: &[usize], grading: Grading) -> (Mark, Vec<usize>) {
        let texts = |order: &[usize]| order.iter().map(|&card| self.puzzle.card(card)).collect::<Vec<_>>();
        let marked = self.keys().into_iter().rev().map(|key| {
            let places = unshuffle_engine::metrics::true_places(&texts(order), &texts(&key));
            (
                grading.mark(&places),
                unshuffle_engine::math::inverse(order).into_iter().map(|place| places[place]).collect(),
            )
        });
        marked.max_by_key(|(mark, _)| mark.points).expect("the original is a key")
    }
}
