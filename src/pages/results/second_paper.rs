//! Modaresi, Liebeck and Conrad's tables.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_engine::{ModelId, Relation};
use unshuffle_results::{PairResult, SecondPaper, TaskResult};
use unshuffle_text::Language;

use super::{
    bars::{self, Bar},
    figure, published,
};
use crate::words::{Named, decimal, t};

fn task_name(result: &PairResult) -> String {
    format!(
        "{}, {}",
        result.language.label(),
        if result.confusion.len() == 2 {
            t!(results.binary)
        } else {
            t!(results.ternary)
        }
    )
}

/// Macro F1 on each task, beside the paper's.
pub fn f1_chart<'a>(results: impl IntoIterator<Item = &'a PairResult>) -> AnyView {
    let results: Vec<_> = results.into_iter().collect();
    let is_one_model = results
        .iter()
        .all(|result| result.model == results[0].model);
    let bar = |&result: &&PairResult| {
        let classes = result.confusion.len();
        let paper = Some(published::macro_f1(result.model, result.language, classes));
        let model = if is_one_model {
            String::new()
        } else {
            format!(": {}", result.model.label())
        };
        Bar {
            name: task_name(result) + &model,
            ours: result.macro_f1,
            samples: result.samples,
            chance: 1.0 / classes as f64,
            paper,
        }
    };
    bars::chart(results.iter().map(bar))
}

/// The page's section on the second paper.
pub fn section(results: &SecondPaper) -> impl IntoView + use<> {
    let of = |model| {
        results
            .pairs
            .iter()
            .filter(move |result| result.model == model)
    };
    let ordering = |TaskResult {
                        model,
                        language,
                        summary,
                        ..
                    }: &TaskResult| Bar {
        name: format!("{}, {}", model.label(), language.label()),
        ours: summary.pairs_in_order,
        samples: summary.documents,
        chance: 0.5,
        paper: None,
    };
    view! {
        <h2>{t!(results.second_paper)}</h2>
        <p class="lede">{findings(results)}</p>
        <div class="figures">
            {figure("LSTM", t!(results.lstm_note), f1_chart(of(ModelId::Lstm)))}
            {figure(t!(results.two_bags), t!(results.two_bags_note), f1_chart(of(ModelId::Svm)))}
            {figure(t!(results.one_bag), t!(results.one_bag_note), f1_chart(&results.one_bag))}
            {figure(
                t!(results.text_from_pairs),
                t!(results.text_from_pairs_note),
                bars::chart(results.ordering.iter().map(ordering)),
            )}
        </div>
        <h3>{t!(results.confusion_matrices)}</h3>
        <div class="figures">
            {of(ModelId::Lstm)
                .zip(of(ModelId::Svm))
                .map(|(lstm, svm)| confusions(lstm, svm))
                .collect_view()}
        </div>
    }
}

fn findings(results: &SecondPaper) -> Option<String> {
    let english = |results: &[PairResult], model, classes| {
        results
            .iter()
            .find(|result| {
                (result.model, result.language, result.confusion.len())
                    == (model, Language::English, classes)
            })
            .map(|result| decimal(result.macro_f1.mean, 2))
    };
    Some(t!(
        results.second_paper_findings,
        binary = english(&results.pairs, ModelId::Lstm, 2)?,
        ternary = english(&results.pairs, ModelId::Lstm, 3)?,
        one_bag = english(&results.one_bag, ModelId::Svm, 2)?,
        two_bags = english(&results.pairs, ModelId::Svm, 2)?
    ))
}

fn confusions(lstm: &PairResult, svm: &PairResult) -> AnyView {
    let ours = |result: &PairResult| {
        let (mean, deviation) = result.macro_f1_by_run;
        matrix(
            t!(
                results.our_matrix,
                model = result.model.label(),
                mean = decimal(mean, 3),
                deviation = decimal(deviation, 3)
            ),
            &result.confusion,
        )
    };
    let theirs = matrix(
        t!(results.their_matrix).into(),
        &published::confusion(lstm.language, lstm.confusion.len()),
    );
    figure(
        &task_name(lstm),
        t!(results.matrices_note),
        (ours(lstm), ours(svm), theirs).into_any(),
    )
}

fn matrix(name: String, rows: &[Vec<(f64, f64)>]) -> impl IntoView + use<> {
    let row = |(cells, relation): (&Vec<(f64, f64)>, &Relation)| {
        let total: f64 = cells.iter().map(|(mean, _)| mean).sum();
        let cell = |&(mean, deviation): &(f64, f64)| {
            view! {
                <td style=format!(
                    "--share:{:.0}%",
                    35.0 * mean / total,
                )>{format!("{mean:.0} ± {deviation:.0}")}</td>
            }
        };
        view! {
            <tr>
                <th scope="row">{relation.label()}</th>
                {cells.iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="confusion">
            <caption>{name}</caption>
            <thead>
                <tr>
                    <td />
                    {Relation::VARIANTS[..rows.len()]
                        .iter()
                        .map(|relation| view! { <th scope="col">{relation.label()}</th> })
                        .collect_view()}
                </tr>
            </thead>
            <tbody>{rows.iter().zip(Relation::VARIANTS).map(row).collect_view()}</tbody>
        </table>
    }
}
