//! The WebAssembly half of the npm package. `lib/serve.ts` runs it in a worker, and hands it the files that it asks for.

use unshuffle_engine::{Call, Engine, Error, Inbox};
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: Engine<Inbox> = Engine::with_inbox();
}

/// One of the two is set.
#[wasm_bindgen(getter_with_clone)]
pub struct Attempt {
    pub reply: Option<String>,
    /// The name of a model file. Once that has been provided, the call gets further.
    pub missing: Option<String>,
}

/// It is alone in its worker, so it meets every need but that of a file by itself.
#[wasm_bindgen]
pub fn attempt(call: &str) -> Result<Attempt, JsError> {
    match ENGINE.with(|engine| engine.answer(&Call::from_json(call)?)) {
        Ok(answer) => Ok(Attempt {
            reply: Some(answer.to_json()),
            missing: None,
        }),
        Err(Error::MissingFile(name)) => Ok(Attempt {
            reply: None,
            missing: Some(name),
        }),
        Err(error) => Err(error.into()),
    }
}

/// Hands over the file that an attempt lacked.
#[wasm_bindgen]
pub fn provide(name: String, bytes: Vec<u8>) -> Result<(), JsError> {
    unshuffle_models::manifest().verify(&name, &bytes)?;
    ENGINE.with(|engine| engine.provide(name, bytes));
    Ok(())
}
