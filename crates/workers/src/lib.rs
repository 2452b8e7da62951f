//! A worker's end of the line to the page.

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use unshuffle_protocol::{Report, Request, Status, Ticket};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn serve(receive: impl Fn(Request) + 'static) {
    console_error_panic_hook::set_once();
    let on_message = move |event: &web_sys::Event| {
        receive(serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).unwrap_throw());
    };
    EventListener::new(&scope(), "message", on_message).forget();
    send(&Report::Ready);
}

pub fn report(ticket: Ticket, status: Status) {
    send(&Report::Status(ticket, status));
}

fn send(report: &Report) {
    scope().post_message(&serde_wasm_bindgen::to_value(report).unwrap_throw()).unwrap_throw();
}
