//! A warning where the Deep Reader is sure of a second right order.

use leptos::prelude::*;
use unshuffle_classroom::fairness::{can_judge, warning};
use unshuffle_engine::{Constraints, ModelId, ModelInput, Wanted};

use super::handle::{TextHandle, passage};
use crate::{
    components::job_status::{JobFailure, JobStatus},
    services::job::Job,
    words::{Named, t},
};

const JUDGE: ModelId = ModelId::Deep;

pub fn check(handle: TextHandle) -> AnyView {
    let text = handle.text;
    let is_judged = Memo::new(move |_| {
        handle
            .exercise
            .read()
            .as_ref()
            .is_ok_and(|it| it.form.is_none())
            && can_judge(&text.read().sheet.texts())
    });
    let job = Job::unasked(JUDGE, move || {
        let text = is_judged.get().then(|| text.get())?;
        let constraints = Constraints {
            pins: Vec::from_iter(text.first_is_given.then_some((0, 0))),
            ties: Vec::new(),
        };
        Some(ModelInput::of(&text.sheet).ask(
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
        Some(text.with(|text| warning(&text.sheet.texts(), &text.accepted, &ranking.orders)))
    });
    let verdict = move || match finding.get() {
        None => view! {
            <p class="quiet">
                {t!(teach.fairness_pending)} <JobStatus job name=JUDGE.label() />
            </p>
        }
        .into_any(),
        Some(None) => view! {
            <p class="quiet" role="status">
                {t!(teach.no_warning)}
            </p>
        }
        .into_any(),
        Some(Some(order)) => suggestion(handle, order),
    };
    view! {
        <Show when=move || is_judged.get()>
            <JobFailure jobs=vec![job] />
            {verdict}
        </Show>
    }
    .into_any()
}

fn suggestion(handle: TextHandle, order: Vec<usize>) -> AnyView {
    let text = handle.text.get();
    // Merging two cards that the rival parts rules it out.
    let first = (0..order.len() - 1)
        .find(|&card| !order.array_windows().any(|join| *join == [card, card + 1]))
        .unwrap_or(0);
    let names = text.names();
    let mut merged = text.lettered();
    merged.merge(first);
    let words = t!(teach.unfair, order = text.spell(&order));
    let reading = passage(&text, &order);
    view! {
        <div class="suggestion" role="group" aria-label=t!(teach.fairness_check)>
            <div>
                <p>{words}</p>
                <details>
                    <summary>{t!(teach.read_it_and_judge)}</summary>
                    {reading}
                </details>
            </div>
            <button on:click=move |_| {
                _ = handle.accept(std::slice::from_ref(&order));
            }>{t!(teach.accept_it_too)}</button>
            <button on:click=move |_| {
                handle.edit(&merged)
            }>{t!(teach.merge, first = names[first], second = names[first + 1])}</button>
        </div>
    }
    .into_any()
}
