//! The set on paper: strips to cut or to answer in boxes, and the key on a page of its own.

use leptos::prelude::*;
use unshuffle_classroom::{
    form::{Kind, Row},
    set::{DealtSet, Exercise, GIVEN_NAME},
};

use crate::{
    components::{board, messages::plain_credit},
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
    let own_instruction = exercise
        .form
        .as_ref()
        .map(|form| view! { <p>{board::instruction(form.kind)}</p> });
    view! {
        <section class="task">
            <h2>{numbered_title(index, exercise.title())}</h2>
            {own_instruction}
            <div lang=document.language.to_string()>{cards(exercise)}</div>
            {answer_line(exercise)}
            <small>{plain_credit(document.source.as_ref())}</small>
        </section>
    }
    .into_any()
}

fn cards(exercise: &Exercise) -> Vec<AnyView> {
    let form = exercise.form();
    let fragments = exercise.puzzle.fragments();
    let slip = |name: String, text: &str| {
        view! { <p class="slip"><b>{name}</b> {text.to_owned()}</p> }.into_any()
    };
    let strip = |fragment: usize| slip(form.name(fragment), &fragments[fragment]);
    let loose = form.loose.iter().map(|&(fragment, _)| strip(fragment));
    if matches!(form.kind, Kind::Insert | Kind::Gaps) {
        let words = |row| match row {
            Row::Sentence(fragment) => fragments[fragment].clone(),
            Row::Offer(offer) => format!("[{}]", offer.label),
            Row::Gap { number, .. } => format!("({number})\u{a0}______"),
        };
        let passage: Vec<_> = form
            .passage(fragments.len())
            .into_iter()
            .map(words)
            .collect();
        return loose
            .chain([view! { <p class="with-gaps">{passage.join(" ")}</p> }.into_any()])
            .collect();
    }
    let places = form.places();
    let opening = exercise
        .opening
        .iter()
        .map(|text| slip(GIVEN_NAME.into(), text));
    let (above, below) = (0..places[0], places[places.len() - 1] + 1..fragments.len());
    opening
        .chain(above.map(strip))
        .chain(loose)
        .chain(below.map(strip))
        .collect()
}

/// Offers to tick, or boxes to fill.
fn answer_line(exercise: &Exercise) -> AnyView {
    let form = exercise.form();
    let empty = |caption: String| view! { <span>{caption}</span> <i /> }.into_any();
    let boxes: Vec<_> = match form.kind {
        Kind::Order => {
            let given = exercise.opening.iter().map(|_| Some(GIVEN_NAME));
            let boxes = given
                .chain(form.loose.iter().map(|_| None))
                .map(|name| view! { <i>{name}</i> }.into_any());
            [view! { <span>{t!(common.your_order)}</span> }.into_any()]
                .into_iter()
                .chain(boxes)
                .collect()
        }
        Kind::Insert => vec![empty(t!(practice.your_answer).to_owned())],
        Kind::Gaps => (1..=form.gaps().len())
            .map(|number| empty(format!("({number})")))
            .collect(),
        _ => form
            .offers
            .iter()
            .map(|offer| view! { <span class="tick">{form.spell_offer(offer)}</span> }.into_any())
            .collect(),
    };
    view! { <p class="boxes">{boxes}</p> }.into_any()
}

fn key(index: usize, exercise: &Exercise) -> AnyView {
    let form = exercise.form();
    let keys: Vec<_> = exercise
        .keys()
        .iter()
        .map(|key| form.spell(&exercise.places_of(key)))
        .collect();
    view! {
        <h2>{numbered_title(index, exercise.title())}</h2>
        <p>{keys.join(t!(teach.or))}</p>
    }
    .into_any()
}
