//! One member of the pool that reads the Deep Reader's pairs. It holds that network and nothing else.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use unshuffle_engine::{
    ModelFile, Result,
    training::deep::{Network, Verdict, encoding::Encoding},
};
use unshuffle_workers::{listen, send};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

/// It says when it listens. Then it takes the network's file, and after that pairs, and replies to each message.
fn main() {
    let network = OnceCell::new();
    listen(move |message| {
        let reply: Result<Vec<Verdict>> = match network.get() {
            Some(network) => Network::run(
                network,
                &serde_wasm_bindgen::from_value::<Vec<Encoding>>(message).unwrap_throw(),
            ),
            None => Network::from_bytes(&message.unchecked_into::<Uint8Array>().to_vec())
                .map(|loaded| drop(network.set(loaded)))
                .map(|()| Vec::new())
                .map_err(|damage| damage.in_file(&ModelFile::Deep.to_string())),
        };
        send(&reply);
    });
    send(&());
}
