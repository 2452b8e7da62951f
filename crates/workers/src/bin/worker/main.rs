//! The web worker: it owns the models, fetches their files when a question needs them, and answers.

mod answers;
mod downloads;

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use answers::Expert;
use unshuffle_engine::{Error, Files};
use unshuffle_protocol::{Question, Request, Status, Ticket};
use unshuffle_workers::{report, serve};

/// Files that have arrived. The library keeps what it makes of one, so reading gives it away.
#[derive(Default)]
struct Inbox(RefCell<HashMap<String, Vec<u8>>>);

impl Files for Inbox {
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        self.0.borrow_mut().remove(name).ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}

struct Desk {
    expert: Expert<Inbox>,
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
        match self.expert.answer(&question, &mut |done| report(ticket, Status::Computing(done))) {
            Err(Error::MissingFile(name)) => {
                let mut waiting = self.waiting.borrow_mut();
                let queue = waiting.entry(name).or_insert_with_key(|name| {
                    wasm_bindgen_futures::spawn_local(self.clone().fetch(name.clone()));
                    Vec::new()
                });
                queue.push((ticket, question));
            }
            outcome => report(ticket, outcome.into()),
        }
    }

    async fn fetch(self: Rc<Self>, name: String) {
        let tell_progress = |bytes, of| {
            for (ticket, _) in &self.waiting.borrow()[&name] {
                report(*ticket, Status::Downloading { bytes, of });
            }
        };
        let outcome = downloads::model_file(&name, tell_progress)
            .await
            .map(|bytes| self.expert.library.files().0.borrow_mut().insert(name.clone(), bytes));
        let queue = self.waiting.borrow_mut().remove(&name).unwrap_or_default();
        for (ticket, question) in queue {
            match &outcome {
                Ok(_) => self.attempt(ticket, question),
                Err(failure) => report(ticket, Status::Failed(failure.clone())),
            }
        }
    }
}

fn main() {
    let desk = Rc::new(Desk { expert: Expert::new(Inbox::default()), waiting: RefCell::default() });
    serve(move |request| desk.receive(request));
}
