//! The WebAssembly half of the npm package. `lib/serve.ts` runs it in a worker, and hands it the files that it asks for.

use unshuffle_engine::{Call, Engine, Error};
use unshuffle_models::Inbox;
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: Engine<Inbox> = Engine::new(Inbox::default());
}

/// One of the two is set.
#[wasm_bindgen(getter_with_clone)]
pub struct Attempt {
    pub reply: Option<String>,
    /// The name of a model file. Once that has been provided, the call gets further.
    pub missing: Option<String>,
}

#[wasm_bindgen]
pub fn attempt(call: &str) -> Result<Attempt, JsError> {
    match ENGINE.with(|engine| engine.answer(&Call::from_json(call)?)) {
        Ok(reply) => Ok(Attempt {
            reply: Some(reply.to_json()),
            missing: None,
        }),
        Err(Error::MissingFile(name)) => Ok(Attempt {
            reply: None,
            missing: Some(name),
        }),
        Err(error) => Err(error.into()),
    }
}

#[wasm_bindgen]
pub fn provide(name: String, bytes: Vec<u8>) -> Result<(), JsError> {
    unshuffle_models::manifest().verify(&name, &bytes)?;
    ENGINE.with(|engine| engine.library().files().put(name, bytes));
    Ok(())
}
