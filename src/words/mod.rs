//! The interface's two languages. Each text stands where it is used, in English and then in German.

mod errors;
mod names;

use std::cell::Cell;

pub use errors::{conflict, error, failure};
pub use names::{Named, idea, short_name};
use unshuffle_engine::Language;

use crate::services::storage::Key;

const CHOICE: Key = Key::Device("unshuffle.language.1");

thread_local! {
    static INTERFACE: Cell<Language> = Cell::new(CHOICE.load().unwrap_or_else(|| {
        let preferred = leptos::prelude::window().navigator().language().unwrap_or_default();
        preferred.split('-').next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }));
}

pub fn interface() -> Language {
    INTERFACE.get()
}

pub fn other_language() -> Language {
    if interface() == Language::German { Language::English } else { Language::German }
}

/// Takes effect in what is drawn from now on.
pub fn choose_interface(language: Language) {
    INTERFACE.set(language);
    CHOICE.save(&language);
}

pub fn tr(english: &'static str, german: &'static str) -> &'static str {
    if interface() == Language::German { german } else { english }
}

/// [`tr`] for format strings.
macro_rules! t {
    ($english:literal, $german:literal $(, $argument:expr)* $(,)?) => {
        if $crate::words::interface() == unshuffle_engine::Language::German {
            format!($german $(, $argument)*)
        } else {
            format!($english $(, $argument)*)
        }
    };
}
pub(crate) use t;

pub fn decimal(value: impl Into<f64>, digits: usize) -> String {
    format!("{:.digits$}", value.into()).replace('.', tr(".", ",")).replace('-', "−")
}

pub fn percent(share: impl Into<f64>) -> String {
    t!("{:.0}%", "{:.0}\u{a0}%", 100.0 * share.into())
}

/// A probability, which is never shown as impossible or certain.
pub fn chance(share: f32) -> String {
    if share < 0.01 { t!("under {}", "unter {}", percent(0.01)) } else { percent(share.min(0.99)) }
}

pub fn out_of(part: usize, whole: usize) -> String {
    t!("{part} of {whole}", "{part} von {whole}")
}
