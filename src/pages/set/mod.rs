//! A teacher's set, as a student works through it.

mod exercise;
mod hand_in;
mod sitting;
mod summary;
mod turns;

use leptos::prelude::*;
use sitting::Sitting;
use unshuffle_classroom::{
    progress::Stage,
    set::{DealtSet, Exercise, Mark},
};
use unshuffle_engine::{ModelInput, true_places};

use crate::{
    components::{explained::Explained, messages::dead_link},
    words::{out_of, t},
};

/// Takes the code in a set's link.
pub fn open(code: String) -> AnyView {
    let set = match DealtSet::unpack(&code) {
        Ok(set) => set,
        Err(error) => return dead_link(error),
    };
    let title = Some(set.title.trim())
        .filter(|title| !title.is_empty())
        .unwrap_or(t!(names.exercises))
        .to_owned();
    let instruction = instruction(&set);
    let sitting = Sitting::open(set, &code);
    view! {
        <section class="entrance table">
            <h1>{title}</h1>
            <p class="lede">{instruction}</p>
            <Show
                when=move || sitting.is_claimed.get()
                fallback=move || turns::who_is_there(sitting)
            >
                {untrack(|| texts(sitting))}
            </Show>
        </section>
    }
    .into_any()
}

/// One text after another, and then the summary.
fn texts(sitting: Sitting) -> AnyView {
    let count = sitting.set.read_value().exercises.len();
    let current = Memo::new(move |_| {
        let works = sitting.works.read();
        let done = works.iter().take_while(|work| work.stage == Stage::Done);
        done.count()
    });
    let checked = move || {
        let works = sitting.works.read();
        works.iter().filter(|work| !work.tries.is_empty()).count()
    };
    let position = move || {
        let number = out_of(count.min(current.get() + 1), count);
        t!(set.numbered_text, number)
    };
    let is_midway = move || current.get() < count && sitting.progress.read().has_answers();
    let stage = move |index| {
        if index < count {
            exercise::view(sitting, index)
        } else {
            summary::view(sitting)
        }
    };
    view! {
        <div class="toolbar sitting">
            <p class="job">
                <progress aria-label=t!(set.progress) max=count value=checked />
                {position}
            </p>
            <Show when=is_midway>{turns::another_student_button(sitting, "link")}</Show>
        </div>
        <For each=move || [current.get()] key=|index| *index children=stage />
    }
    .into_any()
}

/// The teacher's, or else the usual one.
pub fn instruction(set: &DealtSet) -> String {
    // Any other form brings its own.
    let is_plain = set.exercises.iter().all(|exercise| exercise.form.is_none());
    Some(set.instruction.trim())
        .filter(|words| !words.is_empty() || !is_plain)
        .unwrap_or(t!(set.default_instruction))
        .to_owned()
}

/// As in "2. Tea".
pub fn numbered_title(index: usize, title: Option<&str>) -> String {
    format!(
        "{}. {}",
        index + 1,
        title
            .filter(|title| !title.trim().is_empty())
            .unwrap_or(t!(common.text))
    )
}

/// The text in one of its right orders, with its cues and the teacher's notes.
pub fn explanation(exercise: &Exercise, key: &[usize], attempt: Option<&[usize]>) -> AnyView {
    let order = exercise.fragments_of(key);
    let fragments = exercise.fragments();
    let in_order_of = |order: &[usize]| order.iter().map(|&at| &fragments[at]).collect::<Vec<_>>();
    let in_order = |all: Vec<String>| order.iter().map(|&at| all[at].clone()).collect();
    let text = ModelInput {
        fragments: in_order(exercise.fragments()),
        language: exercise.puzzle.document().language,
        domain: None,
    };
    let mut notes = vec![None];
    for [earlier, later] in order.array_windows() {
        // A note is about a join of the original.
        notes.push(
            exercise
                .notes
                .get(later)
                .filter(|_| earlier + 1 == *later)
                .cloned(),
        );
    }
    let names = in_order(exercise.names());
    let attempt = attempt.filter(|cards| {
        exercise
            .form()
            .reading(&exercise.places_of(cards))
            .is_some()
    });
    let against_the_key = |cards| {
        true_places(
            &in_order_of(&exercise.fragments_of(cards)),
            &in_order_of(&order),
        )
    };
    let attempt = attempt.map_or_else(Vec::new, against_the_key);
    view! { <Explained text names attempt notes /> }.into_any()
}

fn points(Mark { points, of }: Mark) -> String {
    out_of(points, of)
}
