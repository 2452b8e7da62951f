//! The workers that read the Deep Reader's pairs. They share no memory, so the site needs no special headers.

use js_sys::{Promise, Uint8Array};
use unshuffle_engine::{
    Error,
    models::deep::{Verdict, encoding::Encoding},
};
use unshuffle_protocol::Failure;
use unshuffle_workers::scope;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

/// Each holds its own copy of the network.
const MOST_MEMBERS: usize = 4;

/// A device with cores to spare keeps one for the page.
pub fn size() -> usize {
    match scope().navigator().hardware_concurrency() as usize {
        cores @ ..=2 => cores.max(1),
        cores => (cores - 1).min(MOST_MEMBERS),
    }
}

pub struct Member(Worker);

impl Member {
    pub async fn start(network: &Uint8Array) -> Result<Self, Failure> {
        let member = Self(Worker::new("pairs.js").map_err(|_| Failure::WorkerMissing)?);
        member
            .next_message()
            .await
            .map_err(|_| Failure::WorkerMissing)?;
        member.ask(network).await?;
        Ok(member)
    }

    pub async fn read(&self, pairs: &[Encoding]) -> Result<Vec<Verdict>, Failure> {
        self.ask(&serde_wasm_bindgen::to_value(pairs).unwrap_throw())
            .await
    }

    async fn ask(&self, message: &JsValue) -> Result<Vec<Verdict>, Failure> {
        self.0.post_message(message).unwrap_throw();
        let reply = self
            .next_message()
            .await
            .map_err(|_| Failure::WorkerCrashed)?;
        serde_wasm_bindgen::from_value::<Result<_, Error>>(reply)
            .unwrap_throw()
            .map_err(Failure::Engine)
    }

    async fn next_message(&self) -> Result<JsValue, JsValue> {
        let arrival = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        Ok(JsFuture::from(arrival)
            .await?
            .unchecked_into::<MessageEvent>()
            .data())
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
