//! Days, counted from 1970.

use js_sys::{Date, JSON};

use crate::words::Locale;

pub const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

/// In UTC, so that it is the same for everyone.
pub fn today() -> u64 {
    (Date::now() / MILLISECONDS_A_DAY) as u64
}

/// "27 Dec", as the interface's language writes it.
pub fn date(day: u64) -> String {
    let style =
        JSON::parse(r#"{"day":"numeric","month":"short","timeZone":"UTC"}"#).unwrap_or_default();
    Date::new(&(day as f64 * MILLISECONDS_A_DAY).into())
        .to_locale_date_string(Locale::current().code, &style)
        .into()
}

/// When a day begins, by the visitor's clock.
pub fn start_of(day: u64) -> String {
    let style = JSON::parse(r#"{"weekday":"long","hour":"numeric","minute":"2-digit"}"#);
    Date::new(&(day as f64 * MILLISECONDS_A_DAY).into())
        .to_locale_string(Locale::current().code, &style.unwrap_or_default())
        .into()
}
