//! Douglass and Tran's table and figures.

use leptos::prelude::*;
use unshuffle_engine::{Estimate, ModelId, Summary};
use unshuffle_results::{BeamStep, FirstPaper, SettingResult, TableRow};
use unshuffle_text::{Domain, Language};

use super::{
    bars::{self, Bar},
    collection_name, figure,
    lines::{self, Axis, Series},
    published::{self, Measures},
};
use crate::{
    components::{choice::segments, map::Map},
    words::{Named, decimal, percent, t},
};

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Accuracy,
    Pairs,
}

impl Measure {
    fn name(self) -> &'static str {
        match self {
            Self::Accuracy => t!(results.accuracy),
            Self::Pairs => t!(common.pairs_in_order),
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
        if self == Self::Accuracy {
            accuracy
        } else {
            pairs
        }
    }
}

/// The page's section on the first paper.
pub fn section(results: FirstPaper) -> impl IntoView {
    let clouds = results.pca.iter().zip([
        (t!(results.figure_7), t!(results.figure_7_note)),
        (t!(results.figure_7_means), t!(results.figure_7_means_note)),
    ]);
    view! {
        <h2>{t!(results.first_paper)}</h2>
        <p class="lede">{findings(&results.table)}</p>
        <div class="figures">
            {over_settings(
                t!(results.figure_4),
                t!(common.parts),
                &results.over_k,
                ModelId::Kmeans,
            )} {over_neighbours(&results)}
            {over_settings(
                t!(results.figure_6),
                t!(results.fragment_size),
                &results.over_m,
                ModelId::Logistic,
            )} {over_beam_width(&results.over_beam_width)}
            {clouds
                .map(|(chart, (title, note))| {
                    let map = view! { <Map chart=chart.clone() domain=Domain::People /> };
                    figure(title, note, map.into_any())
                })
                .collect_view()}
        </div>
        {table_1(results.table)}
    }
}

fn findings(table: &[TableRow]) -> Option<String> {
    let row = |model, domain| {
        table
            .iter()
            .find(|row| (row.model, row.language, row.domain) == (model, Language::English, domain))
    };
    let accuracy = |model, domain| Some(row(model, domain)?.test.accuracy.mean);
    let cosine = row(ModelId::Cosine, Domain::Mixture)?;
    Some(t!(
        results.first_paper_findings,
        bayes_mixture = percent(accuracy(ModelId::Bayes, Domain::Mixture)?),
        bayes_people = percent(accuracy(ModelId::Bayes, Domain::People)?),
        neighbours = percent(accuracy(ModelId::Neighbors, Domain::Mixture)?),
        cosine = decimal(cosine.test.pairs_in_order.mean, 3),
        cosine_without_remainder = decimal(cosine.test_without_remainder?.pairs_in_order.mean, 3)
    ))
}

fn table_1(table: Vec<TableRow>) -> impl IntoView {
    let measure = RwSignal::new(Measure::Accuracy);
    let on_test = RwSignal::new(true);
    let panel = move |rows: &[&TableRow]| {
        let measure = measure.get();
        let on_test = on_test.get();
        let model = rows[0].model;
        let bar = |name, summary: &Summary, paper| {
            let (ours, chance) = measure.of(summary);
            Bar {
                name,
                ours,
                samples: summary.documents,
                chance,
                paper,
            }
        };
        let whole = rows.iter().map(|row| {
            let paper = published::table_1(model, row.language, row.domain)
                .map(|splits| measure.published(splits[usize::from(on_test)]));
            bar(
                collection_name(row.language, row.domain).into(),
                if on_test { &row.test } else { &row.train },
                paper,
            )
        });
        let trimmed = rows.iter().filter(|_| on_test).filter_map(|row| {
            Some(bar(
                t!(
                    results.no_remainder,
                    collection = collection_name(row.language, row.domain)
                ),
                row.test_without_remainder.as_ref()?,
                None,
            ))
        });
        let note = if rows[0].test_without_remainder.is_some() {
            t!(results.five_sentences_note)
        } else {
            t!(results.five_parts_note)
        };
        figure(model.label(), note, bars::chart(whole.chain(trimmed)))
    };
    let panels = move || {
        let mut rows: Vec<_> = table.iter().collect();
        rows.sort_by_key(|row| row.model);
        rows.chunk_by(|a, b| a.model == b.model)
            .map(panel)
            .collect_view()
    };
    view! {
        <h3>{t!(results.table_1)}</h3>
        <div class="toolbar">
            {segments(
                t!(results.measure),
                [Measure::Accuracy, Measure::Pairs].map(|measure| (measure, measure.name())).into(),
                move || measure.get(),
                move |chosen| measure.set(chosen),
            )}
            {segments(
                t!(results.split),
                vec![(true, t!(results.test)), (false, t!(results.train))],
                move || on_test.get(),
                move |chosen| on_test.set(chosen),
            )}
        </div>
        <div class="figures">{panels}</div>
    }
}

