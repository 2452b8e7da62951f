//! The way to the daily puzzle, and the days on which it was played.

use leptos::prelude::*;
use unshuffle_classroom::bank::streak;

use super::Game;
use crate::{
    services::{
        calendar, is_embedded,
        route::{Page, Route},
        storage::Key,
    },
    words::t,
};

/// The days whose puzzle has been checked, counted from 1970.
const DAYS_PLAYED: Key = Key::Device("unshuffle.daily.1");

/// How far the bank is that the daily puzzle comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum DailyFetch {
    Awaited,
    Failed,
}

pub fn days_played() -> Vec<u64> {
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
        game.checked.track();
        let days = days_played();
        let today = calendar::today();
        let done = if days.contains(&today) { " ✓" } else { "" };
        format!(
            "{}{done} · {}",
            calendar::date(today),
            t!(play.streak, days = streak(&days, today))
        )
    };
    // Yesterday's puzzle has the same address, so there the link alone would change nothing.
    let renew = move |_| {
        if Route::current().page == Page::Daily {
            game.play_daily();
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
