//! The way from the program with only Play to the full one.

use leptos::{prelude::*, task};
use wasm_bindgen::prelude::*;

// From the loader, `public/code/start.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchFullProgram)]
    async fn fetch_full_program() -> Result<(), JsValue>;
}

/// Reloads the page, for the loader to pick the full program, and the game waits in the tab's storage. A reload without a
/// connection would end on the browser's own error page, so it happens only once that program has arrived.
pub fn enter(has_failed: RwSignal<bool>) {
    has_failed.set(false);
    task::spawn_local(async move {
        match fetch_full_program().await {
            // The visitor may have gone back to Play meanwhile.
            Ok(()) if has_failed.is_disposed() => {}
            Ok(()) => _ = location().reload(),
            Err(_) => _ = has_failed.try_set(true),
        }
    });
}
