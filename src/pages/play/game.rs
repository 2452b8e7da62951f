//! The puzzle on the table, and what the visitor has done with it.

use std::sync::Arc;

use leptos::{prelude::*, task};
use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    Error, inquiry::Inquiry, link::Challenge, puzzle::Puzzle, samples::Sample,
};
use unshuffle_engine::{
    ModelId, VariantArray,
    math::{inverse, is_permutation},
    metrics::Grade,
    text::Sheet,
};

use super::{
    daily::{self, Delivery},
    record,
    rivals::{Rivals, Settings},
};
use crate::{
    components::card_state::CardState,
    services::{
        bank, calendar, fresh_seed,
        route::{self, Page, Route},
        storage::Key,
    },
    words,
};

const SAVED: Key = Key::Tab("unshuffle.game.1");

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
#[serde(default)]
pub struct Round {
    /// The day whose puzzle this is, counted from 1970.
    pub day: Option<u64>,
    /// How the link's sender did.
    pub challenger: Option<Grade>,
    /// Those taken before the first try.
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
    pub delivery: RwSignal<Option<Delivery>>,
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
        self.round
            .first_try
            .iter()
            .chain([&self.order])
            .all(|order| is_permutation(order, self.puzzle.card_count()))
    }
}

impl Game {
    pub fn start(navigation: Trigger) -> Self {
        let first_visit =
            || SavedGame::fresh(Sample::first(words::text_language()).deal(fresh_seed()));
        let saved = SAVED
            .load()
            .filter(SavedGame::is_sound)
            .unwrap_or_else(first_visit);
        let (puzzle, round) = (
            RwSignal::new(Arc::new(saved.puzzle)),
            RwSignal::new(saved.round),
        );
        let (mut card_state, checked) = (
            CardState::new(saved.order, Vec::new()),
            RwSignal::new(saved.checked),
        );
        let order = card_state.order;
        card_state.true_places = Memo::new(move |_| {
            checked
                .get()
                .then(|| inverse(&puzzle.read().solution_like(&order.read())))
        })
        .into();
        let game = Self {
            puzzle,
            card_state,
            round,
            checked,
            link_error: RwSignal::default(),
            delivery: RwSignal::default(),
            rivals: Rivals::new(puzzle, saved.settings, navigation),
            recorded: Trigger::new(),
        };

        // A daily puzzle in progress outlasts midnight and a change of language.
        let is_resumed =
            round.with_untracked(|round| round.day.is_some() && round.first_try.is_none());
        if !is_resumed || Route::current().page != Page::Daily {
            game.follow_link();
        }
        Effect::watch(
            move || navigation.track(),
            move |(), _, _| game.follow_link(),
            false,
        );
        // A changed order is a new attempt, which has not been checked.
        Effect::watch(
            move || order.track(),
            move |(), _, _| checked.set(false),
            false,
        );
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
        self.delivery.set(None);
        let linked = match Route::current() {
            Route {
                page: Page::Play,
                code: Some(code),
            } => Challenge::unpack(&code).map(Some),
            Route {
                page: Page::Daily, ..
            } => {
                self.play_daily();
                Ok(None)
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

    pub fn play_daily(self) {
        let today = calendar::today();
        if self.round.read_untracked().day == Some(today) {
            return;
        }
        self.delivery.set(Some(Delivery::Awaited));
        task::spawn_local(async move {
            let puzzle = bank::fetch(words::text_language())
                .await
                .and_then(|bank| bank.daily(today));
            match puzzle {
                // The visitor has gone on to something else.
                _ if self.delivery.get_untracked() != Some(Delivery::Awaited) => {}
                None => self.delivery.set(Some(Delivery::Failed)),
                Some(puzzle) => {
                    self.lay_out(puzzle);
                    let is_replay = daily::days_played().contains(&today);
                    let recorded = if is_replay {
                        ModelId::VARIANTS.to_vec()
                    } else {
                        Vec::new()
                    };
                    self.round.set(Round {
                        day: Some(today),
                        recorded,
                        ..Round::default()
                    });
                }
            }
        });
    }

    fn lay_out(self, puzzle: Puzzle) {
        let SavedGame {
            puzzle,
            order,
            round,
            ..
        } = SavedGame::fresh(puzzle);
        self.delivery.set(None);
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
        self.round
            .write()
            .first_try
            .get_or_insert_with(|| self.card_state.order.get_untracked());
        self.round
            .read_untracked()
            .day
            .into_iter()
            .for_each(daily::note_played);
        self.checked.set(true);
    }

    /// The first try, unless a hint helped.
    pub fn fair_result(self) -> Option<Grade> {
        let round = self.round.read();
        round
            .first_try
            .as_ref()
            .filter(|_| round.hints == 0)
            .map(|order| self.puzzle.read().grade(order))
    }

    /// Whether the order on the table was made without a hint, and without a look at the answer.
    pub fn is_fair(self) -> bool {
        self.round.with(|round| {
            round.hints == 0 && round.first_try.as_ref() == Some(&self.card_state.order.read())
        })
    }

    fn keep_record(self) {
        let Some(yours) = self.fair_result() else {
            return;
        };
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
        let model = self
            .rivals
            .playing()
            .map_or(self.rivals.opponent.get(), |(model, _)| model);
        let sheet = Sheet::of_texts(puzzle.document(), puzzle.cards());
        Inquiry {
            truth: Some(puzzle.solution_like(&order)),
            domain: self.rivals.text().domain,
            ..Inquiry::new(sheet, order, model)
        }
    }
}
