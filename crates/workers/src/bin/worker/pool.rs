//! The workers that read the Deep Reader's pairs. They share no memory, so the site needs no special headers.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::{Array, Promise, Uint8Array};
use unshuffle_engine::{
    Error,
    training::deep::{Verdict, encoding::Encoding},
};
use unshuffle_protocol::Failure;
use unshuffle_workers::scope;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, Worker};

/// Each holds its own copy of the network.
const MOST_MEMBERS: usize = 4;
/// A member whose code has not arrived by then never starts.
const START_PATIENCE_MS: u32 = 30_000;

/// A device with cores to spare keeps one for the page.
pub fn size() -> usize {
    match scope().navigator().hardware_concurrency() as usize {
        cores @ ..=2 => cores.max(1),
        cores => (cores - 1).min(MOST_MEMBERS),
    }
}

/// One worker of the pool, with its copy of the network.
pub struct Member {
    worker: Worker,
    /// An error that nobody claims would go on to the page, as if this whole worker had crashed.
    _claim_errors: EventListener,
}

impl Member {
    /// Takes the bytes of the network's file.
    pub async fn start(network: &Uint8Array) -> Result<Self, Failure> {
        let worker = Worker::new("pairs.js").map_err(|_| Failure::WorkerMissing)?;
        let options = EventListenerOptions::enable_prevent_default();
        let member = Self {
            _claim_errors: EventListener::new_with_options(
                &worker,
                "error",
                options,
                Event::prevent_default,
            ),
            worker,
        };
        let given_up = Promise::new(&mut |_, reject| {
            Timeout::new(START_PATIENCE_MS, move || _ = reject.call0(&JsValue::NULL)).forget();
        });
        let start = Promise::race(&Array::of2(&member.next_message(), &given_up));
        JsFuture::from(start)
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
        self.worker.post_message(message).unwrap_throw();
        let message = JsFuture::from(self.next_message()).await;
        let reply = message
            .map_err(|_| Failure::WorkerCrashed)?
            .unchecked_into::<MessageEvent>()
            .data();
        serde_wasm_bindgen::from_value::<Result<_, Error>>(reply)
            .unwrap_throw()
            .map_err(Failure::Engine)
    }

    fn next_message(&self) -> Promise {
        Promise::new(&mut |resolve, reject| {
            self.worker.set_onmessage(Some(&resolve));
            self.worker.set_onerror(Some(&reject));
        })
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
