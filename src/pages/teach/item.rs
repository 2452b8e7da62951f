//! One text of the set.

use leptos::prelude::*;
use unshuffle_engine::text::{Sheet, offered_orders};

use super::{Item, Plan, fairness};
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

#[derive(Clone, Copy)]
pub struct Entry {
    history: History<Plan>,
    pub item: Memo<Item>,
}

impl Entry {
    pub fn change(self, change: &dyn Fn(&mut Item)) {
        let seed = self.item.read_untracked().seed;
        self.history.change(|plan| plan.items.iter_mut().filter(|item| item.seed == seed).for_each(change));
    }

    /// Accepted orders lose their meaning when cards come or go.
    pub fn edit(self, sheet: &Sheet) {
        self.change(&|item| {
            item.accepted.retain(|order| order.len() == sheet.cards.len());
            item.sheet = sheet.clone();
        });
    }

    pub fn accept(self, order: &[usize]) {
        self.change(&|item| {
            item.accepted.retain(|other| other != order);
            item.accepted.push(order.to_vec());
        });
    }

    pub fn spell(self, order: &[usize]) -> String {
        let names = self.item.read().sheet.names();
        order.iter().filter_map(|&card| names.get(card).map(String::as_str)).collect::<Vec<_>>().join(" ")
    }
}

#[component]
pub fn ItemPanel(history: History<Plan>, seed: u32) -> impl IntoView {
    let number =
        Memo::new(move |_| history.present.read().items.iter().take_while(|item| item.seed != seed).count() + 1);
    let item = Memo::new(move |last: Option<&Item>| {
        history.present.read().items.get(number.get() - 1).or(last).cloned().unwrap_or_default()
    });
    let (entry, sheet) = (Entry { history, item }, Memo::new(move |_| item.read().sheet.clone()));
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
                <CardEditor sheet on_edit=Callback::new(move |sheet| entry.edit(&sheet)) />
            </Disclosure>
            <Switch label=t!(teach.first_is_given) on=Signal::derive(move || item.read().first_is_given) on_change=move |on| entry.change(&|item| item.first_is_given = on) />
            {accepted_orders(entry)}
            {move || item.read().exercise().err().map(refusal)}
            {fairness::check(entry)}
        </section>
    }
}

fn accepted_orders(entry: Entry) -> AnyView {
    let (typed, is_wrong) = (RwSignal::new(String::new()), RwSignal::new(false));
    let add = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let item = entry.item.get_untracked();
        let orders: Result<Vec<_>, _> =
            offered_orders(&typed.read_untracked(), &item.sheet.names()).into_iter().collect();
        let orders = orders.ok().filter(|orders| orders.iter().all(|order| !item.first_is_given || order[0] == 0));
        is_wrong.set(orders.is_none());
        if let Some(orders) = orders {
            orders.iter().for_each(|order| entry.accept(order));
            typed.set(String::new());
        }
    };
    let chip = move |order: Vec<usize>| {
        let spelt = entry.spell(&order);
        view! { <button type="button" aria-label=t!(teach.stop_accepting, spelt) on:click=move |_| entry.change(&|item| item.accepted.retain(|other| *other != order))>{spelt.clone()} " ✕"</button> }
    };
    let complaint = move || {
        let names = entry.item.read().sheet.names().join(" ");
        is_wrong.get().then(|| {
            alert(t!(teach.not_an_order, names))
        })
    };
    view! {
        <form class="toolbar tight" on:submit=add>
            <label class="field"><span>{t!(teach.also_right)}</span><input type="text" size="10" placeholder="A C B D" bind:value=typed /></label>
            <button>{t!(teach.accept)}</button>
            <span class="tools">{move || entry.item.get().accepted.into_iter().map(chip).collect_view()}</span>
        </form>
        {complaint}
    }
    .into_any()
}
