//! The puzzle on the table, and what the visitor has done with it.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Cut, Document, Error,
    link::{self, StoredPuzzle},
    math::{inverse, is_permutation},
    puzzle::Puzzle,
};

use super::rivals::Rivals;
use crate::{
    components::cards::Deck,
    samples::{SAMPLES, Sample},
    services::{
        fresh_seed,
        route::{self, Route},
        storage,
    },
};

/// The number is the format's version.
const STORAGE_KEY: &str = "unshuffle.game.1";

#[derive(Serialize, Deserialize)]
struct SavedGame {
    puzzle: StoredPuzzle,
    order: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub puzzle: RwSignal<Arc<Puzzle>>,
    pub deck: Deck,
    pub checked: RwSignal<bool>,
    /// While this is set no puzzle shows, so that none is taken for the link's.
    pub link_error: RwSignal<Option<Error>>,
    pub rivals: Rivals,
    /// The visitor's own text, as far as they have typed it.
    pub draft: RwSignal<String>,
}

fn as_dealt(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.card_count()).collect()
}

fn saved() -> Option<(Puzzle, Vec<usize>)> {
    let SavedGame { puzzle, order } = storage::load(STORAGE_KEY)?;
    Puzzle::try_from(puzzle).ok().filter(|puzzle| is_permutation(&order, puzzle.card_count())).zip(Some(order))
}

fn first_game() -> (Puzzle, Vec<usize>) {
    let puzzle =
        Puzzle::deal(SAMPLES[0].document.clone(), SAMPLES[0].cut(), fresh_seed()).expect("the samples are playable");
    let order = as_dealt(&puzzle);
    (puzzle, order)
}

impl Game {
    pub fn start(route: ReadSignal<Route>) -> Self {
        let (puzzle, order) = saved().unwrap_or_else(first_game);
        let (puzzle, order, checked) = (RwSignal::new(Arc::new(puzzle)), RwSignal::new(order), RwSignal::new(false));
        let true_places =
            Memo::new(move |_| checked.get().then(|| inverse(&puzzle.read().solution_like(&order.read()))));
        let deck =
            Deck { order, preview: RwSignal::default(), lit: RwSignal::default(), true_places: true_places.into() };
        let game = Self {
            puzzle,
            deck,
            checked,
            link_error: RwSignal::default(),
            rivals: Rivals::new(puzzle),
            draft: RwSignal::default(),
        };

        game.follow_link(&route.read_untracked());
        Effect::watch(move || route.get(), move |route, _, _| game.follow_link(route), false);
        // A changed order is a new attempt, which has not been checked.
        Effect::watch(move || order.track(), move |(), _, _| checked.set(false), false);
        Effect::new(move || {
            storage::save(STORAGE_KEY, &SavedGame { puzzle: StoredPuzzle::from(&**puzzle.read()), order: order.get() })
        });
        game
    }

    fn follow_link(self, route: &Route) {
        let linked = route
            .puzzle
            .as_deref()
            .map(|packed| link::unpack::<StoredPuzzle>(packed).and_then(Puzzle::try_from))
            .transpose();
        self.link_error.set(linked.as_ref().err().cloned());
        // After a reload the link's puzzle is already on the table, in the visitor's order.
        if let Ok(Some(puzzle)) = linked
            && puzzle != **self.puzzle.read_untracked()
        {
            self.lay_out(puzzle);
        }
    }

    fn lay_out(self, puzzle: Puzzle) {
        self.checked.set(false);
        self.deck.order.set(as_dealt(&puzzle));
        self.puzzle.set(Arc::new(puzzle));
    }

    /// On an error the game stays as it is.
    pub fn deal(self, document: Document, cut: Cut) -> Result<(), Error> {
        self.lay_out(Puzzle::deal(document, cut, fresh_seed())?);
        route::leave_shared_puzzle();
        Ok(())
    }

    pub fn deal_sample(self, sample: &Sample) {
        self.deal(sample.document.clone(), sample.cut()).expect("the samples are playable");
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn link(self) -> String {
        route::link_to_puzzle(&link::pack(&StoredPuzzle::from(&**self.puzzle.read())))
    }
}
