//! Long readings, which go on a pass at a time so that a cancel is heard in between.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use unshuffle_protocol::Ticket;

use crate::{Server, Task};

/// The tasks that need only time.
#[derive(Default)]
pub struct Paused {
    /// The newest goes on first and alone, so that its passes are still remembered when it is done.
    tasks: Vec<Task>,
    timer: Option<Timeout>,
}

impl Paused {
    pub fn forget(&mut self, forgotten: Ticket) {
        self.tasks.retain(|task| task.ticket != forgotten);
    }
}

impl Server {
    pub(crate) fn pause(self: &Rc<Self>, task: Task) {
        self.paused.borrow_mut().tasks.push(task);
        self.resume_soon();
    }

    fn resume_soon(self: &Rc<Self>) {
        let server = self.clone();
        self.paused.borrow_mut().timer = Some(Timeout::new(0, move || {
            let Some(task) = server.paused.borrow_mut().tasks.pop() else {
                return;
            };
            server.step(task);
            server.resume_soon();
        }));
    }
}
