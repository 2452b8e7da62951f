//! Tasks that wait for the Deep Reader's pairs. This thread only hands pairs out, so it hears a cancel at once.

use std::{collections::HashSet, rc::Rc};

use js_sys::Uint8Array;
use unshuffle_engine::{ModelFile, training::deep::encoding::Encoding};
use unshuffle_protocol::{Delivery, Failure, Status, Ticket};
use unshuffle_workers::report;
use wasm_bindgen_futures::spawn_local;

use crate::{
    Server, Task, downloads,
    pool::{self, Member},
};

/// Near the end pairs go out singly, so that no member idles while another has two.
const PAIRS_LEFT_FOR_BATCHES: usize = 12;
/// A task whose answers are shown as they come takes a step after so many.
const PAIRS_BETWEEN_STEPS: usize = 4;

/// The tasks that need pairs, and the pool that reads them.
#[derive(Default)]
pub struct Refining {
    waiting: Vec<Waiting>,
    /// What the latest slice of a long task has asked for. They come after the pairs that a task waits for.
    ahead: Vec<Encoding>,
    /// Starting, idle or at work.
    members: usize,
    idle: Vec<Member>,
    being_read: HashSet<Encoding>,
}

struct Waiting {
    task: Task,
    unread: Vec<Encoding>,
    /// How many were unread at the task's last step.
    unread_at_step: usize,
    /// How many pairs the task has asked for.
    all: usize,
}

impl Waiting {
    fn is_due(&self) -> bool {
        let newly_read = self.unread_at_step - self.unread.len();
        let is_followed = self.task.delivery == Delivery::AsTheyCome;
        self.unread.is_empty() || (is_followed && newly_read >= PAIRS_BETWEEN_STEPS)
    }
}

impl Refining {
    pub fn forget(&mut self, ticket: Ticket) {
        self.waiting.retain(|waiting| waiting.task.ticket != ticket);
        // If they were another task's, its next slice asks again.
        self.ahead.clear();
    }

    fn report(&self, status: &Status) {
        for waiting in &self.waiting {
            report(waiting.task.ticket, status.clone());
        }
    }

    /// The next pairs that nobody is reading, of the tasks that came first.
    fn next_batch(&self) -> Vec<Encoding> {
        let unread = self.waiting.iter().flat_map(|waiting| &waiting.unread);
        let open = unread
            .chain(&self.ahead)
            .filter(|pair| !self.being_read.contains(pair));
        let has_many = open.clone().nth(PAIRS_LEFT_FOR_BATCHES).is_some();
        open.take(if has_many { 2 } else { 1 }).cloned().collect()
    }
}

impl Server {
    pub(crate) fn wait_for_pairs(self: &Rc<Self>, task: Task, unread: Vec<Encoding>, read: usize) {
        let mut refining = self.refining.borrow_mut();
        refining.waiting.push(Waiting {
            task,
            unread_at_step: unread.len(),
            all: read + unread.len(),
            unread,
        });
        refining.ahead.clear();
        drop(refining);
        self.set_to_work();
    }

    pub(crate) fn read_ahead(self: &Rc<Self>, pairs: Vec<Encoding>) {
        if !pairs.is_empty() {
            self.refining.borrow_mut().ahead = pairs;
            self.set_to_work();
        }
    }

    fn set_to_work(self: &Rc<Self>) {
        let mut refining = self.refining.borrow_mut();
        if refining.members == 0 {
            refining.members = pool::size();
            spawn_local(self.clone().start_pool());
        }
        drop(refining);
        self.hand_out();
    }

    async fn start_pool(self: Rc<Self>) {
        let tell_progress = |bytes, of| {
            self.refining
                .borrow()
                .report(&Status::Downloading { bytes, of })
        };
        let network = match downloads::model_file(&ModelFile::Deep.to_string(), tell_progress).await
        {
            Ok(bytes) => Uint8Array::from(&bytes[..]),
            Err(failure) => {
                return (0..pool::size()).for_each(|_| self.rejoin(Err(failure.clone())));
            }
        };
        for _ in 0..pool::size() {
            let server = self.clone();
            let network = network.clone();
            spawn_local(async move { server.rejoin(Member::start(&network).await) });
        }
    }

    /// The others take over a failed member's work. When the last has failed, a retry starts the pool anew.
    fn rejoin(self: &Rc<Self>, member: Result<Member, Failure>) {
        let mut refining = self.refining.borrow_mut();
        match member {
            Ok(member) => refining.idle.push(member),
            Err(failure) => {
                refining.members -= 1;
                if refining.members == 0 {
                    refining.report(&Status::Failed(failure));
                    refining.waiting.clear();
                }
            }
        }
        drop(refining);
        self.hand_out();
        self.step_those_due();
    }

    fn hand_out(self: &Rc<Self>) {
        let mut refining = self.refining.borrow_mut();
        while let Some(member) = refining.idle.pop() {
            let batch = refining.next_batch();
            if batch.is_empty() {
                return refining.idle.push(member);
            }
            refining.being_read.extend(batch.iter().cloned());
            spawn_local(self.clone().have_read(member, batch));
        }
    }

    async fn have_read(self: Rc<Self>, member: Member, batch: Vec<Encoding>) {
        let outcome = member.read(&batch).await;
        let mut refining = self.refining.borrow_mut();
        refining.being_read.retain(|pair| !batch.contains(pair));
        refining.ahead.retain(|pair| !batch.contains(pair));
        for (pair, &verdict) in batch.iter().zip(outcome.iter().flatten()) {
            self.engine.learn(pair, verdict);
            for waiting in &mut refining.waiting {
                waiting.unread.retain(|unread| unread != pair);
            }
        }
        drop(refining);
        self.rejoin(outcome.map(|_| member));
    }

    fn step_those_due(self: &Rc<Self>) {
        let mut refining = self.refining.borrow_mut();
        let due: Vec<_> = refining
            .waiting
            .extract_if(.., |waiting| waiting.is_due())
            .collect();
        for Waiting {
            task, unread, all, ..
        } in &refining.waiting
        {
            if task.delivery == Delivery::WhenDone {
                report(
                    task.ticket,
                    Status::Refining {
                        read: all - unread.len(),
                        of: *all,
                    },
                );
            }
        }
        drop(refining);
        due.into_iter().for_each(|waiting| self.step(waiting.task));
    }
}
