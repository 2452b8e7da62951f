//! A student at a set: their progress, which the device keeps, and where the focus goes.

use std::collections::BTreeMap;

use leptos::{html, prelude::*};
use unshuffle_classroom::{
    progress::{Progress, TabProgress, Work},
    set::{DealtSet, Exercise, SetId},
};

use crate::services::{
    is_embedded, route,
    storage::{Folder, Key},
};

const PROGRESS: Folder = Folder {
    prefix: "unshuffle.progress.2.",
    version_1: Key::Device("unshuffle.progress.1"),
};

/// All that a set's views read and change.
#[derive(Clone, Copy)]
pub struct Sitting {
    pub set: StoredValue<DealtSet>,
    all: RwSignal<BTreeMap<SetId, Progress>>,
    pub progress: Memo<Progress>,
    pub works: Memo<Vec<Work>>,
    /// Whether the stored answers are known to be those of the student who is at the device.
    pub is_claimed: RwSignal<bool>,
    /// Only the student's own step moves the focus: no load, and no step in another tab or frame.
    has_stepped: StoredValue<bool>,
}

impl Sitting {
    pub fn open(set: DealtSet, code: &str) -> Self {
        let id = set.id;
        let all = PROGRESS.signal::<BTreeMap<SetId, Progress>>();
        let in_this_tab = Key::Tab("unshuffle.set.1").load::<TabProgress>();
        if let Some(earlier) = in_this_tab.and_then(|old| old.migrate(code, &set))
            && !all.read_untracked().contains_key(&id)
        {
            all.write().insert(id, earlier);
            route::set_bookmark(id);
        }
        let set = StoredValue::new(set);
        let progress = Memo::new(move |_| all.read().get(&id).cloned().unwrap_or_default());
        let works = Memo::new(move |_| progress.read().works(&set.read_value()));
        let sitting = Self {
            set,
            all,
            progress,
            works,
            is_claimed: RwSignal::new(false),
            has_stepped: StoredValue::new(false),
        };
        // After a reload or Back it is the same student. Whoever opens the link anew may be another.
        if route::bookmark() == Some(id) || !progress.read_untracked().has_answers() {
            sitting.claim();
        }
        sitting
    }

    /// Goes on with the stored answers.
    pub fn claim(self) {
        route::set_bookmark(self.set.read_value().id);
        self.is_claimed.set(true);
    }

    /// Drops the name and every answer, for a new student.
    pub fn start_clean(self) {
        self.change(|progress| *progress = Progress::default());
        self.claim();
    }

    pub fn change(self, change: impl FnOnce(&mut Progress)) {
        let id = self.set.read_value().id;
        self.all.update(|all| change(all.entry(id).or_default()));
    }

    pub fn work_on(self, index: usize, change: impl FnOnce(&mut Work, &Exercise)) {
        let set = self.set.read_value();
        let mut work = self.works.read_untracked()[index].clone();
        change(&mut work, &set.exercises[index]);
        self.change(|progress| _ = progress.texts.insert(set.text_ids()[index], work));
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
        view! {
            <h2 tabindex="-1" node_ref=heading>
                {words}
            </h2>
        }
        .into_any()
    }
}

/// In a frame the browser would scroll the host page too, so there the frame scrolls by itself.
fn focus(heading: &web_sys::HtmlElement) {
    const MARGIN: f64 = 24.0;
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(is_embedded());
    heading.focus_with_options(&options).ok();
    let place = heading.get_bounding_client_rect();
    let height = window().inner_height().ok().and_then(|h| h.as_f64());
    if place.top() < 0.0 || height.is_some_and(|height| place.bottom() > height) {
        window().scroll_by_with_x_and_y(0.0, place.top() - MARGIN);
    }
}
