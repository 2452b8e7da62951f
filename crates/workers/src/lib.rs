//! A worker's end of the line to the page.

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use unshuffle_protocol::{Message, Request, Status, Ticket};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn listen(receive: impl Fn(JsValue) + 'static) {
    console_error_panic_hook::set_once();
    EventListener::new(&scope(), "message", move |event| {
        receive(event.unchecked_ref::<MessageEvent>().data())
    })
    .forget();
}

pub fn serve(receive: impl Fn(Request) + 'static) {
    listen(move |message| receive(serde_wasm_bindgen::from_value(message).unwrap_throw()));
    send(&Message::Ready);
}

pub fn report(ticket: Ticket, status: Status) {
    send(&Message::Status(ticket, status));
}

pub fn send(message: &impl serde::Serialize) {
    scope()
        .post_message(&serde_wasm_bindgen::to_value(message).unwrap_throw())
        .unwrap_throw();
}
