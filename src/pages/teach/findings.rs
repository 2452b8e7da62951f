//! What the class got wrong in one text. It names nobody.

use leptos::prelude::*;
use unshuffle_classroom::class::{Class, Findings};

use super::{
    accepted,
    handle::{ItemHandle, passage},
};
use crate::{
    components::{disclosure::Disclosure, meter::meter},
    pages::set::explanation,
    words::{out_of, percent, t},
};

const JOINS_SHOWN: usize = 3;

pub fn panel(handle: ItemHandle, class: Memo<Class>) -> AnyView {
    let findings = Memo::new(move |_| {
        let index = handle.index.get();
        class.read().texts.get(index).cloned()
    });
    let cues = handle.cue_sentences();
    let missed = move |later: usize, count: usize, answers: usize| {
        let item = handle.item.get();
        let names = item.names();
        Some(view! {
            <li>
                <p class="misses">
                    <b>{t!(cues.follows, name = names.get(later)?, earlier = names[later - 1])}</b>
                    {meter(count as f32 / answers as f32)}
                    {t!(class.missed_by, count = out_of(count, answers))}
                </p>
                {passage(&item, &[later - 1, later])}
                <p class="cue">{move || cues(later)} " " <i>{item.notes.get(&later).cloned()}</i></p>
            </li>
        })
    };
    let body = move || {
        let Findings {
            answers,
            missed: joins,
            commonest_wrong,
            ..
        } = findings.get()?;
        let Some((order, count)) = commonest_wrong else {
            let words = if answers == 0 {
                t!(class.no_answers)
            } else {
                t!(class.all_right)
            };
            return Some(view! { <p class="quiet">{words}</p> }.into_any());
        };
        let joins: Vec<_> = joins
            .iter()
            .take(JOINS_SHOWN)
            .map(|&(later, count)| missed(later, count, answers))
            .collect();
        let joins = view! { <ul aria-label=t!(class.most_missed)>{joins}</ul> };
        Some(view! { {joins} {wrong_order(handle, &order, out_of(count, answers))} }.into_any())
    };
    let has_accepted = move || !handle.item.read().accepted_now().is_empty();
    view! {
        <section class="panel finding" aria-label=move || handle.title()>
            <header>
                <h3>{move || handle.title()}</h3>
                <b>{move || findings.get().and_then(|findings| findings.mean).map(percent)}</b>
            </header>
            {body}
            <div class="field" hidden=move || !has_accepted()>
                <span>{t!(teach.also_right)}</span>
                {accepted::chips(handle)}
            </div>
            {handle.remark()}
            <Disclosure summary=t!(class.the_whole_text).to_owned()>
                {move || handle.exercise.get().ok().map(|exercise| explanation(&exercise, Vec::new()))}
            </Disclosure>
        </section>
    }
    .into_any()
}

fn wrong_order(handle: ItemHandle, order: &[usize], count: String) -> Option<AnyView> {
    let (item, exercise) = (handle.item.get(), handle.exercise.get().ok()?);
    // The marks lag behind an edit for a moment.
    let order =
        (order.len() == exercise.puzzle.card_count()).then(|| exercise.fragments_of(order))?;
    let (spelt, reading) = (item.spell(&order), passage(&item, &order));
    let view = view! {
        <div class="suggestion">
            <div>
                <p>{t!(class.commonest_wrong, spelt, count)}</p>
                <details><summary>{t!(teach.read_it_and_judge)}</summary> {reading}</details>
            </div>
            <button on:click=move |_| _ = handle.accept(std::slice::from_ref(&order))>
                {t!(class.accept_order, spelt)}
            </button>
        </div>
    };
    Some(view.into_any())
}
