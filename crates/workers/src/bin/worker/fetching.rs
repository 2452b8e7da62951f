//! Tasks that wait for a model's file.

use std::{collections::HashMap, rc::Rc};

use unshuffle_protocol::{Status, Ticket};
use unshuffle_workers::report;
use wasm_bindgen_futures::spawn_local;

use crate::{Server, Task, downloads};

/// For each file on its way, the tasks that wait for it.
#[derive(Default)]
pub struct Fetching(HashMap<String, Vec<Task>>);

impl Fetching {
    /// The download goes on, since the file will be wanted again.
    pub fn forget(&mut self, ticket: Ticket) {
        for tasks in self.0.values_mut() {
            tasks.retain(|task| task.ticket != ticket);
        }
    }
}

impl Server {
    pub(crate) fn wait_for_file(self: &Rc<Self>, task: Task, name: String) {
        let mut fetching = self.fetching.borrow_mut();
        if !fetching.0.contains_key(&name) {
            spawn_local(self.clone().fetch(name.clone()));
        }
        fetching.0.entry(name).or_default().push(task);
    }

    async fn fetch(self: Rc<Self>, name: String) {
        let tell_progress = |bytes, of| {
            for task in &self.fetching.borrow().0[&name] {
                report(task.ticket, Status::Downloading { bytes, of });
            }
        };
        let outcome = downloads::model_file(&name, tell_progress).await;
        let tasks = self
            .fetching
            .borrow_mut()
            .0
            .remove(&name)
            .unwrap_or_default();
        match outcome {
            Ok(bytes) => {
                self.engine.provide(name, bytes);
                tasks.into_iter().for_each(|task| self.step(task));
            }
            Err(failure) => {
                for task in tasks {
                    report(task.ticket, Status::Failed(failure.clone()));
                }
            }
        }
    }
}
