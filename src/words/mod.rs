//! The interface's language. Its strings are in `locales/`.

mod cues;
mod errors;
mod names;
mod omissions;

pub use cues::cue_sentence;
pub use errors::{error, error_without_a_cut, failure};
pub use names::{Named, idea, short_name};
pub use omissions::omission;
pub use unshuffle_locales::{Locale, chance, decimal, out_of, percent, t};
use unshuffle_text::Language;
use wasm_bindgen::prelude::*;

use crate::services::storage::Key;

/// The loader reads it.
const CHOICE: Key = Key::Device("unshuffle.language.1");

// From the loader, `public/code/start.js`, which fetches the first catalogue alongside the program.
#[wasm_bindgen(js_namespace = catalogue)]
extern "C" {
    fn strings() -> Vec<String>;

    #[wasm_bindgen(catch)]
    async fn load(code: &str) -> Result<(), JsValue>;
}

/// Takes effect in what is drawn from now on.
pub fn install_loaded_catalogue() {
    unshuffle_locales::install(strings());
    gloo::utils::document_element()
        .set_attribute("lang", Locale::current().code)
        .ok();
}

pub async fn switch_to(locale: Locale) -> Result<(), JsValue> {
    load(locale.code).await?;
    install_loaded_catalogue();
    CHOICE.save(&Locale::current().code);
    Ok(())
}

pub fn is_model_translated() -> bool {
    t!(locale.translator) == "model"
}

/// The language of the texts that the visitor is offered first.
pub fn text_language() -> Language {
    t!(locale.text_language).parse().unwrap_or_default()
}
