//! The web worker: it owns the models, fetches their files when a question needs them, and answers.

mod answerer;
mod downloads;
mod paused;
mod pool;
mod refining;
mod verdicts;

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use answerer::Answerer;
use paused::Paused;
use refining::Refining;
use unshuffle_engine::{Error, Library};
use unshuffle_models::Inbox;
use unshuffle_protocol::{Question, Request, Status, Ticket};
use unshuffle_workers::{report, serve};
use verdicts::SharedVerdicts;

struct Server {
    answerer: Answerer<Inbox>,
    /// For each file on its way, the questions that wait for it.
    waiting: RefCell<HashMap<String, Vec<(Ticket, Question)>>>,
    verdicts: Arc<SharedVerdicts>,
    refining: RefCell<Refining>,
    paused: RefCell<Paused>,
}

impl Server {
    fn receive(self: &Rc<Self>, request: Request) {
        match request {
            Request::Ask(ticket, question) => self.attempt(ticket, question),
            Request::Forget(forgotten) => {
                self.refining.borrow_mut().forget(forgotten);
                self.paused.borrow_mut().forget(forgotten);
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
        // The readers come back here often, and say then how far they are. Other long work cannot be interrupted.
        let (pauses, mut done) = (question.pauses(), 0.0);
        let mut progress = |share| {
            if pauses {
                done = share
            } else {
                report(ticket, Status::Computing(share))
            }
        };
        let outcome = self.answerer.answer(&question, &mut progress);
        let mut verdicts = self.verdicts.get();
        let pairs = std::mem::take(&mut verdicts.wanted);
        let is_final = matches!(question, Question::SoFar(_))
            || pairs.iter().all(|pair| verdicts.known.contains_key(pair));
        drop(verdicts);
        match outcome {
            Ok(answer) if !is_final => {
                if matches!(question, Question::Inspect(_)) {
                    report(ticket, Status::Partial(answer.into()));
                }
                self.refine(ticket, question, pairs);
            }
            Err(Error::Paused) => {
                report(ticket, Status::Paused(done));
                self.pause(ticket, question);
            }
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
            .map(|bytes| {
                self.answerer
                    .engine
                    .library()
                    .files()
                    .put(name.clone(), bytes)
            });
        let queue = self.waiting.borrow_mut().remove(&name).unwrap_or_default();
        for (ticket, question) in queue {
            match &outcome {
                Ok(()) => self.attempt(ticket, question),
                Err(failure) => report(ticket, Status::Failed(failure.clone())),
            }
        }
    }
}

fn main() {
    let verdicts = Arc::<SharedVerdicts>::default();
    let answerer = Answerer::new(
        Library::new(Inbox::default())
            .with_backend(verdicts.clone())
            .with_pauses()
            .into(),
    );
    let server = Rc::new(Server {
        answerer,
        verdicts,
        waiting: RefCell::default(),
        refining: RefCell::default(),
        paused: RefCell::default(),
    });
    serve(move |request| server.receive(request));
}
