//! Stocks the device for play without a connection. `public/offline.js` keeps the site itself.

use leptos::{prelude::*, task};
use unshuffle_engine::Call;
use wasm_bindgen_futures::JsFuture;

use super::job::Job;
use crate::words;

/// Once the site is kept and `may_start` says so, fetches the light models that any text of the visitor's language needs.
pub fn stock_models(may_start: impl Fn() -> bool + Send + Sync + 'static) {
    let is_kept = RwSignal::new(false);
    let container =
        Some(window().navigator().service_worker()).filter(|container| !container.is_undefined());
    if let Some(ready) = container.and_then(|container| container.ready().ok()) {
        task::spawn_local(async move { _ = is_kept.try_set(JsFuture::from(ready).await.is_ok()) });
    }
    let has_started =
        Memo::new(move |before| before == Some(&true) || (is_kept.get() && may_start()));
    Job::new(true, move || {
        has_started
            .get()
            .then(|| Call::Stock(words::text_language()))
    });
}
