//! The answers of a multiple-choice question, ranked.

use leptos::prelude::*;

use super::{Arranger, order_row};
use crate::{components::messages::notice, words::t};

#[component]
pub fn Offers(arranger: Arranger) -> impl IntoView {
    let work = arranger.history.present;
    let ranked = move || {
        let scores = arranger.offered_scores().filter(|scores| !scores.is_empty())?;
        let mut ranked: Vec<_> = arranger.offers.get().into_iter().flatten().zip(scores).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let top = ranked.first()?.1;
        let total: f32 = ranked.iter().map(|(_, score)| (score - top).exp()).sum();
        let calibrated = arranger.model().is_network();
        let rows = ranked
            .into_iter()
            .map(|(order, score)| order_row(arranger, order, calibrated.then(|| (score - top).exp() / total)));
        Some(view! { <ol class="orders" aria-label=t!(order.ranked_answers)>{rows.collect_view()}</ol> })
    };
    let unread = move || {
        let (words, names) =
            (arranger.offers.get().into_iter().find_map(Result::err)?, arranger.sheet.read_value().names().join(" "));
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
