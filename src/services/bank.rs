//! Fetches the practice bank. `public/offline.js` keeps a copy.

use gloo::net::http::Request;
use unshuffle_classroom::bank::Bank;
use unshuffle_text::Language;
use web_sys::AbortSignal;

const PATIENCE_MS: u32 = 20_000;

pub async fn fetch(language: Language) -> Option<Bank> {
    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MS);
    let response = Request::get(&format!("practice/{language}.txt"))
        .abort_signal(Some(&deadline))
        .send()
        .await
        .ok()?;
    Bank::read(&response.text().await.ok()?, language)
}
