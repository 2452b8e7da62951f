//! One text of a set, as its teacher edits it.

use serde::{Deserialize, Serialize};
use unshuffle_engine::is_permutation;
use unshuffle_text::{Card, Cut, Document, Sheet, letter};

use crate::{
    Error, Result,
    correction::heirs,
    dealer::Dealer,
    form::Form,
    items::Item,
    puzzle::Puzzle,
    set::{Exercise, Grading, Notes},
};

/// The cards in their true order, and all that makes an [`Exercise`] of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedText {
    /// Decides the first deal, and tells a set's texts apart.
    pub seed: u32,
    /// In the true order.
    pub sheet: Sheet,
    pub first_is_given: bool,
    /// Orders of the sheet's cards.
    pub accepted: Vec<Vec<usize>>,
    #[serde(default)]
    pub notes: Notes,
    /// For each dealt card, the fragment on it. It stays for as long as it fits, and with it the letters.
    #[serde(default)]
    pub deal: Vec<usize>,
    /// `None` where all the cards are put in order. A given first card and accepted orders count only then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<Form>,
}

impl SavedText {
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
            form: exercise.form.clone(),
        }
    }

    /// `seed` is a random number.
    pub fn of_item(Item { document, form }: Item, seed: u32) -> Self {
        let sheet = Sheet::of_sentences(&document);
        Self {
            seed,
            sheet,
            form,
            ..Self::default()
        }
    }

    /// Its form, if that still fits its cards.
    pub fn form(&self) -> Option<&Form> {
        self.form
            .as_ref()
            .filter(|form| form.fits(self.sheet.cards.len()))
    }

    /// How many cards stand above the puzzle.
    fn given(&self) -> usize {
        usize::from(self.first_is_given && self.form().is_none())
    }

    /// The text as students get it.
    pub fn exercise(&self) -> Result<Exercise> {
        match self.as_stored() {
            Some(exercise) => Ok(exercise),
            None => self.dealt_anew(Grading::default(), self.seed.into()),
        }
    }

    /// Takes another deal that earns next to nothing, if there is one. Answers are not tied to a deal.
    pub fn deal_again(&mut self, grading: Grading, seed: u64) {
        if let Ok(exercise) = self.dealt_anew(grading, seed) {
            self.deal = exercise.puzzle.dealt().to_vec();
        }
    }

    /// What a student gets for pressing Check without a move.
    pub fn free_points(&self, grading: Grading) -> usize {
        self.exercise().map_or(0, |exercise| {
            exercise.mark(&exercise.untouched(), grading).points
        })
    }

    pub(super) fn has_a_deal(&self) -> bool {
        self.as_stored().is_some()
    }

    pub(super) fn ensure_a_deal(&mut self, grading: Grading) {
        if !self.has_a_deal() {
            self.deal_again(grading, self.seed.into());
        }
    }

    /// Whether it is the earlier text with the same cards in the same places, some of them corrected.
    pub(super) fn corrects(&self, earlier: &Self) -> bool {
        if (self.seed, self.given(), &self.form) != (earlier.seed, earlier.given(), &earlier.form) {
            return false;
        }
        let old = earlier.sheet.texts();
        let new = self.sheet.texts();
        old != new && heirs(&old, &new).into_iter().eq((0..new.len()).map(Some))
    }

    fn as_stored(&self) -> Option<Exercise> {
        let deal = self.deal.clone();
        self.with_puzzle(Puzzle::redeal(self.to_deal(), Cut::SINGLE_SENTENCES, deal)?)
    }

    fn dealt_anew(&self, grading: Grading, seed: u64) -> Result<Exercise> {
        let dealer = Dealer {
            grading,
            accepted: &self.accepted_places(),
            earlier: &self.deal,
        };
        let puzzle = dealer.deal(self.to_deal(), seed)?;
        self.with_puzzle(puzzle).ok_or(Error::EveryOrderAccepted)
    }

    fn with_puzzle(&self, puzzle: Puzzle) -> Option<Exercise> {
        let opening = self.sheet.cards.first().filter(|_| self.given() > 0);
        let opening = opening.map(|card| card.text.clone());
        let mut notes = self.notes.clone();
        notes.retain(|_, note| !note.trim().is_empty());
        let exercise = Exercise::unsolved(opening, puzzle, &self.accepted_places(), notes)?;
        Some(Exercise {
            form: self.form().cloned(),
            ..exercise
        })
    }

    /// All cards but a given one.
    pub(super) fn to_deal(&self) -> Document {
        let cards = self.sheet.texts().into_iter();
        Document {
            paragraphs: vec![cards.skip(self.given()).collect()],
            ..self.sheet.document()
        }
    }

    /// The accepted orders of the cards that are dealt.
    fn accepted_places(&self) -> Vec<Vec<usize>> {
        let given = self.given();
        let places = |order: &Vec<usize>| order[given..].iter().map(|card| card - given).collect();
        self.accepted_now().iter().map(places).collect()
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
        if let Some(form) = self.form() {
            return form.spell(order);
        }
        let names = self.names();
        let dealt = order.iter().skip(self.first_is_given.into());
        let spelt: Vec<_> = dealt.filter_map(|&card| names.get(card).cloned()).collect();
        spelt.join(" ")
    }

    /// The accepted orders, less those that move a given card.
    pub fn accepted_now(&self) -> Vec<Vec<usize>> {
        self.accepted
            .iter()
            .filter(|order| self.form().is_none() && is_permutation(order, self.sheet.cards.len()))
            .filter(|order| !self.first_is_given || order.first() == Some(&0))
            .cloned()
            .collect()
    }

    /// The sheet with the students' letters as its labels.
    pub fn lettered(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        for (card, name) in sheet.cards.iter_mut().zip(self.names()) {
            card.label = Some(name);
        }
        sheet
    }

    /// Takes the [lettered](Self::lettered) sheet after one edit. Its labels tell which card became which, so accepted
    /// orders and notes follow their cards. Those that the edit leaves without a meaning go.
    pub fn edit(&mut self, edited: &Sheet) {
        let names = self.names();
        let mut origin = 0;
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
        self.form.take_if(|_| edited.cards.len() != names.len());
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
