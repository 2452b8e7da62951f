//! The web worker: it owns the models, fetches their files when a question needs them, and answers.

mod answers;
mod downloads;

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gloo::events::EventListener;
use unshuffle_engine::{Error, Files, Library};
use unshuffle_web::{Question, Report, Request, Status, Ticket};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(report: &Report) {
    scope().post_message(&serde_wasm_bindgen::to_value(report).unwrap_throw()).unwrap_throw();
}

/// Files that have arrived. The library keeps what it makes of one, so reading gives it away.
#[derive(Default)]
struct Inbox(RefCell<HashMap<String, Vec<u8>>>);

impl Files for Inbox {
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        self.0.borrow_mut().remove(name).ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}

struct Desk {
    library: Library<Inbox>,
    /// For each file on its way, the questions that wait for it.
    waiting: RefCell<HashMap<String, Vec<(Ticket, Question)>>>,
}

impl Desk {
    fn receive(self: &Rc<Self>, request: Request) {
        match request {
            Request::Ask(ticket, question) => self.attempt(ticket, question),
            Request::Forget(forgotten) => {
                self.waiting
                    .borrow_mut()
                    .values_mut()
                    .for_each(|queue| queue.retain(|(ticket, _)| *ticket != forgotten));
            }
        }
    }

    /// The library names the first file that it lacks. Once that is here, the question is tried again.
    fn attempt(self: &Rc<Self>, ticket: Ticket, question: Question) {
        let report = |status| send(&Report::Status(ticket, status));
        match answers::answer(&self.library, &question, &mut |done| report(Status::Computing(done))) {
            Ok(answer) => report(Status::Done(answer)),
            Err(Error::MissingFile(name)) => {
                let mut waiting = self.waiting.borrow_mut();
                let queue = waiting.entry(name).or_insert_with_key(|name| {
                    wasm_bindgen_futures::spawn_local(self.clone().fetch(name.clone()));
                    Vec::new()
                });
                queue.push((ticket, question));
            }
            Err(error) => report(Status::Failed(error.to_string())),
        }
    }

    async fn fetch(self: Rc<Self>, name: String) {
        let tell_progress = |bytes, of| {
            for (ticket, _) in &self.waiting.borrow()[&name] {
                send(&Report::Status(*ticket, Status::Downloading { bytes, of }));
            }
        };
        let outcome = downloads::model_file(&name, tell_progress)
            .await
            .map(|bytes| self.library.files().0.borrow_mut().insert(name.clone(), bytes));
        let queue = self.waiting.borrow_mut().remove(&name).unwrap_or_default();
        for (ticket, question) in queue {
            match &outcome {
                Ok(_) => self.attempt(ticket, question),
                Err(message) => send(&Report::Status(ticket, Status::Failed(message.clone()))),
            }
        }
    }
}

fn main() {
    console_error_panic_hook::set_once();
    let desk = Rc::new(Desk { library: Library::new(Inbox::default()), waiting: RefCell::default() });
    EventListener::new(&scope(), "message", move |event| {
        desk.receive(serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).unwrap_throw());
    })
    .forget();
    send(&Report::Ready);
}
