//! Douglass and Tran's table and figures.

use leptos::prelude::*;
use unshuffle_engine::{
    Domain, Language, ModelId,
    evaluation::{Estimate, Summary},
    results::{BeamStep, FirstPaper, Step, TableRow},
};

use super::{
    bars::{self, Bar},
    collection_name, figure,
    lines::{self, Axis, Series},
    published::{self, Measures},
};
use crate::{
    components::{choice::segments, map::Map},
    words::{Named, decimal, percent, t, tr},
};

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Accuracy,
    Pairs,
}

impl Measure {
    fn name(self) -> &'static str {
        match self {
            Self::Accuracy => tr("Accuracy", "Genauigkeit"),
            Self::Pairs => tr("Pairs in order", "Paare richtig"),
        }
    }

    /// Ours, and chance.
    fn of(self, summary: &Summary) -> (Estimate, f64) {
        match self {
            Self::Accuracy => (summary.accuracy, summary.chance_accuracy),
            Self::Pairs => (summary.pairs_in_order, 0.5),
        }
    }

    fn published(self, (pairs, accuracy): Measures) -> f64 {
        if self == Self::Accuracy { accuracy } else { pairs }
    }
}

pub fn section(results: FirstPaper) -> impl IntoView {
    let clouds = results.pca.iter().zip([
        (
            tr("Figure 7: PCA of sums", "Abbildung 7: PCA der Summen"),
            tr(
                "As in the paper. The first component is mostly a fragment’s length.",
                "Wie im Aufsatz. Die erste Komponente ist vor allem die Länge eines Stücks.",
            ),
        ),
        (
            tr("Figure 7 again, from means", "Abbildung 7 mit Mittelwerten"),
            tr("With length taken out, as on the Play page.", "Ohne die Länge, wie beim Spielen."),
        ),
    ]);
    view! {
        <h2>{tr("Douglass and Tran: Wikipedia articles in pieces", "Douglass und Tran: Wikipedia-Artikel in Stücken")}</h2>
        <p class="lede">{findings(&results.table)}</p>
        <div class="figures">
            {over_settings(tr("Figure 4: supervised K-means over k", "Abbildung 4: überwachtes K-means nach k"), tr("Parts (k)", "Teile (k)"), &results.over_k, ModelId::Kmeans)}
            {over_neighbours(&results)}
            {over_settings(tr("Figure 6: logistic regression over m", "Abbildung 6: logistische Regression nach m"), tr("Sentences a fragment (m)", "Sätze pro Stück (m)"), &results.over_m, ModelId::Logistic)}
            {over_beam_width(&results.over_beam_width)}
            {clouds.map(|(chart, (title, note))| figure(title, note, view! { <Map chart=chart.clone() domain=Domain::People /> }.into_any())).collect_view()}
        </div>
        {table_1(results.table)}
    }
}

fn findings(table: &[TableRow]) -> Option<String> {
    let row = |model, domain| {
        table.iter().find(|row| (row.model, row.language, row.domain) == (model, Language::English, domain))
    };
    let accuracy = |model, domain| Some(row(model, domain)?.test.accuracy.mean);
    let cosine = row(ModelId::Cosine, Domain::Mixture)?;
    Some(t!(
        "Their main finding holds: a part’s words tell where it stands, and more so within one domain (naive Bayes places {} of parts in the mixture, and {} for people). \
         Their ranking does not: nearest neighbours, their best, places {} in our mixture. \
         Their beam of 5 is too narrow for long articles, such as our German ones. \
         At m = 5 the last fragment is usually short, which gives it away: without it, cosine similarity falls from {} to {} of pairs in order. \
         What they call τ is that share of pairs, with chance at 0.5. It is not Kendall’s τ.",
        "Ihr Hauptbefund hält: Die Wörter eines Teils verraten seinen Platz, erst recht innerhalb eines Gebiets (Naive Bayes trifft {} der Teile im gemischten Bestand und {} bei Personen). \
         Ihre Rangfolge hält nicht: Nächste Nachbarn, ihr bestes Modell, trifft bei uns {}. \
         Ihr Strahl der Breite 5 ist für lange Artikel wie unsere deutschen zu schmal. \
         Bei m = 5 ist das letzte Stück meist kurz und verrät sich so: Ohne es fällt die Kosinus-Ähnlichkeit von {} auf {} richtige Paare. \
         Ihr τ ist dieser Anteil der Paare, mit dem Zufall bei 0,5. Es ist nicht Kendalls τ.",
        percent(accuracy(ModelId::Bayes, Domain::Mixture)?),
        percent(accuracy(ModelId::Bayes, Domain::People)?),
        percent(accuracy(ModelId::Neighbors, Domain::Mixture)?),
        decimal(cosine.test.pairs_in_order.mean, 3),
        decimal(cosine.test_without_remainder?.pairs_in_order.mean, 3),
    ))
}

