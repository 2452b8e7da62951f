//! The answer to an exam question: which, how sure, and whether the paper's key agrees.

use leptos::prelude::*;
use unshuffle_text::{Key, Offer};

use super::Arranger;
use crate::{
    components::understood::key_in_words,
    words::{Named, chance, t},
};

/// `(b) BDAC` or `Gap 2`.
pub fn name_of(arranger: Arranger, offer: &Offer) -> String {
    match &offer.label {
        Some(number) if arranger.is_insertion() => t!(paper.gap, number),
        _ => offer.to_string(),
    }
}

/// What the model says.
struct Reply {
    headline: String,
    detail: String,
    /// As a key would have it.
    key: Key,
}

impl Reply {
    fn of(arranger: Arranger) -> Option<Self> {
        let found = arranger.arrangement.get()?;
        let best = found.best().to_vec();
        let model = arranger.model().label();
        let order = match &*arranger.question.read() {
            Some(question) => question.spell(&best),
            None => arranger.card_state.spell(&best, " "),
        };
        let sureness = |share| match found.calibrated {
            true => t!(order.sure_of_it, model, chance = chance(share)),
            false => t!(order.first_guess, model),
        };
        let chosen = arranger
            .standings()?
            .into_iter()
            .find_map(|(offer, share)| Some((offer, share?)));
        let is_offered = arranger.is_insertion() || found.is_offered(&arranger.offers.read());
        Some(match chosen {
            None => Self {
                headline: order,
                detail: sureness(found.ranking.orders[0].1),
                key: Key::Order(best),
            },
            Some((offer, share)) if offer.is_refusal() => Self {
                headline: offer.to_string(),
                detail: format!("{} {}", t!(order.own_order, order), sureness(share)),
                key: Key::NoneOfThese,
            },
            Some((offer, share)) if is_offered => Self {
                headline: name_of(arranger, &offer),
                detail: sureness(share),
                key: Key::Order(offer.order?),
            },
            Some((offer, _)) => Self {
                headline: t!(order.none_of_the_offers).to_owned(),
                detail: format!(
                    "{} {}",
                    t!(order.own_order, order),
                    t!(order.prefers, offer)
                ),
                key: Key::Order(offer.order?),
            },
        })
    }
}

/// Nothing for loose fragments, which have neither labels nor offers.
pub fn panel(arranger: Arranger) -> AnyView {
    let has_labels = arranger
        .sheet
        .read_value()
        .cards
        .iter()
        .any(|card| card.label.is_some());
    let view = move || {
        let is_question = has_labels || !arranger.offers.read().is_empty();
        let reply = Reply::of(arranger).filter(|_| is_question && arranger.gate.is_open())?;
        let on_the_key = arranger.question.get().and_then(|question| {
            let own = question.key.as_ref()?;
            let agrees = *own == reply.key
                || question
                    .offer_for(own)
                    .is_some_and(|it| question.offer_for(&reply.key) == Some(it));
            Some(match key_in_words(&question) {
                None => t!(order.key_is_unclear).to_owned(),
                Some(key) if agrees => t!(order.key_agrees, key),
                Some(key) => t!(order.key_differs, key),
            })
        });
        Some(view! {
            <h2>{reply.headline}</h2>
            <p>{reply.detail}</p>
            {on_the_key.map(|words| view! { <p class="key">{words}</p> })}
        })
    };
    view! { <div class="answer" role="status" aria-label=t!(order.answer)>{view}</div> }.into_any()
}
