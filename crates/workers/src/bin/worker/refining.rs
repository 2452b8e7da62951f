//! Questions that wait for the Deep Reader's pairs. This thread only hands pairs out, so it hears a cancel at once.

use std::{collections::HashSet, rc::Rc};

use js_sys::Uint8Array;
use unshuffle_engine::{ModelFile, models::deep::encoding::Encoding};
use unshuffle_protocol::{Failure, Question, Status, Ticket};
use unshuffle_workers::report;
use wasm_bindgen_futures::spawn_local;

use crate::{
    Server, downloads,
    pool::{self, Member},
};

/// About 10 MB.
const MOST_VERDICTS: usize = 20_000;
/// Near the end pairs go out singly, so that no member idles while another has two.
const PAIRS_LEFT_FOR_BATCHES: usize = 12;
/// An inspection looks again after so many, for new findings and for the next pairs that it wants.
const PAIRS_BETWEEN_LOOKS: usize = 4;

#[derive(Default)]
pub struct Refining {
    waiting: Vec<Waiting>,
    /// Starting, idle or at work.
    members: usize,
    idle: Vec<Member>,
    being_read: HashSet<Encoding>,
}

struct Waiting {
    ticket: Ticket,
    question: Question,
    pairs: Vec<Encoding>,
}

impl Refining {
    pub fn forget(&mut self, ticket: Ticket) {
        self.waiting.retain(|waiting| waiting.ticket != ticket);
    }

    fn report(&self, status: &Status) {
        self.waiting
            .iter()
            .for_each(|waiting| report(waiting.ticket, status.clone()));
    }
}

impl Server {
    pub(crate) fn refine(
        self: &Rc<Self>,
        ticket: Ticket,
        question: Question,
        mut pairs: Vec<Encoding>,
    ) {
        if matches!(question, Question::Inspect(_)) {
            let known = &self.verdicts.get().known;
            pairs.retain(|pair| !known.contains_key(pair));
        }
        let mut refining = self.refining.borrow_mut();
        refining.waiting.push(Waiting {
            ticket,
            question,
            pairs,
        });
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
            let (server, network) = (self.clone(), network.clone());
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
        self.answer_those_read();
    }

    fn hand_out(self: &Rc<Self>) {
        let (mut refining, verdicts) = (self.refining.borrow_mut(), self.verdicts.get());
        let Refining {
            waiting,
            idle,
            being_read,
            ..
        } = &mut *refining;
        while let Some(member) = idle.pop() {
            let wanted = waiting.iter().flat_map(|waiting| &waiting.pairs);
            let unread = wanted
                .filter(|pair| !verdicts.known.contains_key(pair) && !being_read.contains(pair));
            let size = if unread.clone().nth(PAIRS_LEFT_FOR_BATCHES).is_some() {
                2
            } else {
                1
            };
            let batch: Vec<_> = unread.take(size).cloned().collect();
            if batch.is_empty() {
                return idle.push(member);
            }
            being_read.extend(batch.iter().cloned());
            spawn_local(self.clone().have_read(member, batch));
        }
    }

    async fn have_read(self: Rc<Self>, member: Member, batch: Vec<Encoding>) {
        let outcome = member.read(&batch).await;
        self.refining
            .borrow_mut()
            .being_read
            .retain(|pair| !batch.contains(pair));
        let outcome = outcome.map(|verdicts| {
            self.verdicts
                .get()
                .known
                .extend(batch.into_iter().zip(verdicts))
        });
        self.rejoin(outcome.map(|()| member));
    }

    fn answer_those_read(self: &Rc<Self>) {
        let is_read = |Waiting {
                           ticket,
                           question,
                           pairs,
                       }: &mut Waiting| {
            let known = &self.verdicts.get().known;
            let read = pairs.iter().filter(|pair| known.contains_key(pair)).count();
            if matches!(question, Question::Inspect(_)) {
                return read >= pairs.len().min(PAIRS_BETWEEN_LOOKS);
            }
            report(
                *ticket,
                Status::Refining {
                    read,
                    of: pairs.len(),
                },
            );
            read == pairs.len()
        };
        let read: Vec<_> = self
            .refining
            .borrow_mut()
            .waiting
            .extract_if(.., is_read)
            .collect();
        read.into_iter().for_each(
            |Waiting {
                 ticket, question, ..
             }| self.attempt(ticket, question),
        );

        let known = &mut self.verdicts.get().known;
        if known.len() > MOST_VERDICTS && self.refining.borrow().waiting.is_empty() {
            known.clear();
        }
    }
}
