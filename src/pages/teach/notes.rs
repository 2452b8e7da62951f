//! The teacher's own words on each join, beside the cue that students get anyway.

use leptos::prelude::*;

use super::handle::{TextHandle, passage};
use crate::{components::disclosure::Disclosure, words::t};

pub fn fields(handle: TextHandle) -> AnyView {
    let summary =
        Signal::derive(move || t!(teach.notes_on_joins, count = handle.text.read().notes.len()));
    view! { <Disclosure summary>{joins(handle)}</Disclosure> }.into_any()
}

fn joins(handle: TextHandle) -> AnyView {
    let text = handle.text;
    let cues = handle.cue_sentences();
    let sheet = Memo::new(move |_| text.read().lettered());
    let card = move |card: usize| move || sheet.with(|_| passage(&text.read_untracked(), &[card]));
    let join = move |later: usize| {
        let name = move |card: usize| {
            sheet
                .read()
                .cards
                .get(card)
                .and_then(|card| card.label.clone())
                .unwrap_or_default()
        };
        let label = move || {
            t!(
                teach.note_on,
                earlier = name(later - 1),
                later = name(later)
            )
        };
        let retype = move |event| {
            handle.retype(|text| {
                text.notes.insert(later, event_target_value(&event));
                text.notes.retain(|_, note| !note.is_empty());
            });
        };
        view! {
            <div class="note">
                <p class="quiet">{move || cues(later)}</p>
                <input
                    type="text"
                    aria-label=label
                    placeholder=label
                    prop:value=move || text.read().notes.get(&later).cloned().unwrap_or_default()
                    on:input=retype
                />
            </div>
            {card(later)}
        }
    };
    view! {
        <div class="notes">
            <p class="quiet">{t!(teach.notes_explained)}</p>
            {card(0)}
            <For each=move || 1..sheet.read().cards.len() key=|later| *later children=join />
        </div>
    }
    .into_any()
}
