//! The verdict and the table after Check.

use std::cmp::Ordering::{Equal, Greater, Less};

use leptos::{html, prelude::*};
use unshuffle_engine::{ModelId, VariantArray, metrics::Grade, puzzle::letter};
use unshuffle_web::Ordering;

use super::{Game, compared_orders};
use crate::components::{crossings::Crossings, job_status::JobStatus, percent, scale::place_style};

const ROW_HEIGHT: f64 = 34.0;

fn verdict(yours: Grade, rival: Option<(ModelId, Grade)>) -> String {
    let Some((model, theirs)) = rival else {
        return if yours.is_perfect() {
            "Perfect!".into()
        } else {
            format!("{} of {} pairs in order.", yours.pairs_in_order, yours.pairs())
        };
    };
    let name = model.name();
    let margin = match yours.pairs_in_order.abs_diff(theirs.pairs_in_order) {
        1 => "one pair".into(),
        pairs => format!("{pairs} pairs"),
    };
    match (yours.pairs_in_order.cmp(&theirs.pairs_in_order), yours.is_perfect()) {
        (Equal, true) => format!("Perfect, and so is {name}."),
        (_, true) => format!("Perfect! You beat {name}."),
        (Greater, _) => format!("You beat {name} by {margin}."),
        (Equal, _) => format!("A draw with {name}."),
        (Less, _) => format!("{name} wins by {margin}."),
    }
}

fn how_sure(model: ModelId, Ordering { order, confidence }: Ordering) -> Option<String> {
    let confidence = confidence?;
    let (weakest, &chance) = confidence.joins.iter().enumerate().min_by(|a, b| a.1.total_cmp(b.1))?;
    let chance_of = |share: f32| if share < 0.01 { "under 1%".into() } else { percent(share.min(0.99)) };
    let (from, to) = (letter(order[weakest]), letter(order[weakest + 1]));
    Some(format!(
        "{} was {} sure of its whole order. Its weakest join was {from} to {to} ({}).",
        model.name(),
        chance_of(confidence.order),
        chance_of(chance)
    ))
}

#[component]
pub fn Scores(game: Game) -> impl IntoView {
    let Game { puzzle, deck, rivals, .. } = game;
    let playing = Memo::new(move |_| rivals.playing());
    let grade = move |order: &[usize]| puzzle.read().grade(order);
    let headline = move || {
        verdict(grade(&deck.order.read()), playing.get().map(|(model, ordering)| (model, grade(&ordering.order))))
    };
    // The Check button has gone, so the focus moves on to the result, which also scrolls it into view.
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| drop(heading.focus()));

    let crossings = move || {
        let middles = (0..puzzle.read().card_count()).map(|row| (row as f64 + 0.5) * ROW_HEIGHT).collect();
        compared_orders(game).map(|orders| view! { <Crossings deck orders middles beside_cards=false /> })
    };
    let model_row = move |&model: &ModelId| {
        let order = Memo::new(move |_| rivals.ordering(model).map(|ordering| ordering.order));
        view! {
            <tr class:playing=move || playing.read().as_ref().is_some_and(|(playing, _)| *playing == model)>
                <th scope="row"><button class="plain" title=model.idea() on:click=move |_| rivals.choose(model)>{model.name()}</button></th>
                {move || match order.get() {
                    Some(order) => view! { <Marks game order /> }.into_any(),
                    None => view! { <td colspan="3"><JobStatus job=rivals.job(model) name=model.name() /></td> }.into_any(),
                }}
            </tr>
        }
    };
    view! {
        <section class="panel scores">
            <h2 tabindex="-1" node_ref=heading>{headline}</h2>
            <div class="narrow-only">{crossings}</div>
            <table aria-label="Scores">
                <thead>
                    <tr><th scope="col"><span class="unseen">"Player"</span></th><th scope="col">"Order"</th><th scope="col">"In place"</th><th scope="col">"Pairs in order"</th></tr>
                </thead>
                <tbody>
                    <tr class="playing"><th scope="row">"You"</th>{move || view! { <Marks game order=deck.order.get() /> }}</tr>
                    {ModelId::VARIANTS.iter().map(model_row).collect_view()}
                </tbody>
            </table>
            {move || playing.get().and_then(|(model, ordering)| how_sure(model, ordering)).map(|words| view! { <p class="quiet">{words}</p> })}
            <details>
                <summary>"What the scores mean"</summary>
                <p>"A pair is in order if its earlier card stands anywhere above its later one. A text can have several good orders, and only the author’s counts here."</p>
                <p>{move || {
                    let yours = grade(&deck.order.read());
                    format!("Your accuracy is {:.2}, and your Kendall’s τ is {:.2}. Douglass and Tran’s τ is the share of pairs in order: {:.2}.", yours.accuracy(), yours.kendall_tau(), yours.share_of_pairs())
                }}</p>
            </details>
        </section>
    }
}

/// One player's cells.
#[component]
fn Marks(game: Game, order: Vec<usize>) -> impl IntoView {
    let puzzle = game.puzzle.get_untracked();
    let grade = puzzle.grade(&order);
    let lettered = order.len() <= 8;
    let chip = |(&card, place): (&usize, usize)| view! { <i style=place_style(place, order.len())>{lettered.then(|| letter(card))}</i> };
    let spelt = order.iter().map(|&card| letter(card)).collect::<Vec<_>>().join(", ");
    view! {
        <td><span class="strip" class:dense=!lettered role="img" aria-label=spelt.clone() title=spelt.clone()>{order.iter().zip(puzzle.true_places(&order)).map(chip).collect_view()}</span></td>
        <td>{format!("{} of {}", grade.in_place, grade.cards)}</td>
        <td>{format!("{} of {}", grade.pairs_in_order, grade.pairs())}</td>
    }
}
