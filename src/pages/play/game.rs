//! The puzzle on the table, and what the visitor has done with it.

use std::sync::Arc;

use leptos::{prelude::*, task};
use strum::VariantArray;
use unshuffle_classroom::{
    Error, inquiry::Inquiry, link::Challenge, puzzle::Puzzle, samples::Sample,
};
use unshuffle_engine::{Grade, ModelId, inverse};
use unshuffle_text::Sheet;

use super::{
    change_text,
    daily::{self, DailyFetch},
    record,
    rivals::Rivals,
    saved::{GameProgress, SavedGame},
};
use crate::{
    components::card_state::CardState,
    services::{
        bank, calendar, fresh_seed,
        route::{self, Page, Route},
    },
    words,
};

/// All that Play's views read and change.
#[derive(Clone, Copy)]
pub struct Game {
    pub puzzle: RwSignal<Arc<Puzzle>>,
    pub card_state: CardState,
    pub round: RwSignal<GameProgress>,
    pub checked: RwSignal<bool>,
    /// While this is set no puzzle shows, so that none is taken for the link's.
    pub link_error: RwSignal<Option<Error>>,
    pub daily_fetch: RwSignal<Option<DailyFetch>>,
    pub rivals: Rivals,
    /// Changes when the record does.
    pub recorded: Trigger,
}

impl Game {
    pub fn start(navigation: Trigger) -> Self {
        let first_visit =
            || SavedGame::fresh(Sample::first(words::text_language()).deal(fresh_seed()));
        let saved = SavedGame::load().unwrap_or_else(first_visit);
        let puzzle = RwSignal::new(Arc::new(saved.puzzle));
        let round = RwSignal::new(saved.round);
        let mut card_state = CardState::new(saved.order, Vec::new());
        let checked = RwSignal::new(saved.checked);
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
            daily_fetch: RwSignal::default(),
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
        Effect::new(move || game.saved().save());
        Effect::new(move || game.keep_record());
        game
    }

    fn saved(self) -> SavedGame {
        SavedGame {
            puzzle: (*self.puzzle.get()).clone(),
            order: self.card_state.order.get(),
            round: self.round.get(),
            checked: self.checked.get(),
            settings: self.rivals.settings(),
        }
    }

    /// Lays out the game that the address, or the way back to it, asks for.
    fn follow_link(self) {
        self.daily_fetch.set(None);
        self.link_error.set(None);
        let route = Route::current();
        if !route.page.is_play() {
            return;
        }
        if let Some(id) = route::bookmark() {
            self.resume(&|game| game.round.id == id);
        }
        match (route.page, route.code) {
            (Page::Daily, _) => self.play_daily(),
            (_, Some(code)) => match Challenge::unpack(&code) {
                Ok(challenge) => self.accept(challenge),
                Err(error) => self.link_error.set(Some(error)),
            },
            (_, None) => {}
        }
        if !change_text::is_asked_for() {
            self.bookmark();
        }
    }

    /// Has Back find this game at this entry of the browser's history.
    pub fn bookmark(self) {
        route::set_bookmark(self.round.read_untracked().id);
    }

    fn accept(self, Challenge { puzzle, result }: Challenge) {
        // After a reload the link's puzzle is already on the table, in the visitor's order.
        let is_on_the_table = puzzle == **self.puzzle.read_untracked();
        if !is_on_the_table && !self.resume(&|game| game.puzzle == puzzle && game.is_open()) {
            self.lay_out(SavedGame::fresh(puzzle));
        }
        self.round.write().challenger = result;
    }

    /// Today's puzzle, as it was left if it has not been checked yet.
    pub fn play_daily(self) {
        let today = calendar::today();
        let is_on_the_table = self.round.read_untracked().day == Some(today);
        if is_on_the_table || self.resume(&|game| game.round.day == Some(today) && game.is_open()) {
            return;
        }
        self.daily_fetch.set(Some(DailyFetch::Awaited));
        task::spawn_local(async move {
            let bank = bank::fetch(words::text_language()).await;
            match bank.and_then(|bank| bank.daily(today)) {
                // The visitor has gone on to something else.
                _ if self.daily_fetch.get_untracked() != Some(DailyFetch::Awaited) => {}
                None => self.daily_fetch.set(Some(DailyFetch::Failed)),
                Some(puzzle) => {
                    let mut game = SavedGame::fresh(puzzle);
                    game.round.day = Some(today);
                    if daily::days_played().contains(&today) {
                        game.round.recorded = ModelId::VARIANTS.to_vec();
                    }
                    self.lay_out(game);
                }
            }
        });
    }

    /// Whether such a game had been put away.
    fn resume(self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> bool {
        SavedGame::take_out(is_wanted)
            .map(|game| self.lay_out(game))
            .is_some()
    }

    /// Puts away the game that was on the table.
    fn lay_out(self, game: SavedGame) {
        untrack(|| self.saved()).put_away();
        self.daily_fetch.set(None);
        self.checked.set(game.checked);
        self.round.set(game.round);
        self.card_state.order.set(game.order);
        self.puzzle.set(Arc::new(game.puzzle));
        self.bookmark();
    }

    /// Starts a new game.
    pub fn play(self, puzzle: Puzzle) {
        route::replace(&Page::Play.href());
        self.lay_out(SavedGame::fresh(puzzle));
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
        let puzzle = self.puzzle.get();
        let order = self.card_state.order.get();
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
