//! Students who share a device. Nobody goes on with another's answers without having been asked.

use leptos::prelude::*;
use unshuffle_classroom::progress::Progress;

use super::sitting::Sitting;
use crate::{components::dialog::Dialog, words::t};

/// Stands in place of the set, so that a newcomer sees neither the answers nor the marks of the one before.
pub fn who_is_there(sitting: Sitting) -> AnyView {
    let heading = match sitting.progress.read_untracked().name.trim() {
        "" => t!(set.someone_has_begun).to_owned(),
        name => t!(set.name_has_begun, name),
    };
    view! {
        <div class="panel marked">
            <h2>{heading}</h2>
            <p class="quiet">{t!(set.newcomer_explained)}</p>
            <div class="actions">
                <button on:click=move |_| sitting.step().claim()>{t!(set.that_was_me)}</button>
                <button on:click=move |_| sitting.step().start_clean()>{t!(set.newcomer)}</button>
            </div>
        </div>
    }
    .into_any()
}

/// Another round, either for practice or for another student.
pub fn start_again_button(sitting: Sitting) -> AnyView {
    let is_asking = RwSignal::new(false);
    let practise = move |_| sitting.step().change(Progress::start_again);
    view! {
        <button on:click=move |_| is_asking.set(true)>{t!(set.start_again)}</button>
        <Dialog title=t!(set.who_starts_again) open=is_asking>
            <p>{t!(set.start_again_explained)} " " {t!(set.newcomer_explained)}</p>
            <div class="actions">
                <button on:click=practise>{t!(set.same_student)}</button>
                <button on:click=move |_| sitting.step().start_clean()>{t!(set.newcomer)}</button>
            </div>
        </Dialog>
    }
    .into_any()
}

/// Clears the set for the next student, after a warning.
pub fn another_student_button(sitting: Sitting, class: &'static str) -> AnyView {
    let is_asking = RwSignal::new(false);
    let clear = move |_| {
        is_asking.set(false);
        sitting.step().start_clean();
    };
    view! {
        <button class=class on:click=move |_| is_asking.set(true)>
            {t!(set.another_student)}
        </button>
        <Dialog title=t!(set.another_student) open=is_asking>
            <p>{t!(set.another_student_explained)}</p>
            <div class="actions">
                <button class="primary" on:click=clear>
                    {t!(set.clear_and_start)}
                </button>
                <button on:click=move |_| is_asking.set(false)>{t!(common.cancel)}</button>
            </div>
        </Dialog>
    }
    .into_any()
}
