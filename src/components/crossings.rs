//! Orders side by side, with a line for each card. Every crossing is a pair in another order.

use leptos::prelude::*;
use unshuffle_engine::inverse;

use super::card_state::CardState;

const COLUMN_WIDTH: f64 = 100.0;
const ROW_HEIGHT: f64 = 34.0;
const RADIUS: f64 = 14.0;
/// For the headings, which stand above the list's top.
const HEADROOM: f64 = 28.0;

pub fn side_by_side(card_state: CardState, orders: Vec<(&'static str, Vec<usize>)>) -> AnyView {
    let middles = (0..orders[0].1.len())
        .map(|row| (row as f64 + 0.5) * ROW_HEIGHT)
        .collect();
    view! { <Crossings card_state orders middles beside_cards=false /> }.into_any()
}

/// With `beside_cards`, the first order is the list to the left and gets no badges of its own.
#[component]
pub fn Crossings(
    card_state: CardState,
    orders: Vec<(&'static str, Vec<usize>)>,
    middles: Vec<f64>,
    beside_cards: bool,
) -> impl IntoView {
    let inset = if beside_cards {
        0.0
    } else {
        COLUMN_WIDTH / 2.0
    };
    let x = move |column: usize| inset + column as f64 * COLUMN_WIDTH;
    let width = x(orders.len() - 1) + if beside_cards { 2.0 * RADIUS } else { inset };
    let height = middles.last().map_or(0.0, |last| last + RADIUS + 4.0);
    let hidden = usize::from(beside_cards);
    let places: Vec<_> = orders.iter().map(|(_, order)| inverse(order)).collect();
    let spelt =
        |(name, order): &(&str, Vec<usize>)| format!("{name}: {}.", card_state.spell(order, ", "));
    let description = orders.iter().map(spelt).collect::<Vec<_>>().join(" ");

    let threads: Vec<(usize, Vec<(f64, f64)>)> = (0..places[0].len())
        .map(|card| {
            (
                card,
                places
                    .iter()
                    .enumerate()
                    .filter_map(|(column, places)| {
                        Some((x(column), *middles.get(*places.get(card)?)?))
                    })
                    .collect(),
            )
        })
        .collect();
    let line = |&(card, ref stops): &(usize, Vec<(f64, f64)>)| {
        let curve = |&[(x0, y0), (x1, y1)]: &[(f64, f64); 2]| {
            format!(
                "M{x0} {y0}C{bend} {y0} {bend} {y1} {x1} {y1}",
                bend = f64::midpoint(x0, x1)
            )
        };
        let curves: String = stops.array_windows().map(curve).collect();
        view! {
            <path
                class:lit=move || card_state.is_lit(card)
                style=move || card_state.colour(card)
                d=curves
            />
        }
    };
    let badges = |&(card, ref stops): &(usize, Vec<(f64, f64)>)| {
        stops
            .iter()
            .skip(hidden)
            .map(|&at| view! { <Dot card_state card at radius=RADIUS /> })
            .collect_view()
    };
    let heading = |(column, (name, _)): (usize, &(&'static str, _))| {
        view! {
            <text class="heading" x=x(column) y="-12">
                {*name}
            </text>
        }
    };
    view! {
        <svg
            class="crossings"
            role="img"
            aria-label=description
            width=width
            height=height + HEADROOM
            viewBox=format!("0 -{HEADROOM} {width} {}", height + HEADROOM)
        >
            {orders.iter().enumerate().skip(hidden).map(heading).collect_view()}
            {threads.iter().map(line).collect_view()}
            {threads.iter().map(badges).collect_view()}
        </svg>
    }
}

/// A card's lettered point in a drawing.
#[component]
pub fn Dot(card_state: CardState, card: usize, at: (f64, f64), radius: f64) -> impl IntoView {
    view! {
        <g
            class="dot"
            class:lit=move || card_state.is_lit(card)
            style=move || card_state.colour(card)
            transform=format!("translate({:.1} {:.1})", at.0, at.1)
            on:pointerenter=move |_| card_state.lit.set(Some(card))
            on:pointerleave=move |_| card_state.lit.set(None)
        >
            <circle r=radius />
            <text font-size=radius>{card_state.name(card)}</text>
        </g>
    }
}
