//! The tour of Modaresi, Liebeck and Conrad's paper.

use std::collections::BTreeSet;

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Ledger, ModelId, Opening, Relation, Wanted};

use super::{
    figures::{bars, frame, of_ledger, pair, reel, strip},
    specimen::Specimen,
    tour::{
        Figure::{Cards, Model, Text},
        Step,
    },
};
use crate::{
    components::messages::notice,
    pages::{
        results::{highlights, with_results},
        why::{figure_of, formula, study::Study},
    },
    services::job::Job,
    words::{Named, chance, decimal, t},
};

pub fn steps() -> Vec<Step> {
    let step = |name, title, idea, figure| Step {
        name,
        title,
        idea,
        figure,
    };
    let whole = |explained| {
        (
            figure_of(View::Precedence, explained),
            formula::live(explained),
        )
            .into_any()
    };
    vec![
        step("labels", t!(how.labels), t!(how.labels_idea), Text(labels)),
        step("lstm", t!(how.lstm), t!(how.lstm_idea), Cards(lstm)),
        step("bags", t!(how.bags), t!(how.bags_idea), Cards(two_bags)),
        step(
            "one-bag",
            t!(how.one_bag),
            t!(how.one_bag_idea),
            Cards(one_bag),
        ),
        step(
            "whole",
            t!(how.whole),
            t!(how.whole_idea),
            Model(ModelId::Lstm, whole),
        ),
        step(
            "figures",
            t!(how.figures),
            t!(how.figures_idea),
            Text(|_| with_results(highlights::second_paper)),
        ),
    ]
}

fn labels(specimen: RwSignal<Specimen>) -> AnyView {
    let pairs = move || {
        let document = specimen.read().document();
        let Some(opening) = Opening::of(&document) else {
            return notice(t!(how.needs_three_sentences));
        };
        let labelled = |&relation: &Relation| {
            let (first, second) = opening.pair(relation);
            view! {
                <div class="labelled">
                    <b>{relation.label()}</b>
                    <p lang=document.language.to_string()>{first.to_owned()}</p>
                    <p lang=document.language.to_string()>{second.to_owned()}</p>
                </div>
            }
        };
        Relation::VARIANTS
            .iter()
            .map(labelled)
            .collect_view()
            .into_any()
    };
    frame(t!(how.labels), None, pairs)
}

fn ledger(study: Study, model: ModelId) -> Job {
    Job::new(true, move || {
        Some(study.text.get().ask(model, Wanted::Ledger(pair(study))))
    })
}

fn names(study: Study) -> [String; 2] {
    pair(study).map(|card| study.card_state.name(card))
}

fn lstm(study: Study) -> AnyView {
    let job = ledger(study, ModelId::Lstm);
    let draw = move |Ledger { rows, .. }| {
        let [first, second] = names(study);
        let columns = rows
            .iter()
            .map(|(tokens, _)| tokens.replace('\t', "\u{a0}\n\u{a0}"))
            .collect();
        let reel = reel(t!(how.steps_read), columns, move |read| {
            let (shares, state) = rows[read - 1].1.split_at(Relation::VARIANTS.len());
            let verdict = Relation::VARIANTS
                .iter()
                .zip(shares)
                .map(|(relation, &share)| (relation.label().into(), share, chance(share)));
            (
                strip(t!(how.state).into(), state),
                bars(t!(how.verdict_so_far), verdict.collect()),
            )
                .into_any()
        });
        (
            view! { <p class="quiet">{t!(how.above_and_below, first, second)}</p> },
            reel,
        )
            .into_any()
    };
    frame("LSTM", Some(job), of_ledger(job, draw))
}

fn two_bags(study: Study) -> AnyView {
    let job = ledger(study, ModelId::Svm);
    let draw = move |Ledger { rows, result }| {
        let heaviest = rows
            .iter()
            .map(|(_, row)| row[1].abs())
            .fold(f32::EPSILON, f32::max);
        let own = |bag: usize| rows.iter().filter(move |(_, row)| row[0] as usize == bag);
        let token = |(token, row): &(String, Vec<f32>)| {
            let style = format!("--strength:{:.0}%", 45.0 * row[1].abs() / heaviest);
            view! { <mark class:against={row[1] > 0.0} style=style title=decimal(row[1], 2)>{token.clone()}</mark> }
        };
        let [a, b] = names(study);
        let bag = |(bag, name): (usize, &String)| view! { <p class="bag"><b>{name.clone()}</b> {own(bag).map(token).collect_view()}</p> };
        let [first, second] = [0, 1].map(|bag| own(bag).map(|(_, row)| row[1]).sum::<f32>());
        let terms = formula::sum([first, second, result[1]]);
        let swapped = chance(1.0 / (1.0 + (-result[0]).exp()));
        view! {
            {[&a, &b].into_iter().enumerate().map(bag).collect_view()}
            <p class="legend">
                <mark>{t!(how.for_this_order)}</mark>
                <mark class="against">{t!(how.for_swapping)}</mark>
            </p>
            <p class="formula">{format!("P({b} → {a}) = σ(w₁ · x({a}) + w₂ · x({b}) + c) = σ({terms}) = {swapped}")}</p>
        }
        .into_any()
    };
    frame("SVM", Some(job), of_ledger(job, draw))
}

fn one_bag(study: Study) -> AnyView {
    let job = ledger(study, ModelId::Svm);
    let draw = move |Ledger { rows, .. }| {
        let tokens: BTreeSet<_> = rows.into_iter().map(|(token, _)| token).collect();
        let [a, b] = names(study);
        let bag = |name: String| {
            let tokens = tokens
                .iter()
                .map(|token| view! { <span>{token.clone()}</span> });
            view! { <p class="bag"><b>{name}</b> {tokens.collect_view()}</p> }
        };
        let formula = format!("x({a}, {b}) = x({b}, {a})");
        (
            [format!("{a} → {b}"), format!("{b} → {a}")].map(bag),
            view! { <p class="formula">{formula}</p> },
        )
            .into_any()
    };
    frame(t!(how.one_bag), Some(job), of_ledger(job, draw))
}
