//! The page's end of the web workers.

use std::collections::BTreeMap;

use gloo::events::EventListener;
use leptos::prelude::*;
use unshuffle_protocol::{Failure, Question, Report, Request, Space, Status, Ticket};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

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
            Question::Model { model, .. } | Question::Judge { model, .. } if model.is_network() => {
                self.networks
            }
            Question::SoFar(_)
            | Question::Inspect(_)
            | Question::Survey {
                space: Space::Reader,
                ..
            } => self.networks,
            Question::Read { .. } | Question::Revise { .. } => self.files,
            _ => self.light,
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
    ready: bool,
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
            ready: true,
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
            if let Some((Question::Read { .. }, _)) = state.open.remove(&ticket) {
                state.thread = None;
            }
            state.send(&Request::Forget(ticket));
        });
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
        let on_message =
            EventListener::new(
                &handle,
                "message",
                move |event| match serde_wasm_bindgen::from_value(
                    event.unchecked_ref::<web_sys::MessageEvent>().data(),
                ) {
                    Ok(report) => self.receive(report),
                    Err(_) => self.fail(),
                },
            );
        let on_error = EventListener::new(&handle, "error", move |_| self.fail());
        self.0.write_value().thread = Some(Thread {
            handle,
            ready: false,
            _listeners: [on_message, on_error],
        });
    }

    fn receive(self, report: Report) {
        self.0.update_value(|state| match report {
            Report::Ready => {
                state
                    .thread
                    .iter_mut()
                    .for_each(|thread| thread.ready = true);
                state.open.iter().for_each(|(&ticket, (question, _))| {
                    state.send(&Request::Ask(ticket, question.clone()))
                });
            }
            Report::Status(ticket, status) => match state.open.get(&ticket) {
                Some((_, signal)) => {
                    let finished = matches!(status, Status::Done(_) | Status::Failed(_));
                    signal.set(Some(status));
                    if finished {
                        state.open.remove(&ticket);
                    }
                }
                // A busy worker hears no message, so withdrawn work is stopped by ending the worker.
                None if matches!(status, Status::Computing(done) if done > 0.0) => {
                    state.thread = None
                }
                None => {}
            },
        });
        self.ensure_running();
    }

    /// The next question starts a new worker.
    fn fail(self) {
        let State { thread, open, .. } = &mut *self.0.write_value();
        let failure = if thread.take().is_some_and(|thread| thread.ready) {
            Failure::WorkerCrashed
        } else {
            Failure::WorkerMissing
        };
        for (_, status) in std::mem::take(open).into_values() {
            status.set(Some(Status::Failed(failure.clone())));
        }
    }
}
