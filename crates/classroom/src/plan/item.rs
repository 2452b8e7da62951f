//! One text of a plan.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    math::is_permutation,
    text::{Card, Sheet, letter},
};

use crate::{
    Result,
    lesson::{Exercise, Notes},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    /// Decides the shuffle, and tells the items apart.
    pub seed: u32,
    /// In the true order.
    pub sheet: Sheet,
    pub first_is_given: bool,
    /// Orders of the sheet's cards.
    pub accepted: Vec<Vec<usize>>,
    #[serde(default)]
    pub notes: Notes,
    /// That of the link which the text came from. It goes before the seed for as long as it fits.
    #[serde(default)]
    pub deal: Vec<usize>,
}

impl Item {
    pub(super) fn of(exercise: &Exercise, seed: u32) -> Self {
        Self {
            seed,
            sheet: Sheet::of_texts(exercise.puzzle.document(), exercise.fragments()),
            first_is_given: exercise.opening.is_some(),
            accepted: exercise
                .accepted
                .iter()
                .map(|order| exercise.fragments_of(order))
                .collect(),
            notes: exercise.notes.clone(),
            deal: exercise.puzzle.dealt().to_vec(),
        }
    }

    pub fn exercise(&self) -> Result<Exercise> {
        let mut exercise = Exercise::deal(
            &self.sheet,
            self.first_is_given,
            &self.accepted,
            self.seed.into(),
        )?;
        exercise.notes = self.notes.clone();
        exercise.notes.retain(|_, note| !note.trim().is_empty());
        Ok(exercise.redealt(&self.deal).unwrap_or(exercise))
    }

    /// The students' letters. A text that cannot be dealt is lettered from the top.
    pub fn names(&self) -> Vec<String> {
        self.exercise().map_or_else(
            |_| (0..self.sheet.cards.len()).map(letter).collect(),
            |exercise| exercise.names(),
        )
    }

    /// As the key spells it: without a given card.
    pub fn spell(&self, order: &[usize]) -> String {
        let (names, dealt) = (self.names(), order.iter().skip(self.first_is_given.into()));
        dealt
            .filter_map(|&card| names.get(card).map(String::as_str))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The accepted orders, less those that move a given card.
    pub fn accepted_now(&self) -> Vec<Vec<usize>> {
        self.accepted
            .iter()
            .filter(|order| !self.first_is_given || order.first() == Some(&0))
            .cloned()
            .collect()
    }

    /// The sheet with the students' letters as its labels.
    pub fn lettered(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        sheet
            .cards
            .iter_mut()
            .zip(self.names())
            .for_each(|(card, name)| card.label = Some(name));
        sheet
    }

    /// Takes the [lettered](Self::lettered) sheet after one edit. Its labels tell which card became which, so accepted
    /// orders and notes follow their cards. Those that the edit leaves without a meaning go.
    pub fn edit(&mut self, edited: &Sheet) {
        let (names, mut origin) = (self.names(), 0);
        let mut heirs = vec![Vec::new(); names.len()];
        for (card, Card { label, .. }) in edited.cards.iter().enumerate() {
            // The second half of a split card has no label.
            origin = names
                .iter()
                .position(|name| Some(name) == label.as_ref())
                .unwrap_or(origin);
            heirs[origin].push(card);
        }
        let has_grown = |old: usize| {
            heirs[old]
                .iter()
                .any(|&new| edited.cards[new].text != self.sheet.cards[old].text)
        };
        let merged = (1..names.len()).find(|&old| heirs[old].is_empty() && has_grown(old - 1));
        let survives = |order: &Vec<usize>| {
            is_permutation(order, names.len())
                && merged
                    .is_none_or(|old| order.array_windows().any(|join| *join == [old - 1, old]))
        };
        for order in std::mem::take(&mut self.accepted)
            .into_iter()
            .filter(survives)
        {
            let order: Vec<_> = order.iter().flat_map(|&old| heirs[old].clone()).collect();
            if !order.is_sorted() && !self.accepted.contains(&order) {
                self.accepted.push(order);
            }
        }
        let moved = |(old, note): (usize, String)| {
            Some((*heirs.get(old)?.first().filter(|&&new| new > 0)?, note))
        };
        self.notes = std::mem::take(&mut self.notes)
            .into_iter()
            .filter_map(moved)
            .collect();
        self.sheet.cards = edited
            .cards
            .iter()
            .map(|card| Card {
                label: None,
                ..card.clone()
            })
            .collect();
    }
}
