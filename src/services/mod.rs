//! The page's dealings with the browser.

pub mod export;
pub mod history;
pub mod job;
pub mod route;
pub mod storage;
pub mod wikipedia;
pub mod workers;

/// A seed that differs from one visit to the next.
pub fn fresh_seed() -> u64 {
    js_sys::Math::random().to_bits()
}
