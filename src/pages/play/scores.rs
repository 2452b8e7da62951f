//! The table after Check.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_engine::{BestOrder, ModelId};
use unshuffle_text::letter;

use super::{Game, compared_orders};
use crate::{
    components::{crossings::side_by_side, job_status::JobStatus, scale::place_style},
    words::{self, Named, chance, decimal, out_of, t},
};

fn how_sure(model: ModelId, BestOrder { order, confidence }: BestOrder) -> Option<String> {
    let confidence = confidence?;
    let (weakest, &share) = confidence
        .joins
        .iter()
        .enumerate()
        .min_by(|a, b| a.1.total_cmp(b.1))?;
    let from = letter(order[weakest]);
    let to = letter(order[weakest + 1]);
    Some(t!(
        play.confidence,
        model = model.label(),
        chance = chance(confidence.order),
        from,
        to,
        join_chance = chance(share)
    ))
}

#[component]
pub fn Scores(game: Game) -> impl IntoView {
    let Game {
        puzzle,
        card_state,
        rivals,
        ..
    } = game;
    let playing = Memo::new(move |_| rivals.playing());
    let grade = move |order: &[usize]| puzzle.read().grade(order);
    // On a phone, only the visitor and the opponent show at first.
    let is_unfolded = RwSignal::new(false);
    let crossings = move || compared_orders(game).map(|orders| side_by_side(card_state, orders));
    let model_row = move |&model: &ModelId| {
        let order = Memo::new(move |_| rivals.ordering(model).map(|ordering| ordering.order));
        view! {
            <tr class:playing=move || {
                playing.read().as_ref().is_some_and(|(playing, _)| *playing == model)
            }>
                <th scope="row">
                    <button
                        class="plain"
                        title=words::idea(model)
                        on:click=move |_| rivals.choose(model)
                    >
                        {model.label()}
                    </button>
                </th>
                {move || match order.get() {
                    Some(order) => view! { <Marks game order /> }.into_any(),
                    None => {
                        view! {
                            <td colspan="3">
                                <JobStatus job=rivals.job(model) name=model.label() />
                            </td>
                        }
                            .into_any()
                    }
                }}
            </tr>
        }
    };
    view! {
        <section class="panel scores" class:unfolded=is_unfolded>
            <div class="narrow-only">{crossings}</div>
            <table aria-label=t!(play.scores)>
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="unseen">{t!(play.player)}</span>
                        </th>
                        <th scope="col">{t!(common.order)}</th>
                        <th scope="col">{t!(play.in_place)}</th>
                        <th scope="col">{t!(common.pairs_in_order)}</th>
                    </tr>
                </thead>
                <tbody>
                    <tr class="playing">
                        <th scope="row">{t!(common.you)}</th>
                        {move || view! { <Marks game order=card_state.order.get() /> }}
                    </tr>
                    {ModelId::VARIANTS.iter().map(model_row).collect_view()}
                </tbody>
            </table>
            <button
                class="link narrow-only"
                aria-expanded=move || is_unfolded.get().to_string()
                on:click=move |_| is_unfolded.set(!is_unfolded.get())
            >
                {t!(play.other_models)}
            </button>
            {move || {
                playing
                    .get()
                    .and_then(|(model, ordering)| how_sure(model, ordering))
                    .map(|words| view! { <p class="quiet">{words}</p> })
            }}
            <details>
                <summary>{t!(play.scores_meaning)}</summary>
                <p>{t!(play.pairs_explained)}</p>
                <p>
                    {move || {
                        let yours = grade(&card_state.order.read());
                        let [accuracy, tau, pairs] = [
                            yours.accuracy(),
                            yours.kendall_tau(),
                            yours.share_of_pairs(),
                        ]
                            .map(|measure| decimal(measure, 2));
                        t!(play.measures, accuracy, tau, pairs)
                    }}
                </p>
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
    let chip = |(&card, place): (&usize, usize)| {
        view! { <i style=place_style(place, order.len())>{lettered.then(|| letter(card))}</i> }
    };
    let spelt = order
        .iter()
        .map(|&card| letter(card))
        .collect::<Vec<_>>()
        .join(", ");
    view! {
        <td>
            <span
                class="strip"
                class:dense=!lettered
                role="img"
                aria-label=spelt.clone()
                title=spelt.clone()
            >
                {order.iter().zip(puzzle.true_places(&order)).map(chip).collect_view()}
            </span>
        </td>
        <td>{out_of(grade.in_place, grade.cards)}</td>
        <td>{out_of(grade.pairs_in_order, grade.pairs())}</td>
    }
}
