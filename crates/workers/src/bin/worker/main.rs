//! The web worker: it owns the models, fetches their files when a question needs them, and answers.

mod answerer;
mod downloads;
mod pool;
mod refining;
mod verdicts;

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use answerer::Answerer;
use refining::Refining;
use verdicts::SharedVerdicts;
use unshuffle_engine::{Error, Files, Library};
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

struct Server {
    answerer: Answerer<Inbox>,
    /// For each file on its way, the questions that wait for it.
    waiting: RefCell<HashMap<String, Vec<(Ticket, Question)>>>,
    verdicts: Arc<SharedVerdicts>,
    refining: RefCell<Refining>,
}

impl Server {
    fn receive(self: &Rc<Self>, request: Request) {
        match request {
            Request::Ask(ticket, question) => self.attempt(ticket, question),
            Request::Forget(forgotten) => {
                self.refining.borrow_mut().forget(forgotten);
                self.waiting
                    .borrow_mut()
                    .values_mut()
                    .for_each(|queue| queue.retain(|(ticket, _)| *ticket != forgotten));
            }
        }
    }

    /// The library names the first file that it lacks, and the Deep Reader the pairs. Once they are here, the
    /// question is tried again.
    fn attempt(self: &Rc<Self>, ticket: Ticket, question: Question) {
        let outcome = self.answerer.answer(&question, &mut |done| report(ticket, Status::Computing(done)));
        let mut verdicts = self.verdicts.get();
        let pairs = std::mem::take(&mut verdicts.wanted);
        let is_final = matches!(question, Question::SoFar(_)) || pairs.iter().all(|pair| verdicts.known.contains_key(pair));
        drop(verdicts);
        match outcome {
            Ok(_) if !is_final => self.refine(ticket, question, pairs),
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
            .map(|bytes| self.answerer.engine.library().files().0.borrow_mut().insert(name.clone(), bytes));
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
    let verdicts = Arc::<SharedVerdicts>::default();
    let answerer = Answerer::new(Library::new(Inbox::default()).with_backend(verdicts.clone()).into());
    let server = Rc::new(Server { answerer, verdicts, waiting: RefCell::default(), refining: RefCell::default() });
    serve(move |request| server.receive(request));
}
