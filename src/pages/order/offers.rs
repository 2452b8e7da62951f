//! The answers of a multiple-choice question, ranked.

use leptos::prelude::*;
use unshuffle_engine::{Standing, rank_offers};

use super::{Arranger, order_row};
use crate::{components::messages::notice, words::t};

#[component]
pub fn Offers(arranger: Arranger) -> impl IntoView {
    let work = arranger.history.present;
    let ranked = move || {
        let scores = arranger
            .offered_scores()
            .filter(|scores| !scores.is_empty())?;
        let orders: Vec<_> = arranger.offers.get().into_iter().flatten().collect();
        let row = |Standing { offer, share }| {
            let order = orders[offer].clone();
            let is_calibrated = arranger.model().is_network();
            match share {
                Some(share) => order_row(arranger, order, is_calibrated.then_some(share)),
                None => view! {
                    <li class="ruled-out">
                        <s>{arranger.card_state.spell(&order, " ")}</s>
                        {t!(order.ruled_out)}
                    </li>
                }
                .into_any(),
            }
        };
        let rows = rank_offers(&orders, &scores, &arranger.constraints.read())
            .into_iter()
            .map(row)
            .collect_view();
        Some(view! {
            <ol class="orders" aria-label=t!(order.ranked_answers)>
                {rows}
            </ol>
        })
    };
    let unread = move || {
        let words = arranger.offers.get().into_iter().find_map(Result::err)?;
        let names = arranger.sheet.read_value().names().join(" ");
        Some(notice(t!(order.not_an_order, words, names)))
    };
    let label = t!(order.offered_orders);
    view! {
        <section class="panel">
            <h3>{label}</h3>
            {ranked}
            <textarea
                class="small"
                rows="2"
                aria-label=label
                placeholder=t!(order.offers_placeholder)
                prop:value=move || work.read().offers.clone()
                on:input=move |event| work.write().offers = event_target_value(&event)
            />
            {unread}
        </section>
    }
}
