//! One text of the set.

use leptos::prelude::*;
use unshuffle_engine::text::offered_orders;

use super::{Item, Plan, fairness, handle::ItemHandle};
use crate::{
    components::{
        choice::Switch,
        disclosure::Disclosure,
        intake::CardEditor,
        messages::{alert, refusal},
    },
    services::history::History,
    words::t,
};

#[component]
pub fn ItemPanel(history: History<Plan>, seed: u32) -> impl IntoView {
    let number =
        Memo::new(move |_| history.present.read().items.iter().take_while(|item| item.seed != seed).count() + 1);
    let item = Memo::new(move |last: Option<&Item>| {
        history.present.read().items.get(number.get() - 1).or(last).cloned().unwrap_or_default()
    });
    let (handle, sheet) = (ItemHandle { history, item }, Memo::new(move |_| item.read().sheet.clone()));
    let title = move || format!("{}. {}", number.get(), sheet.read().title.as_deref().unwrap_or(t!(common.text)));
    let raise = move |_| history.change(|plan| plan.items.swap(number.get_untracked() - 2, number.get_untracked() - 1));
    let remove = move |_| history.change(|plan| plan.items.retain(|item| item.seed != seed));
    view! {
        <section class="panel item" aria-label=title>
            <header>
                <h2>{title}</h2>
                <div class="tools">
                    <button hidden=move || number.get() == 1 on:click=raise>{t!(teach.move_up)}</button>
                    <button on:click=remove>{t!(common.remove)}</button>
                </div>
            </header>
            <Disclosure summary=Signal::derive(move || t!(teach.edit_cards, count = sheet.read().cards.len()))>
                <CardEditor sheet on_edit=Callback::new(move |sheet| handle.edit(&sheet)) />
            </Disclosure>
            <Switch
                label=t!(teach.first_is_given)
                on=Signal::derive(move || item.read().first_is_given)
                on_change=move |on| handle.change(&|item| item.first_is_given = on)
            />
            {accepted_orders(handle)}
            {move || item.read().exercise().err().map(refusal)}
            {fairness::check(handle)}
        </section>
    }
}

fn accepted_orders(handle: ItemHandle) -> AnyView {
    let (typed, is_wrong) = (RwSignal::new(String::new()), RwSignal::new(false));
    let add = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let item = handle.item.get_untracked();
        let orders: Result<Vec<_>, _> =
            offered_orders(&typed.read_untracked(), &item.sheet.names()).into_iter().collect();
        let orders = orders.ok().filter(|orders| orders.iter().all(|order| !item.first_is_given || order[0] == 0));
        is_wrong.set(orders.is_none());
        if let Some(orders) = orders {
            orders.iter().for_each(|order| handle.accept(order));
            typed.set(String::new());
        }
    };
    let chip = move |order: Vec<usize>| {
        let spelt = handle.spell(&order);
        view! {
            <button
                type="button"
                aria-label=t!(teach.stop_accepting, spelt)
                on:click=move |_| handle.change(&|item| item.accepted.retain(|other| *other != order))
            >
                {spelt.clone()}
                " ✕"
            </button>
        }
    };
    let complaint = move || {
        let names = handle.item.read().sheet.names().join(" ");
        is_wrong.get().then(|| alert(t!(teach.not_an_order, names)))
    };
    view! {
        <form class="toolbar tight" on:submit=add>
            <label class="field">
                <span>{t!(teach.also_right)}</span>
                <input type="text" size="10" placeholder="A C B D" bind:value=typed />
            </label>
            <button>{t!(teach.accept)}</button>
            <span class="tools">{move || handle.item.get().accepted.into_iter().map(chip).collect_view()}</span>
        </form>
        {complaint}
    }
    .into_any()
}
