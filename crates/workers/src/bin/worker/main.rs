//! The web worker that runs the engine. It takes a step for each call, and meets whatever that step needs.

mod downloads;
mod fetching;
mod paused;
mod pool;
mod qr_code;
mod refining;

use std::{cell::RefCell, rc::Rc};

use fetching::Fetching;
use paused::Paused;
use refining::Refining;
use unshuffle_engine::{Call, Engine, Error, Inbox, Need, Pending, Step};
use unshuffle_protocol::{Delivery, Question, Reply, Request, Status, Ticket};
use unshuffle_workers::{report, serve};

/// A call that the page waits for.
struct Task {
    ticket: Ticket,
    call: Call,
    delivery: Delivery,
}

/// Between its steps, a task waits in the queue for its kind of [`Need`].
struct Server {
    engine: Engine<Inbox>,
    fetching: RefCell<Fetching>,
    refining: RefCell<Refining>,
    paused: RefCell<Paused>,
}

impl Server {
    fn receive(self: &Rc<Self>, request: Request) {
        match request {
            Request::Ask(ticket, Question::Engine(call, delivery)) => {
                self.step(Task {
                    ticket,
                    call,
                    delivery,
                });
            }
            Request::Ask(ticket, Question::QrCode(text)) => {
                report(ticket, Ok(Reply::QrCode(qr_code::modules(&text))).into());
            }
            Request::Ask(ticket, Question::Read(_) | Question::Revise { .. }) => {
                let misrouted = Error::BadCall("files have a worker of their own".into());
                report(ticket, Err(misrouted).into());
            }
            Request::Forget(ticket) => {
                self.fetching.borrow_mut().forget(ticket);
                self.refining.borrow_mut().forget(ticket);
                self.paused.borrow_mut().forget(ticket);
            }
        }
    }

    fn step(self: &Rc<Self>, task: Task) {
        let ticket = task.ticket;
        let step = self
            .engine
            .step(&task.call, &mut |share| report(ticket, Status::Busy(share)));
        let Pending {
            need,
            so_far,
            progress,
        } = match step {
            Ok(Step::Pending(pending)) => pending,
            Ok(Step::Done(answer)) => return report(ticket, Ok(Reply::Answer(answer)).into()),
            Err(error) => return report(ticket, Err(error).into()),
        };
        match (task.delivery, so_far) {
            (Delivery::SoFar, Some(answer)) => {
                return report(ticket, Ok(Reply::Answer(answer)).into());
            }
            (Delivery::AsTheyCome, Some(answer)) => {
                report(ticket, Status::Partial(answer.into(), progress.start));
            }
            _ => {}
        }
        match need {
            Need::File(name) => self.wait_for_file(task, name),
            Need::Pairs { unread, read } => self.wait_for_pairs(task, unread, read),
            Need::Time { ahead } => {
                report(ticket, Status::Working(progress.start));
                self.read_ahead(ahead);
                self.pause(task);
            }
        }
    }
}

fn main() {
    let server = Rc::new(Server {
        engine: Engine::with_inbox(),
        fetching: RefCell::default(),
        refining: RefCell::default(),
        paused: RefCell::default(),
    });
    serve(move |request| server.receive(request));
}
