//! The page's end of the web workers.

use std::collections::BTreeMap;

use gloo::{events::EventListener, timers::callback::Timeout};
use leptos::prelude::*;
use unshuffle_protocol::{Failure, Message, Question, Request, Status, Ticket};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

/// A worker whose code has not arrived by then counts as missing.
const START_PATIENCE_MS: u32 = 30_000;

/// The networks have a worker of their own, so that the light models never wait for them.
#[derive(Clone, Copy)]
pub struct Workers {
    light: Worker,
    networks: Worker,
    files: Worker,
    /// Has every failed job on the page ask again, since they mostly fail for one cause.
    pub retries: Trigger,
}

impl Workers {
    pub fn start() -> Self {
        let [light, networks, files] = ["worker", "worker", "files"].map(Worker::new);
        Self {
            light,
            networks,
            files,
            retries: Trigger::new(),
        }
    }

    pub fn ask(self, question: Question, status: ArcRwSignal<Option<Status>>) -> Asked {
        let worker = match &question {
            Question::Engine(call, _) if call.needs_a_network() => self.networks,
            Question::Engine(..) | Question::QrCode(_) => self.light,
            Question::Read(_) | Question::Revise { .. } => self.files,
        };
        Asked {
            worker,
            ticket: worker.ask(question, status),
        }
    }
}

/// A question in progress. Dropping it withdraws the question, so an outdated answer never shows.
pub struct Asked {
    worker: Worker,
    ticket: Ticket,
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.worker.withdraw(self.ticket);
    }
}

#[derive(Clone, Copy)]
struct Worker(StoredValue<State, LocalStorage>);

#[derive(Default)]
struct State {
    /// The name of the `meta` element that holds its script's address.
    script: &'static str,
    thread: Option<Thread>,
    open: BTreeMap<Ticket, (Question, ArcRwSignal<Option<Status>>)>,
    last_ticket: Ticket,
}

struct Thread {
    handle: web_sys::Worker,
    /// Runs until the worker says that it listens.
    starting: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

impl State {
    fn send(&self, request: &Request) {
        if let Some(Thread {
            handle,
            starting: None,
            ..
        }) = &self.thread
        {
            handle
                .post_message(&serde_wasm_bindgen::to_value(request).unwrap_throw())
                .unwrap_throw();
        }
    }
}

impl Worker {
    fn new(script: &'static str) -> Self {
        Self(StoredValue::new_local(State {
            script,
            ..State::default()
        }))
    }

    fn ask(self, question: Question, status: ArcRwSignal<Option<Status>>) -> Ticket {
        status.set(Some(Status::Waiting));
        let ticket = {
            let mut state = self.0.write_value();
            state.last_ticket += 1;
            let ticket = state.last_ticket;
            state.send(&Request::Ask(ticket, question.clone()));
            state.open.insert(ticket, (question, status));
            ticket
        };
        self.ensure_running();
        ticket
    }

    fn withdraw(self, ticket: Ticket) {
        self.0.update_value(|state| {
            // Reading a file reports no progress, so ending the worker is the only way to stop it.
            if let Some((Question::Read(_), _)) = state.open.remove(&ticket) {
                state.thread = None;
            }
            state.send(&Request::Forget(ticket));
        });
        // Its other questions go to a new one.
        if !self.0.is_disposed() {
            self.ensure_running();
        }
    }

    fn ensure_running(self) {
        if self
            .0
            .with_value(|state| state.thread.is_some() || state.open.is_empty())
        {
            return;
        }
        let address = document()
            .query_selector(&format!("meta[name={}]", self.0.read_value().script))
            .ok()
            .flatten()
            .and_then(|meta| meta.get_attribute("content"));
        let Some(handle) = address.and_then(|address| web_sys::Worker::new(&address).ok()) else {
            return self.fail();
        };
        let on_message = EventListener::new(&handle, "message", move |event| {
            let data = event.unchecked_ref::<web_sys::MessageEvent>().data();
            match serde_wasm_bindgen::from_value(data) {
                Ok(message) => self.receive(message),
                Err(_) => self.fail(),
            }
        });
        let on_error = EventListener::new(&handle, "error", move |_| self.fail());
        self.0.write_value().thread = Some(Thread {
            handle,
            starting: Some(Timeout::new(START_PATIENCE_MS, move || self.fail())),
            _listeners: [on_message, on_error],
        });
    }

    fn receive(self, message: Message) {
        self.0.update_value(|state| match message {
            Message::Ready => {
                state
                    .thread
                    .iter_mut()
                    .for_each(|thread| thread.starting = None);
                state.open.iter().for_each(|(&ticket, (question, _))| {
                    state.send(&Request::Ask(ticket, question.clone()))
                });
            }
            Message::Status(ticket, status) => match state.open.get(&ticket) {
                Some((_, signal)) => {
                    let finished = matches!(status, Status::Done(_) | Status::Failed(_));
                    signal.set(Some(status));
                    if finished {
                        state.open.remove(&ticket);
                    }
                }
                // A busy worker hears no message, so withdrawn work is stopped by ending the worker.
                None if matches!(status, Status::Busy(done) if done > 0.0) => state.thread = None,
                None => {}
            },
        });
        self.ensure_running();
    }

    /// The next question starts a new worker.
    fn fail(self) {
        let State { thread, open, .. } = &mut *self.0.write_value();
        let failure = if thread
            .take()
            .is_some_and(|thread| thread.starting.is_none())
        {
            Failure::WorkerCrashed
        } else {
            Failure::WorkerMissing
        };
        for (_, status) in std::mem::take(open).into_values() {
            status.set(Some(Status::Failed(failure.clone())));
        }
    }
}
