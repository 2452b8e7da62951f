//! Each model's own formula, with this text's numbers in it.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Ledger, ModelId, Wanted, Workings};

use super::study::ExplainedModel;
use crate::{
    services::job::Job,
    words::{chance, decimal, percent, t},
};

/// So many terms of a sum are written out.
const TERMS: usize = 3;

/// The model's ledger for the two cards that its formula is about, and those cards.
fn ledger(
    ExplainedModel { study, model, .. }: ExplainedModel,
) -> Memo<Option<([usize; 2], Ledger)>> {
    let pair = Memo::new(move |_| study.pair_in(&study.card_state.order.read()));
    let job = Job::new(true, move || {
        Some(study.text.get().ask(model, Wanted::Ledger(pair.get())))
    });
    Memo::new(move |_| Some((pair.get(), job.answer(Answer::try_as_ledger)?)))
}

/// It is about the selected cards, or else the first two on the table.
pub fn live(explained: ExplainedModel) -> AnyView {
    let ledger = ledger(explained);
    let formula = move || {
        let (pair, ledger) = ledger.get()?;
        let names = pair.map(|card| explained.study.card_state.name(card));
        match explained.model {
            ModelId::Bayes | ModelId::Kmeans | ModelId::Clusters | ModelId::Neighbors => {
                of_a_place(explained.model, &names[0], &ledger)
            }
            model => Some(of_an_order(
                model,
                pair,
                &names,
                &*explained.explanation.get()?,
            )),
        }
    };
    view! { <p class="formula">{formula}</p> }.into_any()
}

/// With a proper minus.
fn signed(value: f32, digits: usize) -> String {
    decimal(value, digits).replace('-', "−")
}

/// `1 − 2 + 3`
pub fn sum(terms: impl IntoIterator<Item = f32>) -> String {
    let terms: Vec<_> = terms.into_iter().map(|term| signed(term, 2)).collect();
    terms.join(" + ").replace("+ −", "− ")
}

/// For the fifth of an article that the card is likeliest to be from.
fn of_a_place(model: ModelId, card: &str, Ledger { rows, result }: &Ledger) -> Option<String> {
    let place = (0..result.len()).max_by(|&a, &b| result[a].total_cmp(&result[b]))?;
    let fifth = place + 1;
    let share = chance(result[place].exp());
    let working = match model {
        ModelId::Bayes => {
            let terms = sum(rows.iter().take(TERMS).map(|(_, row)| row[place]));
            let rest = if rows.len() > TERMS { " − …" } else { "" };
            format!(
                "∝ exp Σ ln P(w | {fifth}) = exp({}{rest}) →",
                if rows.is_empty() { "0" } else { &terms }
            )
        }
        ModelId::Kmeans => {
            let [distance, variance] = [0, 1].map(|at| decimal(rows[place].1[at], 1));
            format!("∝ exp(−‖x − μ‖² / 2σ²) = exp(−{distance} / (2 · {variance})) →")
        }
        ModelId::Clusters => format!("= P({fifth} | {{{}}}) =", rows.first()?.0),
        _ => {
            let votes = &rows.first()?.1;
            format!(
                "= (1 + v) / (k + n) = (1 + {}) / ({} + {}) =",
                votes[place],
                votes.len(),
                votes.iter().sum::<f32>()
            )
        }
    };
    Some(format!("P({fifth} | {card}) {working} {share}"))
}

fn of_an_order(
    model: ModelId,
    [first, second]: [usize; 2],
    [a, b]: &[String; 2],
    Workings {
        solution,
        posterior,
    }: &Workings,
) -> String {
    let scores = &solution.scores;
    let next = |from, to| scores.transition(Some(from), Some(to));
    // The two directions' log-probabilities differ by the logit.
    let logistic = |lead: f32| {
        format!(
            "σ({}) = {}",
            signed(lead, 2),
            percent(1.0 / (1.0 + (-lead).exp()))
        )
    };
    let before = logistic(scores.precedence(first, second) - scores.precedence(second, first));
    match model {
        ModelId::Logistic => format!(
            "P({a} → {b}) = σ(w · (x({a}) − x({b}))) = {}",
            logistic(next(first, second) - next(second, first))
        ),
        ModelId::Cosine => {
            let share = next(first, second).exp();
            format!(
                "P({a} → {b}) = (1 + cos(x({a}), x({b}))) / 2 = (1 + {}) / 2 = {}",
                signed(2.0 * share - 1.0, 2),
                percent(share)
            )
        }
        ModelId::Lstm => format!("P({a} < {b}) = σ((z({a}, {b}) − z({b}, {a})) / 2) = {before}"),
        ModelId::Svm => format!("P({a} < {b}) = σ((w₁ − w₂) · (x({b}) − x({a})) / 2) = {before}"),
        ModelId::Random => "P(π) = 1 / n!".into(),
        _ => {
            let order = &solution.order;
            let total = scores.total(order);
            let joins: f32 = order
                .array_windows()
                .map(|&[from, to]| next(from, to))
                .sum();
            let ends = scores.transition(None, order.first().copied())
                + scores.transition(order.last().copied(), None);
            let parts = sum([total - joins - ends, joins, ends]);
            format!(
                "s = Σ before + Σ next + ends = {parts} = {}; P = eˢ / Z = {}",
                signed(total, 2),
                chance(posterior.order)
            )
        }
    }
}

/// What the formula's letters stand for, and where it comes from.
pub fn source(model: ModelId) -> &'static str {
    match model {
        ModelId::Bayes | ModelId::Kmeans | ModelId::Clusters | ModelId::Neighbors => {
            t!(why.positions_source)
        }
        ModelId::Logistic | ModelId::Cosine => t!(why.transitions_source),
        ModelId::Lstm | ModelId::Svm => t!(why.precedence_source),
        ModelId::Reader | ModelId::Deep => t!(why.readers_source),
        ModelId::Random => t!(names.random_idea),
    }
}
