//! The orders that count as right beside the original, in the students' letters.

use leptos::{ev, prelude::*};
use unshuffle_text::letter;

use super::handle::TextHandle;
use crate::words::t;

pub fn form(handle: TextHandle) -> AnyView {
    let typed = RwSignal::new(String::new());
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let Ok(exercise) = handle.exercise.get_untracked() else {
            return;
        };
        let Some(orders) = exercise.read_orders(&typed.read_untracked()) else {
            let names: Vec<_> = (0..exercise.puzzle.card_count()).map(letter).collect();
            return handle.say(Err(t!(teach.not_an_order, names = names.join(" "))));
        };
        let new = orders.iter().filter(|order| !exercise.is_right(order));
        let new: Vec<_> = new.map(|order| exercise.fragments_of(order)).collect();
        if new.is_empty() {
            handle.say(Ok(t!(teach.right_already).to_owned()));
        } else if handle.accept(&new) {
            typed.set(String::new());
        }
    };
    let key = move || {
        handle
            .text
            .with(|text| text.spell(&(0..text.sheet.cards.len()).collect::<Vec<_>>()))
    };
    view! {
        <form class="toolbar tight" on:submit=add>
            <p class="field solution">
                <span>{t!(teach.key)}</span>
                " "
                <b>{key}</b>
            </p>
            <label class="field">
                <span>{t!(teach.also_right)}</span>
                <input type="text" size="10" autocomplete="off" bind:value=typed />
            </label>
            <button>{t!(teach.accept)}</button>
            {chips(handle)}
        </form>
    }
    .into_any()
}

pub fn chips(handle: TextHandle) -> AnyView {
    let chip = move |order: Vec<usize>| {
        let spelt = handle.text.read().spell(&order);
        view! {
            <button
                type="button"
                aria-label=t!(teach.stop_accepting, spelt)
                on:click=move |_| {
                    handle.change(|text| text.accepted.retain(|other| *other != order))
                }
            >
                {spelt.clone()}
                " ✕"
            </button>
        }
    };
    let chips = move || {
        handle
            .text
            .get()
            .accepted_now()
            .into_iter()
            .map(chip)
            .collect_view()
    };
    view! { <span class="tools">{chips}</span> }.into_any()
}