/// Where a setting falls on an axis that runs from 0 to the last setting.
fn along(steps: &[SettingResult], setting: usize) -> f64 {
    setting as f64 / steps.last().map_or(1, |step| step.setting) as f64
}

fn axis(name: &'static str, steps: &[SettingResult]) -> Axis {
    Axis {
        name,
        ticks: steps
            .iter()
            .map(|step| (along(steps, step.setting), step.setting.to_string()))
            .collect(),
    }
}

/// The paper prints figures for one setting only; the rest of its curves are pictures.
fn series(
    name: &'static str,
    steps: &[SettingResult],
    measure: Measure,
    paper: Option<(usize, Measures)>,
) -> Series {
    let measured = || {
        steps
            .iter()
            .map(|step| (along(steps, step.setting), measure.of(&step.summary)))
    };
    Series {
        name,
        points: measured().map(|(along, (ours, _))| (along, ours)).collect(),
        baseline: measured()
            .map(|(along, (_, chance))| (along, chance))
            .collect(),
        paper: paper
            .map(|(setting, measures)| (along(steps, setting), measure.published(measures))),
    }
}

fn articles(steps: &[SettingResult]) -> usize {
    steps
        .iter()
        .map(|step| step.summary.documents)
        .min()
        .unwrap_or(0)
}

fn over_settings(
    title: &str,
    setting: &'static str,
    steps: &[SettingResult],
    model: ModelId,
) -> AnyView {
    let paper =
        published::table_1(model, Language::English, Domain::Mixture).map(|[_, test]| (5, test));
    let both = [Measure::Pairs, Measure::Accuracy]
        .map(|measure| series(measure.name(), steps, measure, paper));
    figure(
        title,
        &t!(results.mixture_note, count = articles(steps)),
        lines::chart(axis(setting, steps), &both, t!(results.chance)),
    )
}

fn over_neighbours(
    FirstPaper {
        over_neighbours_train: train,
        over_neighbours_test: test,
        ..
    }: &FirstPaper,
) -> AnyView {
    let paper = |split: usize| {
        published::table_1(ModelId::Neighbors, Language::English, Domain::Mixture)
            .map(|splits| (15, splits[split]))
    };
    let both = [
        series(t!(results.train), train, Measure::Accuracy, paper(0)),
        series(t!(results.test), test, Measure::Accuracy, paper(1)),
    ];
    let note = t!(
        results.figure_5_note,
        train = articles(train),
        test = articles(test)
    );
    figure(
        t!(results.figure_5),
        &note,
        lines::chart(
            axis(t!(results.neighbours), test),
            &both,
            t!(results.chance),
        ),
    )
}

fn over_beam_width(steps: &[BeamStep]) -> AnyView {
    let placed = || {
        steps
            .iter()
            .enumerate()
            .map(|(index, step)| (index as f64 / (steps.len() - 1).max(1) as f64, step))
    };
    let series = |name, of: fn(&BeamStep) -> Estimate, baseline| Series {
        name,
        points: placed().map(|(along, step)| (along, of(step))).collect(),
        baseline,
        paper: None,
    };
    let both = [
        series(
            t!(common.pairs_in_order),
            |step| step.summary.pairs_in_order,
            vec![(0.0, 0.5), (1.0, 0.5)],
        ),
        series(
            t!(results.finds_the_top_score),
            |step| step.finds_best,
            vec![],
        ),
    ];
    let ticks = placed()
        .map(|(along, step)| {
            (
                along,
                step.width
                    .map_or(t!(results.exact).into(), |width| width.to_string()),
            )
        })
        .collect();
    let note = t!(
        results.beam_note,
        count = steps.first().map_or(0, |step| step.summary.documents)
    );
    figure(
        t!(results.beam_against_exact),
        &note,
        lines::chart(
            Axis {
                name: t!(common.beam_width),
                ticks,
            },
            &both,
            t!(results.chance),
        ),
    )
}
