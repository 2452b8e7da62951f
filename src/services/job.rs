//! A worker's answer to a question that changes with the page.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use unshuffle_engine::{Answer, ModelId};
use unshuffle_protocol::{Failure, Question, Reply, Status};

use super::workers::{Asked, Workers};

/// Answers until a slower model has.
pub const STAND_IN: ModelId = ModelId::Bayes;

/// A question to a worker, which is asked anew whenever what it depends on changes.
#[derive(Clone, Copy)]
pub struct Job {
    status: RwSignal<Option<Status>>,
    wanted: RwSignal<bool>,
    /// Counts the questions. The status is about the one in `asked`, which lags for a moment.
    current: Memo<u32>,
    asked: StoredValue<u32>,
}

impl Job {
    /// Asks whenever the question changes. A job that is not `wanted` waits for [`Self::start`].
    pub fn new<Q: Into<Question>>(
        wanted: bool,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        Self::boxed(wanted, Box::new(move || question().map(Q::into)))
    }

    // Not generic, so that the page holds one copy of it.
    fn boxed(wanted: bool, question: Box<dyn Fn() -> Option<Question> + Send + Sync>) -> Self {
        let workers = expect_context::<Workers>();
        let question = Memo::new(move |_| question());
        let current =
            Memo::new(move |last: Option<&u32>| question.with(|_| last.map_or(1, |last| last + 1)));
        let job = Self {
            status: RwSignal::new(None),
            wanted: RwSignal::new(wanted),
            current,
            asked: StoredValue::new(0),
        };
        let open = StoredValue::new(None::<Asked>);
        Effect::new(move || {
            open.set_value(None);
            job.asked.set_value(current.get());
            job.status.set(None);
            let question = job.wanted.get().then(|| question.get_untracked()).flatten();
            open.set_value(question.map(|question| workers.ask(question, job.status.into())));
        });
        Effect::watch(
            move || workers.retries.track(),
            move |(), _, _| job.retry(),
            false,
        );
        job
    }

    /// For a model that the visitor did not choose. Where data is dear, a network waits to be asked for.
    pub fn unasked<Q: Into<Question>>(
        model: ModelId,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        Self::new(!model.is_network() || !saves_data(), question)
    }

    pub fn start(self) {
        if self.wanted.get_untracked() {
            self.retry()
        } else {
            self.wanted.set(true)
        }
    }

    fn retry(self) {
        if matches!(*self.status.read_untracked(), Some(Status::Failed(_))) {
            self.wanted.set(true);
        }
    }

    /// The other job starts with this one, and stops with it unless it is done: the Deep Reader needs the Reader, which
    /// may as well answer meanwhile.
    pub fn bring_along(self, other: Self) {
        let follow = move |&is_wanted: &bool, _: Option<&_>, _| match is_wanted {
            true => other.start(),
            false if !untrack(|| other.is_done()) => other.cancel(),
            false => {}
        };
        Effect::watch(move || self.is_wanted(), follow, false);
    }

    pub fn cancel(self) {
        self.wanted.set(false);
    }

    pub fn is_wanted(self) -> bool {
        self.wanted.try_get().unwrap_or(false)
    }

    /// `None` while there is no question, or the job is not wanted, or has gone with its part of the page.
    pub fn status(self) -> Option<Status> {
        let status = self.status.try_get()?;
        let current = self.current.try_get()?;
        status.filter(|_| current == self.asked.get_value())
    }

    pub fn is_done(self) -> bool {
        matches!(self.status(), Some(Status::Done(_)))
    }

    pub fn failure(self) -> Option<Failure> {
        if let Status::Failed(failure) = self.status()? {
            Some(failure)
        } else {
            None
        }
    }

    /// The reply to the question as it now stands. `kind` is one of `Reply::try_as_…`.
    pub fn reply<T>(self, kind: fn(Reply) -> Option<T>) -> Option<T> {
        match self.status()? {
            Status::Done(reply) => kind(*reply),
            _ => None,
        }
    }

    /// The same for a call on the engine. `kind` is one of `Answer::try_as_…`.
    pub fn answer<T>(self, kind: fn(Answer) -> Option<T>) -> Option<T> {
        self.reply(Reply::try_as_answer).and_then(kind)
    }

    /// The last answer, which stays until the next has come, so that a view does not flicker.
    pub fn latest<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        kind: fn(Answer) -> Option<T>,
    ) -> Memo<Option<T>> {
        Memo::new(move |last: Option<&Option<T>>| self.answer(kind).or_else(|| last?.clone()))
    }
}

/// Acts on a value once it has stopped changing, so that no model runs for every letter typed.
pub fn after_a_pause<T: 'static>(
    value: impl Fn() -> T + 'static,
    act: impl Fn(T) + Copy + 'static,
) {
    const PAUSE_MS: u32 = 200;
    // Dropping a timer cancels it.
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        let value = value();
        timer.set_value(Some(Timeout::new(PAUSE_MS, move || act(value))));
    });
}

/// Whether the visitor has asked the browser to save data. Only some browsers say.
pub fn saves_data() -> bool {
    let property = |object, name: &str| js_sys::Reflect::get(&object, &name.into());
    property(window().navigator().into(), "connection")
        .and_then(|connection| property(connection, "saveData"))
        .is_ok_and(|value| value.is_truthy())
}
