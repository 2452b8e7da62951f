//! The puzzle on the table, and what the visitor has done with it.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::{Error, inquiry::Inquiry, link::Challenge, puzzle::Puzzle, samples::Sample};
use unshuffle_engine::{
    ModelId, VariantArray,
    math::{inverse, is_permutation},
    metrics::Grade,
    search::Move,
    text::Sheet,
};

use super::{
    record,
    rivals::{Rivals, Settings},
};
use crate::{
    components::{card_state::CardState, glide},
    services::{
        fresh_seed,
        route::{self, Page, Route},
        storage::Key,
    },
    words,
};

const SAVED: Key = Key::Tab("unshuffle.game.1");
const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    puzzle: Puzzle,
    order: Vec<usize>,
    #[serde(default)]
    round: Round,
    #[serde(default)]
    checked: bool,
    #[serde(default)]
    settings: Settings,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Round {
    /// How the link's sender did.
    pub challenger: Option<Grade>,
    pub hints: usize,
    /// The first order that was checked. Later ones were made knowing the answer.
    pub first_try: Option<Vec<usize>>,
    /// The models against which this round is already in the record.
    recorded: Vec<ModelId>,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub puzzle: RwSignal<Arc<Puzzle>>,
    pub card_state: CardState,
    pub round: RwSignal<Round>,
    pub checked: RwSignal<bool>,
    /// While this is set no puzzle shows, so that none is taken for the link's.
    pub link_error: RwSignal<Option<Error>>,
    pub rivals: Rivals,
    /// Changes when the record does.
    pub recorded: Trigger,
}

impl SavedGame {
    fn fresh(puzzle: Puzzle) -> Self {
        Self {
            order: (0..puzzle.card_count()).collect(),
            puzzle,
            round: Round::default(),
            checked: false,
            settings: Settings::default(),
        }
    }

    fn is_sound(&self) -> bool {
        self.round.first_try.iter().chain([&self.order]).all(|order| is_permutation(order, self.puzzle.card_count()))
    }
}

impl Game {
    pub fn start(navigation: Trigger) -> Self {
        let first_visit = || SavedGame::fresh(Sample::first(words::text_language()).deal(fresh_seed()));
        let saved = SAVED.load().filter(SavedGame::is_sound).unwrap_or_else(first_visit);
        let (puzzle, round) = (RwSignal::new(Arc::new(saved.puzzle)), RwSignal::new(saved.round));
        let (mut card_state, checked) = (CardState::new(saved.order, Vec::new()), RwSignal::new(saved.checked));
        let order = card_state.order;
        card_state.true_places =
            Memo::new(move |_| checked.get().then(|| inverse(&puzzle.read().solution_like(&order.read())))).into();
        let game = Self {
            puzzle,
            card_state,
            round,
            checked,
            link_error: RwSignal::default(),
            rivals: Rivals::new(puzzle, saved.settings, navigation),
            recorded: Trigger::new(),
        };

        game.follow_link();
        Effect::watch(move || navigation.track(), move |(), _, _| game.follow_link(), false);
        // A changed order is a new attempt, which has not been checked.
        Effect::watch(move || order.track(), move |(), _, _| checked.set(false), false);
        Effect::new(move || {
            SAVED.save(&SavedGame {
                puzzle: (*puzzle.get()).clone(),
                order: order.get(),
                round: round.get(),
                checked: checked.get(),
                settings: game.rivals.settings(),
            })
        });
        Effect::new(move || game.keep_record());
        game
    }

    fn follow_link(self) {
        let linked = match Route::current() {
            Route { page: Page::Play, code: Some(code) } => Challenge::unpack(&code).map(Some),
            Route { page: Page::Daily, .. } => {
                let today = (js_sys::Date::now() / MILLISECONDS_A_DAY) as u64;
                Ok(Some(Challenge { puzzle: Sample::daily(today, words::text_language()), result: None }))
            }
            _ => Ok(None),
        };
        self.link_error.set(linked.as_ref().err().cloned());
        if let Ok(Some(Challenge { puzzle, result })) = linked {
            // After a reload the link's puzzle is already on the table, in the visitor's order.
            if puzzle != **self.puzzle.read_untracked() {
                self.lay_out(puzzle);
            }
            self.round.write().challenger = result;
        }
    }

    fn lay_out(self, puzzle: Puzzle) {
        let SavedGame { puzzle, order, round, .. } = SavedGame::fresh(puzzle);
        self.checked.set(false);
        self.round.set(round);
        self.card_state.order.set(order);
        self.puzzle.set(Arc::new(puzzle));
    }

    pub fn play(self, puzzle: Puzzle) {
        self.lay_out(puzzle);
        route::replace(&Page::Play.href());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn check(self) {
        self.round.write().first_try.get_or_insert_with(|| self.card_state.order.get_untracked());
        self.checked.set(true);
    }

    /// Fills the first place that holds a wrong card, and gives that card and place.
    pub fn hint(self) -> Option<(usize, usize)> {
        self.round.write().hints += 1;
        let order = self.card_state.order.get_untracked();
        let places = self.puzzle.read_untracked().true_places(&order);
        let to = (0..order.len()).find(|&place| places[place] != place)?;
        let from = inverse(&places)[to];
        glide::prepare(false);
        self.card_state.order.set(Move { from, to }.applied_to(&order));
        Some((order[from], to))
    }

    /// The first try, unless a hint helped.
    pub fn fair_result(self) -> Option<Grade> {
        let round = self.round.read();
        round.first_try.as_ref().filter(|_| round.hints == 0).map(|order| self.puzzle.read().grade(order))
    }

    fn keep_record(self) {
        let Some(yours) = self.fair_result() else { return };
        for &model in ModelId::VARIANTS {
            let is_new = !self.round.read_untracked().recorded.contains(&model);
            if let Some(ordering) = self.rivals.ordering(model).filter(|_| is_new) {
                record::add(model, yours, self.puzzle.read().grade(&ordering.order));
                self.round.write().recorded.push(model);
                self.recorded.notify();
            }
        }
    }

    pub fn inquiry(self) -> Inquiry {
        let (puzzle, order) = (self.puzzle.get(), self.card_state.order.get());
        let model = self.rivals.playing().map_or(self.rivals.opponent.get(), |(model, _)| model);
        let sheet = Sheet::of_texts(puzzle.document(), puzzle.cards());
        Inquiry {
            truth: Some(puzzle.solution_like(&order)),
            domain: self.rivals.text().domain,
            ..Inquiry::new(sheet, order, model)
        }
    }
}
