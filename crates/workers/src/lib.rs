//! A worker's end of the line to the page.

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use unshuffle_protocol::{Message, Request, Status, Ticket};

/// This worker's `self`.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hears every message for as long as the worker lives.
pub fn listen(receive: impl Fn(JsValue) + 'static) {
    console_error_panic_hook::set_once();
    EventListener::new(&scope(), "message", move |event| {
        receive(event.unchecked_ref::<MessageEvent>().data())
    })
    .forget();
}

/// Hears the page's requests, and tells the page that it may send them.
pub fn serve(receive: impl Fn(Request) + 'static) {
    listen(move |message| receive(serde_wasm_bindgen::from_value(message).unwrap_throw()));
    send(&Message::Ready);
}

/// Tells the page how a question stands.
pub fn report(ticket: Ticket, status: Status) {
    send(&Message::Status(ticket, status));
}

/// Posts a message to whoever started this worker.
pub fn send(message: &impl serde::Serialize) {
    scope()
        .post_message(&serde_wasm_bindgen::to_value(message).unwrap_throw())
        .unwrap_throw();
}
