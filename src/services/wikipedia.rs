//! The only request that goes beyond the site.

use std::cell::Cell;

use gloo::{net::http::Request, timers::callback::Timeout};
use js_sys::Date;
use unshuffle_text::Language;
use unshuffle_wikipedia::{Extract, Refusal};
use web_sys::AbortController;

const PATIENCE_MS: u32 = 15_000;
/// When a refusal names no time, or the browser hides it.
const USUAL_WAIT_SECONDS: u32 = 10;

/// Why no article came.
#[derive(Clone, PartialEq)]
pub enum Mishap {
    Refused(Refusal),
    /// For so many more seconds.
    Busy(u32),
    Slow,
    /// To a page, a refusal without CORS headers looks the same as no connection.
    Unreachable,
}

thread_local! {
    /// When Wikipedia said that we may ask again, in milliseconds from 1970.
    static NOT_BEFORE: Cell<f64> = const { Cell::new(0.0) };
}

pub async fn fetch(address: &str, language: Language) -> Result<Extract, Mishap> {
    let seconds_to_wait = || ((NOT_BEFORE.get() - Date::now()) / 1000.0).ceil() as u32;
    if seconds_to_wait() > 0 {
        return Err(Mishap::Busy(seconds_to_wait()));
    }
    let controller = AbortController::new().map_err(|_| Mishap::Unreachable)?;
    let signal = controller.signal();
    let _deadline = Timeout::new(PATIENCE_MS, move || controller.abort());
    let lost = |_| {
        if signal.aborted() {
            Mishap::Slow
        } else {
            Mishap::Unreachable
        }
    };

    let response = Request::get(address)
        .abort_signal(Some(&signal))
        .send()
        .await
        .map_err(lost)?;
    if matches!(response.status(), 429 | 503) {
        let after = |seconds: u32| Date::now() + 1000.0 * f64::from(seconds);
        let stated = response
            .headers()
            .get("Retry-After")
            .map(|value| value.parse().map_or_else(|_| Date::parse(&value), after));
        NOT_BEFORE.set(
            stated
                .filter(|time| time.is_finite())
                .unwrap_or_else(|| after(USUAL_WAIT_SECONDS)),
        );
        return Err(Mishap::Busy(seconds_to_wait().max(1)));
    }
    Extract::read(&response.text().await.map_err(lost)?, language).map_err(Mishap::Refused)
}
