//! One text of a set.
//!
//! An *order* lists cards, whose numbers and letters come from the deal. *Places* say the same without the deal:
//! for each card of the order, where it stands in the original. *Fragments* are the whole text's, a given one included.

use std::collections::BTreeMap;

use serde::Deserialize;
use unshuffle_engine::{
    Cut, Document,
    math::{inverse, is_permutation},
    metrics::true_places,
    text::{Sheet, letter},
};

use super::{Grading, Mark};
use crate::{Error, Result, puzzle::Puzzle};

/// What a given first card is called, as the example is in an exam paper.
pub const GIVEN_NAME: &str = "0";

/// A teacher's words on the join before a fragment.
pub type Notes = BTreeMap<usize, String>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Exercise {
    /// A first card that is given, and is no part of the puzzle.
    pub opening: Option<String>,
    pub puzzle: Puzzle,
    /// Orders that count as right, beside the original.
    #[serde(default)]
    pub accepted: Vec<Vec<usize>>,
    #[serde(skip)]
    pub notes: Notes,
}

impl Exercise {
    /// `accepted` holds orders of the sheet's cards. The deal is none of the right orders.
    pub fn deal(
        sheet: &Sheet,
        first_is_given: bool,
        accepted: &[Vec<usize>],
        seed: u64,
    ) -> Result<Self> {
        const TRIES: u64 = 64;
        let mut texts = sheet.texts();
        let opening = (first_is_given && !texts.is_empty()).then(|| texts.remove(0));
        let given = usize::from(opening.is_some());
        let accepted: Vec<Vec<_>> = accepted
            .iter()
            .filter(|order| {
                is_permutation(order, sheet.cards.len())
                    && !(first_is_given && order.first() != Some(&0))
            })
            .map(|order| {
                order[given..]
                    .iter()
                    .map(|fragment| fragment - given)
                    .collect()
            })
            .collect();
        let document = Document {
            paragraphs: vec![texts],
            ..sheet.document()
        };
        for attempt in 0..TRIES {
            let puzzle = Puzzle::deal(
                document.clone(),
                Cut::SINGLE_SENTENCES,
                seed.wrapping_add(attempt),
            )?;
            if let Some(exercise) = Self::unsolved(opening.clone(), puzzle, &accepted) {
                return Ok(exercise);
            }
        }
        Err(Error::EveryOrderAccepted)
    }

    /// With this deal instead, unless it does not fit or is a right order.
    pub fn redealt(&self, deal: &[usize]) -> Option<Self> {
        let puzzle = Puzzle::redeal(
            self.puzzle.document().clone(),
            self.puzzle.cut(),
            deal.to_vec(),
        )?;
        let accepted: Vec<_> = self
            .accepted
            .iter()
            .map(|order| self.places_of(order))
            .collect();
        Some(Self {
            notes: self.notes.clone(),
            ..Self::unsolved(self.opening.clone(), puzzle, &accepted)?
        })
    }

    fn unsolved(opening: Option<String>, puzzle: Puzzle, accepted: &[Vec<usize>]) -> Option<Self> {
        let mut exercise = Self {
            opening,
            puzzle,
            accepted: Vec::new(),
            notes: Notes::new(),
        };
        exercise.accepted = accepted
            .iter()
            .map(|places| exercise.order_of(places))
            .collect();
        (!exercise.is_right(&exercise.as_dealt())).then_some(exercise)
    }

    pub fn title(&self) -> Option<&str> {
        self.puzzle
            .document()
            .title
            .as_deref()
            .filter(|title| !title.trim().is_empty())
    }

    pub fn as_dealt(&self) -> Vec<usize> {
        (0..self.puzzle.card_count()).collect()
    }

    pub fn places_of(&self, order: &[usize]) -> Vec<usize> {
        order
            .iter()
            .map(|&card| self.puzzle.dealt()[card])
            .collect()
    }

    pub fn order_of(&self, places: &[usize]) -> Vec<usize> {
        let cards = inverse(self.puzzle.dealt());
        places.iter().map(|&place| cards[place]).collect()
    }

