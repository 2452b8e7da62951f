//! A student at a set: their progress, which the device keeps, and where the focus goes.

use std::collections::BTreeMap;

use leptos::{html, prelude::*};
use unshuffle_classroom::{
    lesson::{Exercise, Lesson, SetId},
    progress::{Progress, Version1, Work},
};

use crate::services::{is_embedded, storage::Key};

#[derive(Clone, Copy)]
pub struct Sitting {
    pub lesson: StoredValue<Lesson>,
    all: RwSignal<BTreeMap<SetId, Progress>>,
    pub progress: Memo<Progress>,
    pub works: Memo<Vec<Work>>,
    /// Only the student's own step moves the focus: no load, and no step in another tab or frame.
    has_stepped: StoredValue<bool>,
}

impl Sitting {
    pub fn open(lesson: Lesson, code: &str) -> Self {
        let (id, all) = (
            lesson.id,
            Key::Device("unshuffle.progress.1").signal::<BTreeMap<SetId, Progress>>(),
        );
        let earlier = Key::Tab("unshuffle.set.1")
            .load::<Version1>()
            .and_then(|old| old.migrate(code, &lesson));
        if let Some(earlier) = earlier {
            all.write().entry(id).or_insert(earlier);
        }
        let lesson = StoredValue::new(lesson);
        let progress = Memo::new(move |_| all.read().get(&id).cloned().unwrap_or_default());
        let works = Memo::new(move |_| progress.read().works(&lesson.read_value()));
        Self {
            lesson,
            all,
            progress,
            works,
            has_stepped: StoredValue::new(false),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Progress)) {
        let id = self.lesson.read_value().id;
        self.all.update(|all| change(all.entry(id).or_default()));
    }

    pub fn work_on(self, index: usize, change: impl FnOnce(&mut Work, &Exercise)) {
        let (lesson, mut work) = (
            self.lesson.read_value(),
            self.works.read_untracked()[index].clone(),
        );
        change(&mut work, &lesson.exercises[index]);
        self.change(|progress| _ = progress.texts.insert(lesson.text_ids()[index], work));
    }

    /// The next heading to appear takes the focus, since the button that led to it has gone.
    pub fn step(self) -> Self {
        self.has_stepped.set_value(true);
        self
    }

    pub fn heading(self, words: String) -> AnyView {
        let heading = NodeRef::<html::H2>::new();
        heading.on_load(move |heading| {
            if self.has_stepped.try_update_value(std::mem::take) == Some(true) {
                focus(&heading);
            }
        });
        view! { <h2 tabindex="-1" node_ref=heading>{words}</h2> }.into_any()
    }
}

/// In a frame the browser would scroll the host page too, so there the frame scrolls by itself.
fn focus(heading: &web_sys::HtmlElement) {
    const MARGIN: f64 = 24.0;
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(is_embedded());
    heading.focus_with_options(&options).ok();
    let (place, height) = (
        heading.get_bounding_client_rect(),
        window().inner_height().ok().and_then(|h| h.as_f64()),
    );
    if place.top() < 0.0 || height.is_some_and(|height| place.bottom() > height) {
        window().scroll_by_with_x_and_y(0.0, place.top() - MARGIN);
    }
}
