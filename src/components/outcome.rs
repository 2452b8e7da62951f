//! How a checked order did, join by join.

use leptos::{html, prelude::*};
use unshuffle_classroom::puzzle::Puzzle;
use unshuffle_engine::ModelInput;
use unshuffle_text::letter;

use super::{card_state::CardState, explained::Explained};
use crate::words::t;

/// For the foot of a card: whether the next card is the one that follows it, once that may be shown.
pub fn seam(card_state: CardState, card: usize) -> AnyView {
    let seam = move || {
        let places = card_state.true_places.get()?;
        let is_right = places.get(card)? + 1 == *places.get(card_state.next_after(card)?)?;
        let (class, words) = if is_right {
            ("seam right", t!(cards.right_join))
        } else {
            ("seam wrong", t!(cards.wrong_join))
        };
        Some(view! { <span class=class>{words}</span> })
    };
    seam.into_any()
}

/// The result, in a panel whose look says how good it is.
pub fn verdict(marks: &[bool], headline: String, more: AnyView) -> AnyView {
    let class = match marks.iter().filter(|&&is_right| is_right).count() {
        right if right == marks.len() => "verdict right",
        right if 2 * right < marks.len() => "verdict wrong",
        _ => "verdict",
    };
    let tick = |&is_right: &bool| view! { <i class=if is_right { "right" } else { "wrong" } /> };
    view! {
        <div class=class>
            {headline_in_focus(headline)}
            <div class="ticks" aria-hidden="true">
                {marks.iter().map(tick).collect_view()}
            </div>
            {more}
        </div>
    }
    .into_any()
}

/// A result's heading takes the focus, since the Check button has gone.
pub fn headline_in_focus(headline: String) -> AnyView {
    let heading = NodeRef::<html::H2>::new();
    // An embed that opens with a result must not pull its host's page to it.
    heading.on_load(|heading| _ = (document().has_focus() == Ok(true)).then(|| heading.focus()));
    view! {
        <h2 tabindex="-1" node_ref=heading>
            {headline}
        </h2>
    }
    .into_any()
}

pub fn true_text(puzzle: &Puzzle) -> ModelInput {
    ModelInput {
        fragments: puzzle.fragments().to_vec(),
        language: puzzle.document().language,
        domain: None,
    }
}

pub fn explanation(puzzle: &Puzzle, order: &[usize]) -> AnyView {
    let names = puzzle
        .solution_like(order)
        .into_iter()
        .map(letter)
        .collect();
    view! { <Explained text=true_text(puzzle) names attempt=puzzle.true_places(order) /> }
        .into_any()
}
