//! A warning where the Deep Reader is sure of a second right order.

use leptos::prelude::*;
use unshuffle_classroom::fairness::{can_judge, warning};
use unshuffle_engine::{ModelId, search::Constraints};
use unshuffle_protocol::{Text, Wanted};

use super::handle::{ItemHandle, passage};
use crate::{
    components::job_status::{JobFailure, JobStatus},
    services::job::Job,
    words::{Named, t},
};

const JUDGE: ModelId = ModelId::Deep;

pub fn check(handle: ItemHandle) -> AnyView {
    let item = handle.item;
    let is_judged =
        Memo::new(move |_| handle.exercise.read().is_ok() && can_judge(&item.read().sheet.texts()));
    let job = Job::unasked(JUDGE, move || {
        let item = is_judged.get().then(|| item.get())?;
        let constraints = Constraints {
            pins: Vec::from_iter(item.first_is_given.then_some((0, 0))),
            ties: Vec::new(),
        };
        Some(Text::of(&item.sheet).ask(
            JUDGE,
            Wanted::Arrange {
                constraints,
                offered: Vec::new(),
            },
        ))
    });
    let finding = Memo::new(move |_| {
        let ranking = job
            .answer(|answer| answer.try_as_arrangement()?.ok())?
            .ranking;
        Some(item.with(|item| warning(&item.sheet.texts(), &item.accepted, &ranking.orders)))
    });
    let verdict = move || {
        match finding.get() {
        None => {
            view! { <p class="quiet">{t!(teach.fairness_pending)} <JobStatus job name=JUDGE.label() /></p> }.into_any()
        }
        Some(None) => view! { <p class="quiet" role="status">{t!(teach.no_warning)}</p> }.into_any(),
        Some(Some(order)) => suggestion(handle, order),
    }
    };
    view! { <Show when=move || is_judged.get()><JobFailure jobs=vec![job] /> {verdict}</Show> }
        .into_any()
}

fn suggestion(handle: ItemHandle, order: Vec<usize>) -> AnyView {
    let item = handle.item.get();
    // Merging two cards that the rival parts rules it out.
    let first = (0..order.len() - 1)
        .find(|&card| !order.array_windows().any(|join| *join == [card, card + 1]))
        .unwrap_or(0);
    let (names, mut merged) = (item.names(), item.lettered());
    merged.merge(first);
    let (words, reading) = (
        t!(teach.unfair, order = item.spell(&order)),
        passage(&item, &order),
    );
    view! {
        <div class="suggestion" role="group" aria-label=t!(teach.fairness_check)>
            <div>
                <p>{words}</p>
                <details><summary>{t!(teach.read_it_and_judge)}</summary> {reading}</details>
            </div>
            <button on:click=move |_| _ = handle.accept(std::slice::from_ref(&order))>{t!(teach.accept_it_too)}</button>
            <button on:click=move |_| handle.edit(&merged)>
                {t!(teach.merge, first = names[first], second = names[first + 1])}
            </button>
        </div>
    }
    .into_any()
}
