//! The puzzle on the table, and what the visitor has done with it.

use std::sync::Arc;

use leptos::{prelude::*, task};
use strum::VariantArray;
use unshuffle_classroom::{
    Error,
    daily::DailyLink,
    inquiry::Inquiry,
    link::Challenge,
    playthrough::{Playthrough, Score},
    puzzle::Puzzle,
    samples::Sample,
};
use unshuffle_engine::{KnownJoins, ModelId, Referee, inverse};
use unshuffle_text::Sheet;

use super::{
    change_text,
    daily::{self, DailyFetch},
    played, record,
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
    pub referee: Memo<Referee>,
    /// What the tries and the hints have shown.
    pub known: Memo<KnownJoins>,
    /// There is one once the game is over. Until then nothing may give the answer away.
    pub score: Memo<Option<Score>>,
    /// While this is set no puzzle shows, so that none is taken for the link's.
    pub link_error: RwSignal<Option<Error>>,
    pub daily_fetch: RwSignal<Option<DailyFetch>>,
    pub rivals: Rivals,
    /// Changes when the record does.
    pub recorded: Trigger,
}

impl Game {
    pub fn start(navigation: Trigger) -> Self {
        let first_visit = || {
            let sample = played::new_sample_from(Sample::first(words::text_language()));
            SavedGame::fresh(sample.deal(fresh_seed()))
        };
        let saved = SavedGame::load().unwrap_or_else(first_visit);
        let puzzle = RwSignal::new(Arc::new(saved.puzzle));
        let round = RwSignal::new(saved.round);
        let referee = Memo::new(move |_| puzzle.read().referee());
        let known = Memo::new(move |_| round.read().play.known(&referee.read()));
        let score = Memo::new(move |_| round.read().play.score(&referee.read()));

        let mut card_state = CardState::new(saved.order, Vec::new());
        let order = card_state.order;
        let true_places = move || inverse(&puzzle.read().solution_like(&order.read()));
        card_state.true_places = Memo::new(move |_| score.get().map(|_| true_places())).into();
        card_state.locked = Memo::new(move |_| match score.get() {
            Some(_) => Vec::new(),
            None => known.read().locked.clone(),
        })
        .into();
        let game = Self {
            puzzle,
            card_state,
            round,
            referee,
            known,
            score,
            link_error: RwSignal::default(),
            daily_fetch: RwSignal::default(),
            rivals: Rivals::new(puzzle, saved.settings, navigation),
            recorded: Trigger::new(),
        };

        // A daily puzzle in progress outlasts midnight and a change of language.
        let is_todays = round.with_untracked(|round| round.day.is_some() && !round.is_late);
        let is_resumed = is_todays && score.get_untracked().is_none();
        if !is_resumed || Route::current() != Route::to(Page::Daily) {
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
            settings: self.rivals.settings(),
        }
    }

    /// Lays out the game that the address, or the way back to it, asks for.
    pub fn follow_link(self) {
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
            (Page::Daily, None) => self.play_daily(None),
            (Page::Daily, Some(code)) => match DailyLink::unpack(&code, calendar::today()) {
                Ok(link) => self.play_daily(Some(link)),
                Err(error) => self.link_error.set(Some(error)),
            },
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

    fn accept(self, challenge: Challenge) {
        let puzzle = challenge.puzzle;
        if !self.bring_up(&|game| game.puzzle == puzzle) {
            self.lay_out(SavedGame::linked(puzzle));
        }
        self.round.update(|round| {
            round.challenger_score = challenge.score;
            round.challenger = challenge.result;
        });
    }

    /// The link's puzzle, or else today's.
    fn play_daily(self, link: Option<DailyLink>) {
        let day = link.map_or_else(calendar::today, |link| link.day);
        let language = link.map(|link| link.language);
        let challenge = move || {
            if let Some(link) = link {
                self.round.write().challenger_score = link.score;
            }
        };
        let is_wanted = |game: &SavedGame| {
            let own = game.puzzle.document().language;
            game.round.day == Some(day) && language.is_none_or(|language| language == own)
        };
        if self.bring_up(&is_wanted) {
            return challenge();
        }
        self.daily_fetch.set(Some(DailyFetch::Awaited(day)));
        task::spawn_local(async move {
            let bank = bank::fetch(language.unwrap_or_else(words::text_language)).await;
            match bank.and_then(|bank| bank.daily(day)) {
                // The visitor has gone on to something else.
                _ if self.daily_fetch.get_untracked() != Some(DailyFetch::Awaited(day)) => {}
                None => self.daily_fetch.set(Some(DailyFetch::Failed)),
                Some(puzzle) => {
                    let mut game = SavedGame::linked(puzzle);
                    game.round.day = Some(day);
                    game.round.is_late = day < calendar::today();
                    self.lay_out(game);
                    challenge();
                }
            }
        });
    }

    /// Whether such a game is on the table now. After a reload it has been there all along.
    fn bring_up(self, is_wanted: &dyn Fn(&SavedGame) -> bool) -> bool {
        is_wanted(&untrack(|| self.saved())) || self.resume(is_wanted)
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

    /// Takes a try, a hint or the answer. Another tab may have seen more, and then this game no longer counts.
    pub fn advance(self, step: impl FnOnce(&mut Playthrough)) {
        let puzzle = self.puzzle.get_untracked();
        let mut round = self.round.get_untracked();
        step(&mut round.play);
        round.is_replay = round.is_replay || !played::keep_as_first(&puzzle, &round.play);
        let is_over = round.play.score(&puzzle.referee()).is_some();
        if let Some(day) = round.day.filter(|_| is_over && !round.is_late) {
            daily::note_played(day);
        }
        self.round.set(round);
    }

    /// The score of a first game without hints. No other is set against a model's or a friend's.
    pub fn fair_score(self) -> Option<Score> {
        let round = self.round.read();
        let is_fair = !round.is_replay && round.play.hints.is_empty();
        self.score.get().filter(|_| is_fair)
    }

    /// Once the model has played.
    pub fn score_of(self, model: ModelId) -> Option<Score> {
        let tries = self.rivals.tries(model)?;
        Some(Score::of(&tries.orders, &self.referee.read()))
    }

    fn keep_record(self) {
        let Some(yours) = self.fair_score() else {
            return;
        };
        for &model in ModelId::VARIANTS {
            if let Some(theirs) = self.score_of(model)
                && played::claim_for_the_record(self.puzzle.read().document(), model)
            {
                record::add(model, yours, theirs);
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
            ..Inquiry::new(sheet, order, model).searching(self.rivals.search.get())
        }
    }
}
