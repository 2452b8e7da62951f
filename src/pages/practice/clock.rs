//! The time that an item has left.

use gloo::timers::callback::Interval;
use js_sys::Date;
use leptos::prelude::*;
use unshuffle_classroom::practice::Moment;

use super::Session;
use crate::{services::calendar::MILLISECONDS_A_DAY, words::t};

const TICK_MS: u32 = 250;
const WARNING_SECONDS: u16 = 15;

pub fn now() -> Moment {
    let now = Date::new_0();
    let local = now.get_time() - 60_000.0 * now.get_timezone_offset();
    Moment {
        millisecond: now.get_time() as u64,
        day: (local / MILLISECONDS_A_DAY) as u32,
    }
}

pub fn minutes_and_seconds(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// When the time is up, it hands in the answer as it stands.
pub fn countdown(session: Session, allowance: u16) -> AnyView {
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
    let left = Memo::new(move |_| {
        tick.track();
        let round = session.round.read_untracked();
        allowance.saturating_sub(round.as_ref().map_or(0, |round| round.seconds(now())))
    });
    Effect::new(move || {
        if left.get() == 0 {
            session.answer();
        }
    });
    let is_late = Memo::new(move |_| left.get() <= WARNING_SECONDS);
    view! {
        <span class="clock" class:late=is_late role="timer" aria-label=t!(practice.time_left)>
            {move || minutes_and_seconds(left.get().into())}
        </span>
        <span class="unseen" role="status">
            {move || is_late.get().then(|| t!(practice.little_time, seconds = WARNING_SECONDS))}
        </span>
    }
    .into_any()
}