    pub fn fragments(&self) -> Vec<String> {
        self.opening
            .iter()
            .chain(self.puzzle.fragments())
            .cloned()
            .collect()
    }

    /// The whole text, as an order arranges it.
    pub fn fragments_of(&self, order: &[usize]) -> Vec<usize> {
        let given = usize::from(self.opening.is_some());
        (0..given)
            .chain(self.places_of(order).into_iter().map(|place| place + given))
            .collect()
    }

    /// Each fragment's letter: the same on the screen, on the worksheet and in the key.
    pub fn names(&self) -> Vec<String> {
        let letters = inverse(self.puzzle.dealt()).into_iter().map(letter);
        self.opening
            .iter()
            .map(|_| GIVEN_NAME.to_owned())
            .chain(letters)
            .collect()
    }

    /// The orders in `C A B`, `cab` or `C-A-B, B-A-C`, if each names every card once.
    pub fn read_orders(&self, typed: &str) -> Option<Vec<Vec<usize>>> {
        let letters: Vec<_> = self.as_dealt().into_iter().map(letter).collect();
        let are_single = letters.iter().all(|letter| letter.len() == 1);
        let runs = typed.split(|c: char| !c.is_alphanumeric());
        let names = runs.flat_map(|run| run.split_inclusive(|_| are_single));
        let cards = names
            .filter(|name| self.opening.is_none() || *name != GIVEN_NAME)
            .map(|name| {
                letters
                    .iter()
                    .position(|letter| letter.eq_ignore_ascii_case(name))
            });
        let orders: Vec<_> = cards
            .collect::<Option<Vec<_>>>()?
            .chunks(letters.len())
            .map(<[_]>::to_vec)
            .collect();
        (!orders.is_empty()
            && orders
                .iter()
                .all(|order| is_permutation(order, letters.len())))
        .then_some(orders)
    }

    /// The original first.
    pub fn keys(&self) -> Vec<Vec<usize>> {
        [inverse(self.puzzle.dealt())]
            .into_iter()
            .chain(self.accepted.iter().cloned())
            .collect()
    }

    pub fn is_right(&self, order: &[usize]) -> bool {
        self.keys()
            .iter()
            .any(|key| self.texts(key) == self.texts(order))
    }

    /// The mark by the key that suits the order best, and each card's place in that key.
    pub fn mark(&self, order: &[usize], grading: Grading) -> (Mark, Vec<usize>) {
        let marked = self.keys().into_iter().rev().map(|key| {
            let places = true_places(&self.texts(order), &self.texts(&key));
            (
                grading.mark(&places),
                inverse(order)
                    .into_iter()
                    .map(|place| places[place])
                    .collect(),
            )
        });
        marked
            .max_by_key(|(mark, _)| mark.points)
            .expect("the original is a key")
    }

    /// The fragments that an order parts from the one before, unless the key nearest to it does so too.
    pub fn missed(&self, order: &[usize]) -> Vec<usize> {
        let joins = |order: &[usize]| {
            let whole: Vec<_> = self
                .opening
                .as_deref()
                .into_iter()
                .chain(self.texts(order))
                .collect();
            whole.array_windows().copied().collect::<Vec<[&str; 2]>>()
        };
        let (made, wanted) = (
            joins(order),
            joins(&inverse(&self.mark(order, Grading::Neighbours).1)),
        );
        let original = joins(&inverse(self.puzzle.dealt())).into_iter().zip(1..);
        original
            .filter(|(join, _)| wanted.contains(join) && !made.contains(join))
            .map(|(_, later)| later)
            .collect()
    }

    fn texts(&self, order: &[usize]) -> Vec<&str> {
        order.iter().map(|&card| self.puzzle.card(card)).collect()
    }

    /// All that an answer depends on.
    pub(super) fn contents(&self) -> String {
        serde_json::to_string(&(&self.opening, self.puzzle.fragments()))
            .expect("it holds only strings")
    }
}