fn table_1(table: Vec<TableRow>) -> impl IntoView {
    let (measure, on_test) = (RwSignal::new(Measure::Accuracy), RwSignal::new(true));
    let panel = move |rows: &[&TableRow]| {
        let (measure, on_test, model) = (measure.get(), on_test.get(), rows[0].model);
        let bar = |name, summary: &Summary, paper| {
            let (ours, chance) = measure.of(summary);
            Bar { name, ours, samples: summary.documents, chance, paper }
        };
        let whole = rows.iter().map(|row| {
            let paper = published::table_1(model, row.language, row.domain)
                .map(|splits| measure.published(splits[usize::from(on_test)]));
            bar(collection_name(row.language, row.domain).into(), if on_test { &row.test } else { &row.train }, paper)
        });
        let trimmed = rows.iter().filter(|_| on_test).filter_map(|row| {
            Some(bar(
                t!("{}, no remainder", "{}, ohne Rest", collection_name(row.language, row.domain)),
                row.test_without_remainder.as_ref()?,
                None,
            ))
        });
        let note = if rows[0].test_without_remainder.is_some() {
            tr("Five sentences a fragment (m = 5), with a beam of 5.", "Fünf Sätze pro Stück (m = 5), Strahlbreite 5.")
        } else {
            tr("Five equal parts (k = 5).", "Fünf gleiche Teile (k = 5).")
        };
        figure(model.label(), note, bars::chart(whole.chain(trimmed)))
    };
    let panels = move || {
        let mut rows: Vec<_> = table.iter().collect();
        rows.sort_by_key(|row| row.model);
        rows.chunk_by(|a, b| a.model == b.model).map(panel).collect_view()
    };
    view! {
        <h3>{tr("Table 1", "Tabelle 1")}</h3>
        <div class="toolbar">
            {segments(tr("Measure", "Maß"), [Measure::Accuracy, Measure::Pairs].map(|measure| (measure, measure.name())).into(), move || measure.get(), move |chosen| measure.set(chosen))}
            {segments(tr("Split", "Teilmenge"), vec![(true, "Test"), (false, tr("Train", "Training"))], move || on_test.get(), move |chosen| on_test.set(chosen))}
        </div>
        <div class="figures">{panels}</div>
    }
}

/// Where a setting falls on an axis that runs from 0 to the last setting.
fn along(steps: &[Step], setting: usize) -> f64 {
    setting as f64 / steps.last().map_or(1, |step| step.setting) as f64
}

fn axis(name: &'static str, steps: &[Step]) -> Axis {
    Axis { name, ticks: steps.iter().map(|step| (along(steps, step.setting), step.setting.to_string())).collect() }
}

/// The paper prints figures for one setting only; the rest of its curves are pictures.
fn series(name: &'static str, steps: &[Step], measure: Measure, paper: Option<(usize, Measures)>) -> Series {
    let measured = || steps.iter().map(|step| (along(steps, step.setting), measure.of(&step.summary)));
    Series {
        name,
        points: measured().map(|(along, (ours, _))| (along, ours)).collect(),
        baseline: measured().map(|(along, (_, chance))| (along, chance)).collect(),
        paper: paper.map(|(setting, measures)| (along(steps, setting), measure.published(measures))),
    }
}

fn articles(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.summary.documents).min().unwrap_or(0)
}

fn over_settings(title: &str, setting: &'static str, steps: &[Step], model: ModelId) -> AnyView {
    let paper = published::table_1(model, Language::English, Domain::Mixture).map(|[_, test]| (5, test));
    let both = [Measure::Pairs, Measure::Accuracy].map(|measure| series(measure.name(), steps, measure, paper));
    figure(
        title,
        &t!("Mixture, test, n = {} or more.", "Gemischt, Test, n = {} oder mehr.", articles(steps)),
        lines::chart(axis(setting, steps), &both, tr("Chance", "Zufall")),
    )
}

fn over_neighbours(
    FirstPaper { over_neighbours_train: train, over_neighbours_test: test, .. }: &FirstPaper,
) -> AnyView {
    let paper = |split: usize| {
        published::table_1(ModelId::Neighbors, Language::English, Domain::Mixture).map(|splits| (15, splits[split]))
    };
    let both = [
        series(tr("Train", "Training"), train, Measure::Accuracy, paper(0)),
        series("Test", test, Measure::Accuracy, paper(1)),
    ];
    let note = t!(
        "Accuracy on the mixture, n = {} (train) and {} (test).",
        "Genauigkeit im gemischten Bestand, n = {} (Training) und {} (Test).",
        articles(train),
        articles(test)
    );
    figure(
        tr("Figure 5: the number of neighbours", "Abbildung 5: die Zahl der Nachbarn"),
        &note,
        lines::chart(axis(tr("Neighbours", "Nachbarn"), test), &both, tr("Chance", "Zufall")),
    )
}

fn over_beam_width(steps: &[BeamStep]) -> AnyView {
    let placed =
        || steps.iter().enumerate().map(|(index, step)| (index as f64 / (steps.len() - 1).max(1) as f64, step));
    let series = |name, of: fn(&BeamStep) -> Estimate, baseline| Series {
        name,
        points: placed().map(|(along, step)| (along, of(step))).collect(),
        baseline,
        paper: None,
    };
    let both = [
        series(tr("Pairs in order", "Paare richtig"), |step| step.summary.pairs_in_order, vec![(0.0, 0.5), (1.0, 0.5)]),
        series(tr("Finds the top score", "Findet die Bestnote"), |step| step.finds_best, vec![]),
    ];
    let ticks = placed()
        .map(|(along, step)| (along, step.width.map_or(tr("exact", "exakt").into(), |width| width.to_string())))
        .collect();
    let note = t!(
        "Logistic regression on 6 to 12 fragments, n = {}. The paper takes 5.",
        "Logistische Regression mit 6 bis 12 Stücken, n = {}. Der Aufsatz nimmt 5.",
        steps.first().map_or(0, |step| step.summary.documents)
    );
    figure(
        tr("Beam width against exact search", "Strahlbreite gegen exakte Suche"),
        &note,
        lines::chart(Axis { name: tr("Beam width", "Strahlbreite"), ticks }, &both, tr("Chance", "Zufall")),
    )
}
