//! A strip for each name or term that recurs, across the paragraphs.

use leptos::prelude::*;
use unshuffle_text::overview::Thread;

use super::outline::Surveyed;
use crate::{components::card_state::CardState, words::t};

/// With more paragraphs, the columns are too narrow for letters.
const MOST_LETTERED: usize = 16;

/// `None` for a draft in which nothing recurs.
pub fn panel(
    Surveyed { overview, .. }: &Surveyed,
    card_state: CardState,
    chosen: RwSignal<Option<String>>,
) -> Option<AnyView> {
    let blocks: Vec<_> = overview
        .paragraphs
        .iter()
        .map(|gist| gist.point.block)
        .collect();
    let row = |Thread { name, mentions }: &Thread| {
        let mut counts = vec![0; blocks.len()];
        for paragraph in mentions
            .iter()
            .filter_map(|(place, _)| blocks.binary_search(&place.block).ok())
        {
            counts[paragraph] += 1;
        }
        let label = t!(
            check.thread,
            name,
            count = mentions.len(),
            paragraphs = counts.iter().filter(|&&count| count > 0).count()
        );
        let cells = counts
            .into_iter()
            .map(|count: usize| view! { <i data-count=count.min(3) /> });
        let own = StoredValue::new(Some(name.clone()));
        let is_chosen = move || *chosen.read() == *own.read_value();
        view! {
            <button
                aria-label=label
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| chosen.set(own.get_value().filter(|_| !untrack(is_chosen)))
            >
                <b>{name.clone()}</b>
                <span>{cells.collect_view()}</span>
            </button>
        }
    };
    let letters = move || {
        card_state
            .order
            .get()
            .into_iter()
            .map(|card| view! { <i>{card_state.name(card)}</i> })
            .collect_view()
    };
    (!overview.threads.is_empty()).then(|| {
        view! {
            <section class="panel threads" class:dense={blocks.len() > MOST_LETTERED} aria-label=t!(check.threads)>
                <h3>{t!(check.threads)}</h3>
                <p class="quiet">{t!(check.threads_explained)}</p>
                <div aria-hidden="true">
                    <b />
                    <span>{(blocks.len() <= MOST_LETTERED).then_some(letters)}</span>
                </div>
                {overview.threads.iter().map(row).collect_view()}
            </section>
        }
        .into_any()
    })
}
