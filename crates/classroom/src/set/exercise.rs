//! One text of a set.
//!
//! An *order* lists cards, whose numbers and letters come from the deal. *Places* say the same without the deal:
//! for each card of the order, where it stands in the original. *Fragments* are the whole text's, a given one included.

use std::collections::BTreeMap;

use serde::Deserialize;
use unshuffle_engine::{inverse, is_permutation, true_places};
use unshuffle_text::letter;

use super::{Grading, Mark};
use crate::{form::Form, puzzle::Puzzle, records::json};

/// What a given first card is called, as the example is in an exam paper.
pub const GIVEN_NAME: &str = "0";

/// A teacher's words on the join before a fragment.
pub type Notes = BTreeMap<usize, String>;

/// Two fragments that belong one after the other.
pub type Join = [usize; 2];

/// An order beside the key that suits it best.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub mark: Mark,
    /// The cards in that key's order. Among identical cards, it agrees with the order.
    pub key: Vec<usize>,
    /// The key's joins that the order lacks. The join to a given card earns no point, so it is never among them.
    pub missed: Vec<Join>,
}

/// A text as students get it: dealt, and with its keys.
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
    /// `None` where all the cards are put in order. With one, there is no opening and no accepted order.
    #[serde(skip)]
    pub form: Option<Form>,
}

impl Exercise {
    /// With one right order, and no notes.
    pub fn of(puzzle: Puzzle, form: Option<Form>) -> Self {
        Self {
            opening: None,
            puzzle,
            accepted: Vec::new(),
            notes: Notes::new(),
            form,
        }
    }

    /// How its dealt cards are put.
    pub fn form(&self) -> Form {
        self.form
            .clone()
            .unwrap_or_else(|| Form::plain(self.puzzle.dealt()))
    }

    /// `accepted` holds places. `None` if the cards are dealt in one of those orders.
    pub(crate) fn unsolved(
        opening: Option<String>,
        puzzle: Puzzle,
        accepted: &[Vec<usize>],
        notes: Notes,
    ) -> Option<Self> {
        let mut exercise = Self {
            opening,
            notes,
            ..Self::of(puzzle, None)
        };
        exercise.accepted = accepted
            .iter()
            .map(|places| exercise.order_of(places))
            .collect();
        (!exercise.is_right(&exercise.untouched())).then_some(exercise)
    }

    /// `None` for a blank one too.
    pub fn title(&self) -> Option<&str> {
        self.puzzle
            .document()
            .title
            .as_deref()
            .filter(|title| !title.trim().is_empty())
    }

    /// The order that counts if nothing is moved or chosen.
    pub fn untouched(&self) -> Vec<usize> {
        self.order_of(&self.form().untouched(self.puzzle.card_count()))
    }

    /// An order as places, which mean the same under any deal.
    pub fn places_of(&self, order: &[usize]) -> Vec<usize> {
        order
            .iter()
            .map(|&card| self.puzzle.dealt()[card])
            .collect()
    }

    /// The reverse of [`Self::places_of`].
    pub fn order_of(&self, places: &[usize]) -> Vec<usize> {
        let cards = inverse(self.puzzle.dealt());
        places.iter().map(|&place| cards[place]).collect()
    }

    /// The whole text in its original order.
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
        let form = self.form();
        let letters = (0..self.puzzle.card_count()).map(|fragment| form.name(fragment));
        self.opening
            .iter()
            .map(|_| GIVEN_NAME.to_owned())
            .chain(letters)
            .collect()
    }

    /// The orders in `C A B`, `cab` or `C-A-B, B-A-C`, if each names every card once.
    pub fn read_orders(&self, typed: &str) -> Option<Vec<Vec<usize>>> {
        let letters: Vec<_> = (0..self.puzzle.card_count()).map(letter).collect();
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
        let cards: Vec<_> = cards.collect::<Option<_>>()?;
        let orders: Vec<_> = cards.chunks(letters.len()).map(<[_]>::to_vec).collect();
        let is_whole = |order: &Vec<usize>| is_permutation(order, letters.len());
        (!orders.is_empty() && orders.iter().all(is_whole)).then_some(orders)
    }

    /// The original first.
    pub fn keys(&self) -> Vec<Vec<usize>> {
        [inverse(self.puzzle.dealt())]
            .into_iter()
            .chain(self.accepted.iter().cloned())
            .collect()
    }

    /// Whether it reads like one of the keys.
    pub fn is_right(&self, order: &[usize]) -> bool {
        self.keys()
            .iter()
            .any(|key| self.texts(key) == self.texts(order))
    }

    /// By the key that suits the order best.
    pub fn mark(&self, order: &[usize], grading: Grading) -> Mark {
        self.form()
            .mark(&self.places_in_nearest_key(order, grading), grading)
    }

    /// The mark, and what it is missing.
    pub fn compare(&self, order: &[usize], grading: Grading) -> Comparison {
        let places = self.places_in_nearest_key(order, grading);
        let key: Vec<_> = inverse(&places).into_iter().map(|at| order[at]).collect();
        let fragments = self.fragments_of(&key);
        let dealt = &fragments[usize::from(self.opening.is_some())..];
        let is_made = |later: usize| {
            places
                .array_windows()
                .any(|join| *join == [later - 1, later])
        };
        let missed = (1..places.len())
            .filter(|&later| !is_made(later))
            .map(|later| [dealt[later - 1], dealt[later]]);
        Comparison {
            mark: self.form().mark(&places, grading),
            missed: missed.collect(),
            key,
        }
    }

    /// Of keys that give the same mark, the nearest has the most joins in common, and then comes first.
    fn places_in_nearest_key(&self, order: &[usize], grading: Grading) -> Vec<usize> {
        let arranged = self.texts(order);
        let nearness = |places: &Vec<usize>| {
            [grading, Grading::Neighbours].map(|grading| grading.mark(places).points)
        };
        let keys = self.keys().into_iter().rev();
        keys.map(|key| true_places(&arranged, &self.texts(&key)))
            .max_by_key(nearness)
            .expect("the original is a key")
    }

    fn texts(&self, order: &[usize]) -> Vec<&str> {
        order.iter().map(|&card| self.puzzle.card(card)).collect()
    }

    /// All that an answer depends on.
    pub(super) fn contents(&self) -> String {
        let cards = json(&(&self.opening, self.puzzle.fragments()));
        cards + &self.form.as_ref().map(json).unwrap_or_default()
    }
}
