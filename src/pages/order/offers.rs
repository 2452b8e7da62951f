//! The answers of a multiple-choice question, ranked.

use leptos::prelude::*;
use unshuffle_text::Offer;

use super::{Arranger, answer::name_of, order_row};
use crate::{components::messages::notice, words::t};

#[component]
pub fn Offers(arranger: Arranger) -> impl IntoView {
    let work = arranger.history.present;
    let ranked = move || {
        let standings = arranger
            .standings()
            .filter(|all| all.iter().any(|(offer, _)| offer.order.is_some()))?;
        let found = arranger.arrangement.get()?;
        // Shares among offers that are all unlikely would look surer than the model is.
        let offers = arranger.offers.read();
        let has_its_answer = arranger.is_insertion()
            || found.is_offered(&offers)
            || offers.iter().any(Offer::is_refusal);
        let row = |(offer, share): (Offer, Option<f32>)| {
            let name = name_of(arranger, &offer);
            let shown = share.filter(|_| found.calibrated && has_its_answer);
            match (offer.order, share) {
                (order, Some(_)) => Some(order_row(
                    arranger,
                    name,
                    order.unwrap_or_else(|| found.best().to_vec()),
                    shown,
                )),
                (Some(_), None) => Some(
                    view! { <li class="ruled-out"><s>{name}</s> {t!(order.ruled_out)}</li> }
                        .into_any(),
                ),
                (None, None) => None,
            }
        };
        Some(view! {
            <ol class="orders" aria-label=t!(order.ranked_answers)>
                {standings.into_iter().filter_map(row).collect_view()}
            </ol>
        })
    };
    let unread = move || {
        let words = arranger
            .offers
            .get()
            .into_iter()
            .find(|offer| offer.order.is_none() && !offer.is_refusal())?
            .spelt;
        let names = arranger.sheet.read_value().names().join(" ");
        Some(notice(t!(order.not_an_order, words, names)))
    };
    let label = t!(order.offered_orders);
    view! {
        <section class="panel">
            <h3>{move || if arranger.is_insertion() { t!(order.gaps) } else { label }}</h3>
            {ranked}
            <textarea
                class="small"
                rows="2"
                hidden=move || arranger.is_insertion()
                aria-label=label
                placeholder=t!(order.offers_placeholder)
                prop:value=move || work.read().offers.clone()
                on:input=move |event| work.write().offers = event_target_value(&event)
            />
            {unread}
        </section>
    }
}
