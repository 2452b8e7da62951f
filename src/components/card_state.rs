//! What the list, the map and every other view share about a set of cards.

use leptos::prelude::*;
use unshuffle_classroom::playthrough;
use unshuffle_engine::Join;
use unshuffle_text::letter;

use super::scale::place_style;

#[derive(Clone, Copy)]
pub struct CardState {
    pub order: RwSignal<Vec<usize>>,
    /// The order that a drop would make, while a card is held.
    pub preview: RwSignal<Option<Vec<usize>>>,
    /// The card that is pointed at, wherever that is.
    pub lit: RwSignal<Option<usize>>,
    /// Each card's true place, once that may be shown.
    pub true_places: Signal<Option<Vec<usize>>>,
    /// The joins whose cards move as one.
    pub locked: Signal<Vec<Join>>,
    names: StoredValue<Vec<String>>,
}

impl CardState {
    /// A card without a name goes by its letter.
    pub fn new(order: Vec<usize>, names: Vec<String>) -> Self {
        Self {
            order: RwSignal::new(order),
            preview: RwSignal::default(),
            lit: RwSignal::default(),
            true_places: Signal::stored(None),
            locked: Signal::stored(Vec::new()),
            names: StoredValue::new(names),
        }
    }

    pub fn name(self, card: usize) -> String {
        self.names
            .read_value()
            .get(card)
            .cloned()
            .unwrap_or_else(|| letter(card))
    }

    pub fn spell(self, order: &[usize], separator: &str) -> String {
        order
            .iter()
            .map(|&card| self.name(card))
            .collect::<Vec<_>>()
            .join(separator)
    }

    pub fn shown_order(self) -> Vec<usize> {
        self.preview.get().unwrap_or_else(|| self.order.get())
    }

    pub fn is_lit(self, card: usize) -> bool {
        self.lit.get() == Some(card)
    }

    pub fn colour(self, card: usize) -> Option<String> {
        self.true_places.with(|places| {
            places
                .as_ref()
                .and_then(|places| Some(place_style(*places.get(card)?, places.len())))
        })
    }

    pub fn place_of(self, card: usize) -> usize {
        self.order
            .read()
            .iter()
            .position(|&other| other == card)
            .unwrap_or(0)
    }

    /// The order, in runs of cards that move as one.
    pub fn runs(self) -> Vec<Vec<usize>> {
        playthrough::runs(&self.order.read(), &self.locked.read())
    }

    /// The join that the card makes with the next, unless it is the last.
    pub fn join_after(self, card: usize) -> Option<Join> {
        Some((card, self.next_after(card)?))
    }

    pub fn next_after(self, card: usize) -> Option<usize> {
        let place = self.place_of(card);
        self.order.read().get(place + 1).copied()
    }
}
