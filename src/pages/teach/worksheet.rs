//! The set on paper: strips to cut or to answer in boxes, and the key on a page of its own.

use leptos::prelude::*;
use unshuffle_classroom::set::{DealtSet, Exercise, GIVEN_NAME};
use unshuffle_text::letter;

use crate::{
    components::messages::plain_credit,
    pages::set::{instruction, numbered_title},
    words::t,
};

pub fn pages(set: &DealtSet) -> AnyView {
    let each = |view: fn(usize, &Exercise) -> AnyView| {
        set.exercises
            .iter()
            .enumerate()
            .map(|(index, exercise)| view(index, exercise))
            .collect_view()
    };
    view! {
        <div class="worksheet">
            <p class="name-line">{t!(teach.name_line)}</p>
            <h1>{set.title.clone()}</h1>
            <p>{instruction(set)}</p>
            {each(task)}
            <section class="answers">
                <h1>{t!(teach.key)}</h1>
                {each(key)}
            </section>
        </div>
    }
    .into_any()
}

fn task(index: usize, exercise: &Exercise) -> AnyView {
    let document = exercise.puzzle.document();
    let cards = exercise.puzzle.cards();
    let strip = |name: String, text: &str| {
        view! {
            <p class="slip" lang=document.language.to_string()>
                <b>{name}</b>
                {text.to_owned()}
            </p>
        }
    };
    let given = exercise.opening.as_deref();
    view! {
        <section class="task">
            <h2>{numbered_title(index, exercise.title())}</h2>
            {given.map(|text| strip(GIVEN_NAME.into(), text))}
            {cards.iter().enumerate().map(|(card, text)| strip(letter(card), text)).collect_view()}
            <p class="boxes">
                <span>{t!(common.your_order)}</span>
                {given.map(|_| view! { <i>{GIVEN_NAME}</i> })}
                {cards.iter().map(|_| view! { <i /> }).collect_view()}
            </p>
            <small>{plain_credit(document.source.as_ref())}</small>
        </section>
    }
    .into_any()
}

fn key(index: usize, exercise: &Exercise) -> AnyView {
    let spell = |key: Vec<usize>| key.into_iter().map(letter).collect::<Vec<_>>().join(" ");
    let keys: Vec<_> = exercise.keys().into_iter().map(spell).collect();
    view! {
        <h2>{numbered_title(index, exercise.title())}</h2>
        <p>{keys.join(t!(teach.or))}</p>
    }
    .into_any()
}
