//! One text of the set.

use leptos::prelude::*;

use super::{accepted, fairness, forms, handle::TextHandle, notes};
use crate::{
    components::{choice::Switch, disclosure::Disclosure, intake::CardEditor, messages::refusal},
    services::fresh_seed,
    words::{out_of, t},
};

pub fn panel(handle: TextHandle) -> AnyView {
    let TextHandle {
        desk, index, text, ..
    } = handle;
    let sheet = Memo::new(move |_| text.read().lettered());
    let raise = move |_| {
        let index = index.get_untracked();
        desk.change(|saved| saved.texts.swap(index - 1, index));
    };
    let rename = move |event| {
        handle.retype(|text| {
            text.sheet.title = Some(event_target_value(&event)).filter(|title| !title.is_empty())
        });
    };
    view! {
        <section class="panel item" aria-label=move || handle.title()>
            <header>
                <h2 class="unseen">{move || handle.title()}</h2>
                <label class="name">
                    <span aria-hidden="true">{move || format!("{}.", index.get() + 1)}</span>
                    <input
                        type="text"
                        aria-label=move || t!(teach.name_of_text, number = index.get() + 1)
                        placeholder=t!(common.text)
                        prop:value=move || text.read().sheet.title.clone().unwrap_or_default()
                        on:input=rename
                    />
                </label>
                <div class="tools">
                    <button hidden=move || index.get() == 0 on:click=raise>
                        {t!(teach.move_up)}
                    </button>
                    <button on:click=move |_| handle.remove()>{t!(common.remove)}</button>
                </div>
            </header>
            <Disclosure summary=Signal::derive(move || {
                t!(teach.edit_cards, count = sheet.read().cards.len())
            })>
                <p class="quiet">{t!(teach.letters_explained)}</p>
                <CardEditor sheet on_edit=Callback::new(move |sheet| handle.edit(&sheet)) />
            </Disclosure>
            {notes::fields(handle)}
            {forms::picker(handle)}
            <Show when=move || text.read().form().is_none()>
                <Switch
                    label=t!(teach.first_is_given)
                    on=Signal::derive(move || text.read().first_is_given)
                    on_change=move |on| handle.change(|text| text.first_is_given = on)
                />
                {accepted::form(handle)}
                {deal(handle)}
            </Show>
            {handle.remark()}
            {move || handle.exercise.get().err().map(refusal)}
            {fairness::check(handle)}
        </section>
    }
    .into_any()
}

/// What the deal earns without a move, and the way to another. Two cards have only one.
fn deal(handle: TextHandle) -> AnyView {
    let grading = Memo::new(move |_| handle.desk.saved.read().grading);
    let earnings = Memo::new(move |_| {
        let exercise = handle.exercise.get().ok()?;
        let mark = exercise.mark(&exercise.untouched(), grading.get());
        let points = out_of(mark.points, mark.of);
        (exercise.puzzle.card_count() > 2).then(|| t!(teach.untouched_earns, points))
    });
    let deal_again = move |_| {
        let before = handle.text.get_untracked();
        handle.change(|text| text.deal_again(grading.get_untracked(), fresh_seed()));
        let words = if *handle.text.read_untracked() == before {
            t!(teach.no_other_deal)
        } else {
            t!(teach.dealt_again)
        };
        handle.say(Ok(words.to_owned()));
    };
    view! {
        <p class="quiet deal" hidden=move || earnings.read().is_none()>
            {earnings}
            " "
            <button class="link repeats" on:click=deal_again>
                {t!(teach.deal_again)}
            </button>
        </p>
    }
    .into_any()
}
