//! The controls that pin a card to a place, and tie two cards together.

use leptos::prelude::*;
use unshuffle_engine::Constraints;

use super::Arranger;
use crate::{
    components::{choice::list_menu, meter::join},
    words::t,
};

pub fn card_foot(arranger: Arranger, card: usize) -> AnyView {
    let Arranger {
        card_state,
        constraints,
        ..
    } = arranger;
    let name = card_state.name(card);
    let is_pinned = move || constraints.read().pin_of(card).is_some();
    let is_tied = move || {
        constraints
            .read()
            .ties
            .iter()
            .any(|(first, _)| *first == card)
    };
    let toggle_pin = move |_| {
        let (pinned, place) = untrack(|| (is_pinned(), card_state.place_of(card)));
        arranger.constrain(&|constraints| {
            if pinned {
                constraints.unpin(card)
            } else {
                constraints.pin(card, place)
            }
        });
    };
    let toggle_tie = move |_| {
        let next = untrack(|| card_state.next_after(card).filter(|_| !is_tied()));
        arranger.constrain(&|constraints| match next {
            Some(next) => constraints.tie(card, next),
            None => constraints.untie(card),
        });
    };
    let strength = Memo::new(move |_| {
        let next = card_state.next_after(card)?;
        let found = arranger.arrangement.read();
        let ranking = &found
            .as_ref()
            .filter(|found| found.calibrated && !is_tied())?
            .ranking;
        ranking.orders[0]
            .0
            .array_windows()
            .position(|pair| *pair == [card, next])
            .map(|gap| ranking.joins[gap])
    });
    view! {
        <div class="tools">
            <button
                aria-label=t!(order.pin_name, name)
                aria-pressed=move || is_pinned().to_string()
                on:click=toggle_pin
            >
                {t!(order.pin)}
            </button>
            <button
                aria-label=t!(order.tie_name, name)
                aria-pressed=move || is_tied().to_string()
                hidden=move || card_state.next_after(card).is_none()
                on:click=toggle_tie
            >
                {t!(order.tie_down)}
            </button>
        </div>
        {move || strength.get().map(|share| join(share, [t!(order.likely), t!(order.doubtful)]))}
    }
    .into_any()
}

/// For places and cards that are not next to each other now.
pub fn panel(arranger: Arranger) -> AnyView {
    let names = arranger.sheet.read_value().names();
    let places = (1..=names.len()).map(|place| place.to_string()).collect();
    let [card, place, first, second] = [0, 0, 0, 1].map(RwSignal::new);
    let pin = move |_| {
        _ = arranger
            .constrain(&|constraints| constraints.pin(card.get_untracked(), place.get_untracked()))
    };
    let tie = move |_| {
        _ = arranger.constrain(&|constraints| {
            constraints.tie(first.get_untracked(), second.get_untracked())
        })
    };
    let release =
        move |_| _ = arranger.constrain(&|constraints| *constraints = Constraints::default());
    view! {
        <section class="panel">
            <h3>{t!(order.what_you_know)}</h3>
            <div class="toolbar tight">
                {list_menu(t!(common.card), names.clone(), card)}
                {list_menu(t!(order.in_place), places, place)}
                <button on:click=pin>{t!(order.pin)}</button>
            </div>
            <div class="toolbar tight">
                {list_menu(t!(order.first), names.clone(), first)}
                {list_menu(t!(order.then), names, second)}
                <button on:click=tie>{t!(order.tie)}</button>
            </div>
            <button
                class="link"
                hidden=move || arranger.constraints.read().is_empty()
                on:click=release
            >
                {t!(order.release_all)}
            </button>
        </section>
    }
    .into_any()
}
