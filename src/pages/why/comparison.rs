//! The visitor's order against the model's.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Decision, Table, Workings};

use super::{figure, study::ExplainedModel};
use crate::{
    components::{card_state::CardState, crossings::side_by_side, table::row},
    words::{self, Named, chance, decimal, t},
};

/// It follows a card that is being dragged.
pub fn running_score(explained: ExplainedModel) -> AnyView {
    let ExplainedModel { study, model, .. } = explained;
    let is_current = Memo::new(move |_| explained.is_current());
    let words = move || {
        let explanation = explained.explanation.get().filter(|_| is_current.get())?;
        let solution = &explanation.solution;
        let [yours, own] = [&study.card_state.shown_order(), &solution.order]
            .map(|order| decimal(solution.scores.total(order), 2));
        Some(view! {
            {t!(why.your_score, model = model.label())}
            <b>{yours}</b>
            {t!(why.own_score, own)}
        })
    };
    view! {
        <p class="running" role="status">
            {words}
        </p>
    }
    .into_any()
}

/// The first two steps of an order that the model's does not take, each as words and as a decision.
fn partings(
    explained: ExplainedModel,
    Workings {
        solution,
        posterior,
    }: &Workings,
    yours: &[usize],
) -> Vec<(String, Decision)> {
    let card_state = explained.study.card_state;
    let model = explained.model.label();
    let count = yours.len();
    let shares = Table::of_transitions(&solution.scores, posterior).shares;
    // The number after the last card stands for the start and the end.
    let joins = |order: &[usize]| {
        [&[count], order]
            .concat()
            .into_iter()
            .zip([order, &[count]].concat())
            .collect::<Vec<_>>()
    };
    let theirs = joins(&solution.order);
    let parting = |(from, to): (usize, usize)| {
        let &(_, other) = theirs
            .iter()
            .find(|(own, other)| *own == from && *other != to && to < count)?;
        let named = |next| {
            format!(
                "{} ({})",
                if next < count {
                    card_state.name(next)
                } else {
                    t!(why.the_end).to_owned()
                },
                chance(shares[[from, next]].unwrap_or(0.0))
            )
        };
        let put = named(to);
        let prefers = named(other);
        Some(if from == count {
            (
                t!(why.differing_start, put, model, prefers),
                Decision::Join(other, to),
            )
        } else {
            (
                t!(
                    why.differing_join,
                    name = card_state.name(from),
                    put,
                    model,
                    prefers
                ),
                Decision::Join(from, to),
            )
        })
    };
    joins(yours)
        .into_iter()
        .filter_map(parting)
        .take(2)
        .collect()
}

pub fn order_rows(
    card_state: CardState,
    orders: &[(&str, Vec<usize>)],
    totals: [f32; 2],
) -> figure::Rows {
    let rows = orders.iter().zip(totals).map(|((name, order), total)| {
        row![name, card_state.spell(order, " "), format!("{total:.3}")]
    });
    [row![t!(why.whose), t!(common.order), t!(why.score)]]
        .into_iter()
        .chain(rows)
        .collect()
}

pub fn figure(explained: ExplainedModel) -> AnyView {
    let ExplainedModel {
        study,
        model,
        explanation,
        ..
    } = explained;
    let orders = move |found: &Workings| {
        vec![
            (t!(common.you), study.card_state.order.get()),
            (words::short_name(model), found.solution.order.clone()),
        ]
    };
    let body = move || {
        let found = explanation.get()?;
        let partings = partings(explained, &found, &study.card_state.order.read());
        let agreed = partings
            .is_empty()
            .then(|| t!(why.agreement, model = model.label()));
        let parting = |(words, decision)| {
            view! {
                <p>
                    {words} " " <button class="link" on:click=move |_| study.show_the_words(decision)>
                        {t!(why.show_the_words)}
                    </button>
                </p>
            }
        };
        Some(view! {
            <div class="beside">
                {side_by_side(study.card_state, orders(&found))}
                <div>{agreed} {partings.into_iter().map(parting).collect_view()}</div>
            </div>
        })
    };
    let rows = move |()| {
        let Some(found) = explanation.get() else {
            return Vec::new();
        };
        let orders = orders(&found);
        order_rows(
            study.card_state,
            &orders,
            [0, 1].map(|whose| found.solution.scores.total(&orders[whose].1)),
        )
    };
    figure::frame(
        View::Comparison,
        explained,
        body.into_any(),
        Callback::new(rows),
    )
}
