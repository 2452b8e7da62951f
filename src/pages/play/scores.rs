//! Every player's score, and the papers' metrics on their first tries.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::playthrough::Score;
use unshuffle_engine::{ModelId, Tries};
use unshuffle_text::letter;

use super::{Game, tries::score_in_words};
use crate::{
    components::{job_status::JobStatus, scale::place_style},
    words::{self, Named, chance, decimal, out_of, t},
};

fn how_sure(model: ModelId, Tries { orders, confidence }: Tries) -> Option<String> {
    let confidence = confidence?;
    let order = orders.first()?;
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
    let rivals = game.rivals;
    let playing = Memo::new(move |_| rivals.playing());
    let yours = Memo::new(move |_| game.round.read().play.tries.clone());
    // On a phone, only the visitor and the opponent show at first.
    let is_unfolded = RwSignal::new(false);
    let has_metrics = RwSignal::new(false);
    let toggle = |is_on: RwSignal<bool>, class: &'static str, label: &'static str| {
        view! {
            <button
                class=class
                aria-expanded=move || is_on.get().to_string()
                on:click=move |_| is_on.set(!is_on.get())
            >
                {label}
            </button>
        }
    };
    let your_metrics = move || {
        let grade = game.puzzle.read().grade(yours.read().first()?);
        Some(t!(
            play.measures,
            accuracy = decimal(grade.accuracy(), 2),
            tau = decimal(grade.kendall_tau(), 2),
            pairs = decimal(grade.share_of_pairs(), 2)
        ))
    };
    let model_row = move |&model: &ModelId| {
        let tries = Memo::new(move |_| rivals.tries(model).map(|tries| tries.orders));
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
                {move || match tries.get() {
                    Some(tries) => cells(game, &tries).into_any(),
                    None => {
                        view! {
                            <td colspan="2">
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
        <section class="panel scores" class:unfolded=is_unfolded class:with-metrics=has_metrics>
            <table aria-label=t!(play.scores)>
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="unseen">{t!(play.player)}</span>
                        </th>
                        <th scope="col">{t!(play.first_try)}</th>
                        <th scope="col" class="score">
                            {t!(play.score)}
                        </th>
                        <th scope="col" class="metric">
                            {t!(play.in_place)}
                        </th>
                        <th scope="col" class="metric">
                            {t!(common.pairs_in_order)}
                        </th>
                    </tr>
                </thead>
                <tbody>
                    <tr class="playing">
                        <th scope="row">{t!(common.you)}</th>
                        {move || cells(game, &yours.read())}
                    </tr>
                    {ModelId::VARIANTS.iter().map(model_row).collect_view()}
                </tbody>
            </table>
            <div class="toolbar tight">
                {toggle(is_unfolded, "link narrow-only", t!(play.other_models))}
                {toggle(has_metrics, "link", t!(play.papers_metrics))}
            </div>
            <div class="metric quiet">
                <p>{t!(play.pairs_explained)}</p>
                <p>{your_metrics}</p>
                <p>{move || playing.get().and_then(|(model, tries)| how_sure(model, tries))}</p>
            </div>
        </section>
    }
}

/// One player's.
fn cells(game: Game, tries: &[Vec<usize>]) -> Option<AnyView> {
    let puzzle = game.puzzle.get();
    let order = tries.first()?;
    let grade = puzzle.grade(order);
    let score = score_in_words(Score::of(tries, &game.referee.read()));
    let lettered = order.len() <= 8;
    let chip = |(&card, place): (&usize, usize)| {
        view! { <i style=place_style(place, order.len())>{lettered.then(|| letter(card))}</i> }
    };
    let spelt = order
        .iter()
        .map(|&card| letter(card))
        .collect::<Vec<_>>()
        .join(", ");
    let cells = view! {
        <td>
            <span
                class="strip"
                class:dense=!lettered
                role="img"
                aria-label=spelt.clone()
                title=spelt.clone()
            >
                {order.iter().zip(puzzle.true_places(order)).map(chip).collect_view()}
            </span>
        </td>
        <td class="score">{score}</td>
        <td class="metric">{out_of(grade.in_place, grade.cards)}</td>
        <td class="metric">{out_of(grade.pairs_in_order, grade.pairs())}</td>
    };
    Some(cells.into_any())
}
