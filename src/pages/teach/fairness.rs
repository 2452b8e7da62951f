//! A warning where the Reader finds another order about as good as the original.

use leptos::prelude::*;
use unshuffle_engine::{ModelId, search::Constraints};
use unshuffle_protocol::{Arrangement, Text, Wanted};

use super::{Item, handle::ItemHandle};
use crate::{
    components::job_status::{JobFailure, JobStatus},
    services::job::Job,
    words::t,
};

/// An order is a rival if it has at least this share of the original's probability.
const ABOUT_AS_GOOD: f32 = 0.5;

/// The best order that would be marked wrong, if it is about as good as the original.
fn rival(item: &Item, Arrangement { ranking, offered, .. }: Arrangement) -> Option<Vec<usize>> {
    let original = ranking.orders[0].1 * offered.first()?.exp();
    let reads_the_same = |order: &[usize]| {
        order.iter().zip(&item.sheet.cards).all(|(&card, own)| item.sheet.cards[card].text == own.text)
    };
    let (order, share) =
        ranking.orders.into_iter().find(|(order, _)| !reads_the_same(order) && !item.accepted.contains(order))?;
    (share >= ABOUT_AS_GOOD * original).then_some(order)
}

pub fn check(handle: ItemHandle) -> AnyView {
    let job = Job::unasked(ModelId::Reader, move || {
        let item = Some(handle.item.get()).filter(|item| item.exercise().is_ok())?;
        let constraints =
            Constraints { pins: item.first_is_given.then_some((0, 0)).into_iter().collect(), ties: Vec::new() };
        Some(Text::of(&item.sheet).ask(
            ModelId::Reader,
            Wanted::Arrange { constraints, offered: vec![(0..item.sheet.cards.len()).collect()] },
        ))
    });
    let finding = Memo::new(move |_| {
        job.answer(|answer| answer.try_as_arrangement()?.ok()).map(|found| rival(&handle.item.read(), found))
    });
    let verdict = move || match finding.get() {
        None => view! { <p class="quiet">{t!(teach.fairness_pending)} <JobStatus job name="Reader" /></p> }.into_any(),
        Some(None) => view! { <p class="quiet" role="status">{t!(teach.fair)}</p> }.into_any(),
        Some(Some(order)) => untrack(|| warning(handle, order)),
    };
    view! { <JobFailure jobs=vec![job] /> {verdict} }.into_any()
}

fn warning(handle: ItemHandle, order: Vec<usize>) -> AnyView {
    let sheet = handle.item.get().sheet;
    // Merging two cards that the rival parts rules it out.
    let first =
        (0..order.len() - 1).find(|&card| !order.array_windows().any(|join| *join == [card, card + 1])).unwrap_or(0);
    let (names, mut merged) = (sheet.names(), sheet.clone());
    merged.merge(first);
    let reading = order
        .iter()
        .map(|&card| view! { <p><b>{names[card].clone()}</b> " " {sheet.cards[card].text.clone()}</p> })
        .collect_view();
    view! {
        <div class="suggestion" role="group" aria-label=t!(teach.fairness_check)>
            <div>
                <p>{t!(teach.unfair, order = handle.spell(&order))}</p>
                <details class="original">
                    <summary>{t!(teach.read_it_and_judge)}</summary>
                    <div lang=sheet.language.to_string()>{reading}</div>
                </details>
            </div>
            <button on:click=move |_| handle.accept(&order)>{t!(teach.accept_it_too)}</button>
            <button on:click=move |_| handle.edit(&merged)>
                {t!(teach.merge, first = names[first], second = names[first + 1])}
            </button>
        </div>
    }
    .into_any()
}
