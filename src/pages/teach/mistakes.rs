//! What the class got wrong in one text. It names nobody.

use leptos::prelude::*;
use unshuffle_classroom::{
    class::{Class, Mistakes},
    set::Join,
};

use super::{
    accepted,
    handle::{TextHandle, passage},
};
use crate::{
    components::{disclosure::Disclosure, meter::meter},
    pages::set::explanation,
    words::{out_of, percent, t},
};

const JOINS_SHOWN: usize = 3;

pub fn panel(handle: TextHandle, class: Memo<Class>) -> AnyView {
    let mistakes = Memo::new(move |_| {
        let index = handle.index.get();
        class.read().texts.get(index).cloned()
    });
    let cues = handle.cue_sentences();
    let missed = move |[earlier, later]: Join, count: usize, answers: usize| {
        let text = handle.text.get();
        let names = text.names();
        // Cues and notes are about the original, and the join may be an accepted order's.
        let is_original = earlier + 1 == later;
        let note = text.notes.get(&later).cloned();
        Some(view! {
            <li>
                <p class="misses">
                    <b>
                        {t!(cues.follows, name = names.get(later)?, earlier = names.get(earlier)?)}
                    </b>
                    {meter(count as f32 / answers as f32)}
                    {t!(class.missed_by, count = out_of(count, answers))}
                </p>
                {passage(&text, &[earlier, later])}
                <p class="cue" hidden=!is_original>
                    {move || cues(later)}
                    " "
                    <i>{note}</i>
                </p>
            </li>
        })
    };
    let body = move || {
        let Mistakes {
            answers,
            missed: joins,
            commonest_wrong,
            ..
        } = mistakes.get()?;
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
            .map(|&(join, count)| missed(join, count, answers))
            .collect();
        let joins = view! { <ul aria-label=t!(class.most_missed)>{joins}</ul> };
        Some(
            view! {
                {joins}
                {wrong_order(handle, &order, out_of(count, answers))}
            }
            .into_any(),
        )
    };
    let whole_text = move || {
        let exercise = handle.exercise.get().ok()?;
        Some(explanation(&exercise, &exercise.keys()[0], None))
    };
    let has_accepted = move || !handle.text.read().accepted_now().is_empty();
    view! {
        <section class="panel finding" aria-label=move || handle.title()>
            <header>
                <h3>{move || handle.title()}</h3>
                <b>{move || mistakes.get().and_then(|mistakes| mistakes.mean).map(percent)}</b>
            </header>
            {body}
            <div class="field" hidden=move || !has_accepted()>
                <span>{t!(teach.also_right)}</span>
                {accepted::chips(handle)}
            </div>
            {handle.remark()}
            <Disclosure summary=t!(class.the_whole_text).to_owned()>{whole_text}</Disclosure>
        </section>
    }
    .into_any()
}

fn wrong_order(handle: TextHandle, order: &[usize], count: String) -> Option<AnyView> {
    let text = handle.text.get();
    let exercise = handle.exercise.get().ok()?;
    // The marks lag behind an edit for a moment.
    let order =
        (order.len() == exercise.puzzle.card_count()).then(|| exercise.fragments_of(order))?;
    let spelt = text.spell(&order);
    let reading = passage(&text, &order);
    let view = view! {
        <div class="suggestion">
            <div>
                <p>{t!(class.commonest_wrong, spelt, count)}</p>
                <details>
                    <summary>{t!(teach.read_it_and_judge)}</summary>
                    {reading}
                </details>
            </div>
            <button hidden=exercise.form.is_some() on:click=move |_| {
                _ = handle.accept(std::slice::from_ref(&order));
            }>{t!(class.accept_order, spelt)}</button>
        </div>
    };
    Some(view.into_any())
}
