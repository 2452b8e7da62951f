//! Long readings, which go on a pass at a time so that a cancel is heard in between.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use unshuffle_protocol::{Question, Ticket};

use crate::Server;

#[derive(Default)]
pub struct Paused {
    /// The newest goes on first and alone, so that its passes are still remembered when it is done.
    questions: Vec<(Ticket, Question)>,
    timer: Option<Timeout>,
}

impl Paused {
    pub fn forget(&mut self, forgotten: Ticket) {
        self.questions.retain(|(ticket, _)| *ticket != forgotten);
    }
}

impl Server {
    pub(crate) fn pause(self: &Rc<Self>, ticket: Ticket, question: Question) {
        self.paused.borrow_mut().questions.push((ticket, question));
        self.resume_soon();
    }

    fn resume_soon(self: &Rc<Self>) {
        let server = self.clone();
        self.paused.borrow_mut().timer = Some(Timeout::new(0, move || {
            let Some((ticket, question)) = server.paused.borrow_mut().questions.pop() else {
                return;
            };
            server.attempt(ticket, question);
            server.resume_soon();
        }));
    }
}
