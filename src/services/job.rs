//! A worker's answer to a question that changes with the page.

use leptos::prelude::*;
use unshuffle_engine::models::Judgement;
use unshuffle_web::{Answer, Ordering, Question, Status, Survey};

use super::workers::{Asked, Workers};

#[derive(Clone, Copy)]
pub struct Job {
    /// `None` while there is no question, or the job is not wanted.
    status: RwSignal<Option<Status>>,
    wanted: RwSignal<bool>,
}

impl Job {
    /// Asks whenever the question changes. A job that is not `wanted` waits for [`Self::start`].
    pub fn new(wanted: bool, question: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Self {
        let job = Self { status: RwSignal::new(None), wanted: RwSignal::new(wanted) };
        let (workers, question) = (expect_context::<Workers>(), Memo::new(move |_| question()));
        let asked = StoredValue::new(None::<Asked>);
        Effect::new(move || {
            asked.set_value(None);
            job.status.set(None);
            let question = job.wanted.get().then(|| question.get()).flatten();
            asked.set_value(question.map(|question| workers.ask(question, job.status.into())));
        });
        job
    }

    /// Also retries a job that has failed.
    pub fn start(self) {
        if !self.wanted.get_untracked() || matches!(*self.status.read_untracked(), Some(Status::Failed(_))) {
            self.wanted.set(true);
        }
    }

    pub fn cancel(self) {
        self.wanted.set(false);
    }

    pub fn is_wanted(self) -> bool {
        self.wanted.get()
    }

    pub fn status(self) -> Option<Status> {
        self.status.get()
    }

    pub fn error(self) -> Option<String> {
        if let Some(Status::Failed(message)) = &*self.status.read() { Some(message.clone()) } else { None }
    }

    fn answer(self) -> Option<Answer> {
        if let Some(Status::Done(answer)) = self.status() { Some(answer) } else { None }
    }

    pub fn ordering(self) -> Option<Ordering> {
        if let Answer::Order(ordering) = self.answer()? { Some(ordering) } else { None }
    }

    pub fn survey(self) -> Option<Survey> {
        if let Answer::Survey(survey) = self.answer()? { Some(survey) } else { None }
    }

    pub fn judgement(self) -> Option<Judgement> {
        if let Answer::Judge(judgement) = self.answer()? { Some(judgement) } else { None }
    }
}

/// Whether the visitor has asked the browser to save data. Only some browsers say.
pub fn saves_data() -> bool {
    let property = |object, name: &str| js_sys::Reflect::get(&object, &name.into());
    property(window().navigator().into(), "connection")
        .and_then(|connection| property(connection, "saveData"))
        .is_ok_and(|value| value.is_truthy())
}
