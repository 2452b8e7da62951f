//! A teacher's set, as a student works through it.

mod exercise;
mod hand_in;
mod sitting;
mod summary;

use leptos::prelude::*;
use sitting::Sitting;
use unshuffle_classroom::{
    lesson::{Exercise, Lesson, Mark},
    progress::Stage,
};
use unshuffle_protocol::Text;

use crate::{
    components::{explained::Explained, messages::dead_link},
    words::{out_of, t},
};

pub fn open(code: String) -> AnyView {
    let lesson = match Lesson::unpack(&code) {
        Ok(lesson) => lesson,
        Err(error) => return dead_link(error),
    };
    let title = Some(lesson.title.trim())
        .filter(|title| !title.is_empty())
        .unwrap_or(t!(names.exercises))
        .to_owned();
    let (instruction, count, sitting) = (
        instruction(&lesson),
        lesson.exercises.len(),
        Sitting::open(lesson, &code),
    );
    let current = Memo::new(move |_| {
        sitting
            .works
            .read()
            .iter()
            .take_while(|work| work.stage == Stage::Done)
            .count()
    });
    let checked = move || {
        sitting
            .works
            .read()
            .iter()
            .filter(|work| !work.tries.is_empty())
            .count()
    };
    let stage = move |index| {
        if index < count {
            exercise::view(sitting, index)
        } else {
            summary::view(sitting)
        }
    };
    view! {
        <section class="entrance table">
            <h1>{title}</h1>
            <p class="lede">{instruction}</p>
            <p class="toolbar job">
                <progress aria-label=t!(set.progress) max=count value=checked />
                {move || t!(set.numbered_text, number = out_of(count.min(current.get() + 1), count))}
            </p>
            <For each=move || [current.get()] key=|index| *index children=stage />
        </section>
    }
    .into_any()
}

pub fn instruction(lesson: &Lesson) -> String {
    Some(lesson.instruction.trim())
        .filter(|words| !words.is_empty())
        .unwrap_or(t!(set.default_instruction))
        .to_owned()
}

pub fn numbered_title(index: usize, title: Option<&str>) -> String {
    format!(
        "{}. {}",
        index + 1,
        title
            .filter(|title| !title.trim().is_empty())
            .unwrap_or(t!(common.text))
    )
}

/// The corrected text, with its cues and the teacher's notes.
pub fn explanation(exercise: &Exercise, missed: Vec<usize>) -> AnyView {
    let text = Text {
        fragments: exercise.fragments(),
        language: exercise.puzzle.document().language,
        domain: None,
    };
    let notes: Vec<_> = (0..text.fragments.len())
        .map(|fragment| exercise.notes.get(&fragment).cloned())
        .collect();
    view! { <Explained text names=exercise.names() missed notes /> }.into_any()
}

fn points(Mark { points, of }: Mark) -> String {
    out_of(points, of)
}
