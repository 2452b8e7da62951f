//! The page's dealings with the browser.

pub mod bank;
pub mod calendar;
pub mod controls;
pub mod cues;
pub mod export;
pub mod full_program;
pub mod history;
pub mod job;
pub mod offline;
pub mod route;
pub mod storage;
pub mod wikipedia;
pub mod workers;
pub mod wrong_orders;

/// A seed that differs from one visit to the next.
pub fn fresh_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// A random id.
pub fn fresh_number() -> u32 {
    fastrand::Rng::with_seed(fresh_seed()).u32(..)
}

/// Whether the page stands in a frame of someone else's.
pub fn is_embedded() -> bool {
    let window = leptos::prelude::window();
    window
        .parent()
        .ok()
        .flatten()
        .is_some_and(|parent| parent != window)
}
