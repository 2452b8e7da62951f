//! The set on paper: strips to cut, and the key on a page of its own.

use leptos::prelude::*;
use unshuffle_classroom::lesson::{Exercise, Lesson};
use unshuffle_engine::text::letter;

use crate::{components::messages::plain_credit, words::t};

fn heading(exercise: &Exercise, number: usize) -> String {
    format!("{number}. {}", exercise.puzzle.document().title.as_deref().unwrap_or(t!(common.text)))
}

pub fn pages(lesson: &Lesson) -> AnyView {
    let strips = |(exercise, number): (&Exercise, usize)| {
        let document = exercise.puzzle.document();
        let strip = |name: String, text: &str| {
            view! {
                <p class="slip" lang=document.language.to_string()><b>{name}</b> {text.to_owned()}</p>
            }
        };
        view! {
            <h2>{heading(exercise, number)}</h2>
            {exercise.opening.as_deref().map(|text| strip(t!(common.start).into(), text))}
            {exercise
                .puzzle
                .cards()
                .into_iter()
                .enumerate()
                .map(|(card, text)| strip(letter(card), text))
                .collect_view()}
            <small>{plain_credit(document.source.as_ref())}</small>
        }
    };
    let key = |(exercise, number): (&Exercise, usize)| {
        let spelt: Vec<_> =
            exercise.keys().into_iter().map(|key| key.into_iter().map(letter).collect::<Vec<_>>().join(" ")).collect();
        view! { <h2>{heading(exercise, number)}</h2><p>{spelt.join(t!(teach.or))}</p> }
    };
    view! {
        <div class="worksheet">
            <h1>{lesson.title.clone()}</h1>
            <p>{lesson.instruction.clone()}</p>
            {lesson.exercises.iter().zip(1..).map(strips).collect_view()}
            <section class="answers">
                <h1>{t!(teach.key)}</h1>
                {lesson.exercises.iter().zip(1..).map(key).collect_view()}
            </section>
        </div>
    }
    .into_any()
}
