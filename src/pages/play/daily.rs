//! The way to the daily puzzle, and the days on which it was played.

use leptos::prelude::*;
use unshuffle_classroom::daily::{number, streak};

use super::Game;
use crate::{
    services::{
        calendar, is_embedded,
        route::{self, Page, Route},
        storage::Key,
    },
    words::t,
};

/// The days whose puzzle has been played to its end, counted from 1970.
const DAYS_PLAYED: Key = Key::Device("unshuffle.daily.1");

/// How far the bank is that the daily puzzle comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum DailyFetch {
    /// For this day.
    Awaited(u64),
    Failed,
}

fn days_played() -> Vec<u64> {
    DAYS_PLAYED.load().unwrap_or_default()
}

pub fn note_played(day: u64) {
    let days = days_played();
    if !days.contains(&day) {
        DAYS_PLAYED.save(&[days, vec![day]].concat());
    }
}

pub fn link(game: Game) -> AnyView {
    let state = move || {
        game.score.track();
        let days = days_played();
        let today = calendar::today();
        let done = if days.contains(&today) { " ✓" } else { "" };
        format!(
            "{}{done} · {}",
            t!(play.daily_number, number = number(today)),
            t!(play.streak, days = streak(&days, today))
        )
    };
    // Yesterday's puzzle has the same address, so there the link alone would change nothing.
    let renew = move |_| {
        if Route::current() == Route::to(Page::Daily) {
            route::replace(&Page::Daily.href());
            game.follow_link();
        }
    };
    view! {
        <a
            class="button daily"
            href=Page::Daily.href()
            hidden=is_embedded()
            aria-current=move || (game.round.read().day == Some(calendar::today())).to_string()
            on:click=renew
        >
            {t!(play.daily)}
            " "
            <small>{state}</small>
        </a>
    }
    .into_any()
}

/// Names a daily puzzle, as in "No. 63, 1 Mar".
pub fn name(day: u64) -> String {
    let number = t!(play.daily_number, number = number(day));
    format!("{number}, {}", calendar::date(day))
}

/// For the end of today's puzzle.
pub fn when_the_next_comes(game: Game) -> Option<String> {
    let today = calendar::today();
    let is_todays = game.round.read().day == Some(today);
    is_todays.then(|| t!(play.next_daily, time = calendar::start_of(today + 1)))
}
