//! Modaresi, Liebeck and Conrad's tables.

use leptos::prelude::*;
use unshuffle_engine::{
    Language, ModelId, VariantArray,
    models::Relation,
    results::{PairResult, SecondPaper, TaskResult},
};

use super::{
    bars::{self, Bar},
    figure, published,
};
use crate::words::{Named, decimal, t, tr};

fn task_name(result: &PairResult) -> String {
    format!(
        "{}, {}",
        result.language.label(),
        if result.confusion.len() == 2 { tr("binary", "binär") } else { tr("ternary", "ternär") }
    )
}

pub fn f1_chart<'a>(results: impl IntoIterator<Item = &'a PairResult>) -> AnyView {
    let bar = |result: &PairResult| {
        let classes = result.confusion.len();
        let paper = Some(published::macro_f1(result.model, result.language, classes));
        Bar {
            name: task_name(result),
            ours: result.macro_f1,
            samples: result.samples,
            chance: 1.0 / classes as f64,
            paper,
        }
    };
    bars::chart(results.into_iter().map(bar))
}

pub fn section(results: &SecondPaper) -> impl IntoView + use<> {
    let of = |model| results.pairs.iter().filter(move |result| result.model == model);
    let ordering = |TaskResult { model, language, summary, .. }: &TaskResult| Bar {
        name: format!("{}, {}", model.label(), language.label()),
        ours: summary.pairs_in_order,
        samples: summary.documents,
        chance: 0.5,
        paper: None,
    };
    view! {
        <h2>{tr("Modaresi, Liebeck and Conrad: pairs of news sentences", "Modaresi, Liebeck und Conrad: Satzpaare aus Nachrichten")}</h2>
        <p class="lede">{findings(results)}</p>
        <div class="figures">
            {figure("LSTM", tr("Macro F1 of the mean of three runs.", "Makro-F1 des Mittels aus drei Läufen."), f1_chart(of(ModelId::Lstm)))}
            {figure(tr("SVM, a bag for each sentence", "SVM, ein Wortbeutel pro Satz"), tr("Macro F1, split by document. This is the one that the page runs.", "Makro-F1, nach Dokumenten getrennt. Diese läuft auf der Seite."), f1_chart(of(ModelId::Svm)))}
            {figure(tr("SVM, one bag for the pair", "SVM, ein Wortbeutel pro Paar"), tr("Macro F1, split by sample. Each pair’s swap is learned under the opposite label.", "Makro-F1, nach Paaren getrennt. Jedes vertauschte Paar wird mit dem Gegenteil gelernt."), f1_chart(&results.one_bag))}
            {figure(tr("Their eq. 1: a whole text from pairs", "Ihre Gl. 1: ein ganzer Text aus Paaren"), tr("Pairs in order, for 4 to 8 sentences from anywhere in a report.", "Richtige Paare, bei 4 bis 8 Sätzen von einer beliebigen Stelle."), bars::chart(results.ordering.iter().map(ordering)))}
        </div>
        <h3>{tr("Confusion matrices", "Konfusionsmatrizen")}</h3>
        <div class="figures">{of(ModelId::Lstm).zip(of(ModelId::Svm)).map(|(lstm, svm)| confusions(lstm, svm)).collect_view()}</div>
    }
}

fn findings(results: &SecondPaper) -> Option<String> {
    let english = |results: &[PairResult], model, classes| {
        results
            .iter()
            .find(|result| {
                (result.model, result.language, result.confusion.len()) == (model, Language::English, classes)
            })
            .map(|result| decimal(result.macro_f1.mean, 2))
    };
    Some(t!(
        "An LSTM does tell a report’s first sentence from its second ({} in English). \
         Their ternary score is above their binary one, although the task is harder; ours is {}, and we could not find their cause. \
         Their SVM is far below chance, and so is ours ({}) when both sentences share one bag of words. With a bag each it reaches {}.",
        "Ein LSTM unterscheidet tatsächlich den ersten Satz einer Nachricht vom zweiten ({} auf Englisch). \
         Ihr Wert mit drei Klassen liegt über dem mit zwei, obwohl die Aufgabe schwerer ist; unserer ist {}, und die Ursache haben wir nicht gefunden. \
         Ihre SVM liegt weit unter dem Zufall, und unsere auch ({}), wenn beide Sätze einen Wortbeutel teilen. Mit je einem eigenen erreicht sie {}.",
        english(&results.pairs, ModelId::Lstm, 2)?,
        english(&results.pairs, ModelId::Lstm, 3)?,
        english(&results.one_bag, ModelId::Svm, 2)?,
        english(&results.pairs, ModelId::Svm, 2)?,
    ))
}

fn confusions(lstm: &PairResult, svm: &PairResult) -> AnyView {
    let ours = |result: &PairResult| {
        let (mean, deviation) = result.macro_f1_by_run;
        matrix(
            t!(
                "Our {}, F1 {mean:.3} ± {deviation:.3}",
                "{} bei uns, F1 {mean:.3} ± {deviation:.3}",
                result.model.label()
            ),
            &result.confusion,
        )
    };
    let theirs = matrix(
        tr("The paper’s LSTM", "Das LSTM des Aufsatzes").into(),
        &published::confusion(lstm.language, lstm.confusion.len()),
    );
    figure(
        &task_name(lstm),
        tr(
            "Mean ± deviation over three runs. Rows are the truth, and columns the prediction.",
            "Mittel ± Abweichung über drei Läufe. Zeilen sind die Wahrheit, Spalten die Vorhersage.",
        ),
        (ours(lstm), ours(svm), theirs).into_any(),
    )
}

fn matrix(name: String, rows: &[Vec<(f64, f64)>]) -> impl IntoView + use<> {
    let row = |(cells, relation): (&Vec<(f64, f64)>, &Relation)| {
        let total: f64 = cells.iter().map(|(mean, _)| mean).sum();
        let cell = |&(mean, deviation): &(f64, f64)| view! { <td style=format!("--share:{:.0}%", 35.0 * mean / total)>{format!("{mean:.0} ± {deviation:.0}")}</td> };
        view! { <tr><th scope="row">{relation.label()}</th>{cells.iter().map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="confusion">
            <caption>{name}</caption>
            <thead><tr><td />{Relation::VARIANTS[..rows.len()].iter().map(|relation| view! { <th scope="col">{relation.label()}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.iter().zip(Relation::VARIANTS).map(row).collect_view()}</tbody>
        </table>
    }
}
