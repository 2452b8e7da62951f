//! The numbers that the tours show are those that the models order by.

use std::sync::Arc;

use unshuffle_engine::{Ledger, Model, ModelId};
use unshuffle_text::{Domain, Language};

use crate::{LIBRARY, LIFE};

fn model(id: ModelId) -> Arc<dyn Model> {
    LIBRARY
        .model(id, Language::English, Domain::People)
        .unwrap()
}

fn ledger(id: ModelId, first: usize, second: usize) -> Ledger {
    model(id).ledger([LIFE[first], LIFE[second]]).unwrap()
}

#[track_caller]
fn assert_near(shown: &[f32], scored: &[f32]) {
    let is_near =
        |(shown, scored): (&f32, &f32)| (shown - scored).abs() < 2e-3 * scored.abs().max(1.0);
    assert!(
        shown.len() == scored.len() && shown.iter().zip(scored).all(is_near),
        "{shown:?} {scored:?}"
    );
}

/// Only differences between places count.
fn above_the_first(values: &[f32]) -> Vec<f32> {
    values.iter().map(|value| value - values[0]).collect()
}

#[test]
fn a_position_models_results_add_up_to_its_scores() {
    let orders = [
        [0, 1, 2, 3, 4],
        [4, 3, 2, 1, 0],
        [2, 0, 4, 1, 3],
        [1, 2, 3, 4, 0],
    ];
    for id in [
        ModelId::Bayes,
        ModelId::Kmeans,
        ModelId::Clusters,
        ModelId::Neighbors,
    ] {
        let scores = model(id).score(&LIFE, &mut |_| {}).unwrap();
        let results: Vec<_> = (0..LIFE.len())
            .map(|card| ledger(id, card, card).result)
            .collect();
        let shown = orders.map(|order| {
            order
                .iter()
                .enumerate()
                .map(|(place, &card)| results[card][place])
                .sum()
        });
        assert_near(
            &above_the_first(&shown),
            &above_the_first(&orders.map(|order| scores.total(&order))),
        );
    }
}

#[test]
fn the_rows_add_up_to_the_result() {
    let bayes = ledger(ModelId::Bayes, 1, 1);
    assert_near(
        &above_the_first(&bayes.total(usize::MAX)),
        &above_the_first(&bayes.result),
    );

    let svm = ledger(ModelId::Svm, 0, 1);
    assert_near(
        &[svm.total(usize::MAX)[1] + svm.result[1]],
        &svm.result[..1],
    );

    let lstm = ledger(ModelId::Lstm, 0, 1);
    assert_near(&lstm.rows.last().unwrap().1[..3], &lstm.result);
}

#[test]
fn the_logistic_models_logit_is_the_one_in_its_transitions() {
    let scores = model(ModelId::Logistic).score(&LIFE, &mut |_| {}).unwrap();
    let join = |first, second| {
        -(-ledger(ModelId::Logistic, first, second).result[0])
            .exp()
            .ln_1p()
    };
    let orders = [[0, 1, 2, 3, 4], [0, 3, 1, 4, 2], [0, 4, 3, 2, 1]];
    let shown = orders.map(|order| {
        order
            .array_windows()
            .map(|&[first, second]| join(first, second))
            .sum()
    });
    assert_near(
        &above_the_first(&shown),
        &above_the_first(&orders.map(|order| scores.total(&order))),
    );
}

#[test]
fn the_svms_logit_is_its_verdict_on_the_pair() {
    let svm = LIBRARY.pair_model(ModelId::Svm, Language::English).unwrap();
    for [first, second] in [[0, 1], [3, 2]] {
        let runs = svm.judge_by_run(LIFE[first], LIFE[second]).unwrap();
        let logits = runs.iter().map(|run| (run.0[1] / run.0[0]).ln());
        let mean = logits.sum::<f32>() / runs.len() as f32;
        assert_near(&ledger(ModelId::Svm, first, second).result[..1], &[mean]);
    }
}
