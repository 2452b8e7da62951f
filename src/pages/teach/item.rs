//! One text of the set.

use leptos::prelude::*;

use super::{accepted, fairness, handle::ItemHandle, notes};
use crate::{
    components::{choice::Switch, disclosure::Disclosure, intake::CardEditor, messages::refusal},
    words::t,
};

pub fn panel(handle: ItemHandle) -> AnyView {
    let ItemHandle {
        desk, index, item, ..
    } = handle;
    let sheet = Memo::new(move |_| item.read().lettered());
    let raise = move |_| {
        let index = index.get_untracked();
        desk.change(|plan| plan.items.swap(index - 1, index));
    };
    let rename = move |event| {
        handle.retype(|item| {
            item.sheet.title = Some(event_target_value(&event)).filter(|title| !title.is_empty())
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
                        prop:value=move || item.read().sheet.title.clone().unwrap_or_default()
                        on:input=rename
                    />
                </label>
                <div class="tools">
                    <button hidden=move || index.get() == 0 on:click=raise>{t!(teach.move_up)}</button>
                    <button on:click=move |_| handle.remove()>{t!(common.remove)}</button>
                </div>
            </header>
            <Disclosure summary=Signal::derive(move || t!(teach.edit_cards, count = sheet.read().cards.len()))>
                <p class="quiet">{t!(teach.letters_explained)}</p>
                <CardEditor sheet on_edit=Callback::new(move |sheet| handle.edit(&sheet)) />
            </Disclosure>
            {notes::fields(handle)}
            <Switch
                label=t!(teach.first_is_given)
                on=Signal::derive(move || item.read().first_is_given)
                on_change=move |on| handle.change(|item| item.first_is_given = on)
            />
            {accepted::form(handle)}
            {handle.remark()}
            {move || handle.exercise.get().err().map(refusal)}
            {fairness::check(handle)}
        </section>
    }
    .into_any()
}
