//! The Reader beside the papers' best.

use leptos::prelude::*;
use unshuffle_engine::ModelId;
use unshuffle_results::{Bin, Reliability, Results, TaskResult, TestSet};
use unshuffle_text::Language;

use super::{
    bars::{self, Bar},
    collection_name, figure,
    lines::{self, Axis, Series},
    published, second_paper,
};
use crate::words::{Named, decimal, t};

/// The page's section on the Reader.
pub fn section(Results { reader, .. }: &Results) -> impl IntoView + use<> {
    let chart =
        |bar: &dyn Fn(&TaskResult) -> Option<Bar>| bars::chart(reader.tasks.iter().filter_map(bar));
    view! {
        <h2>{t!(results.the_reader)}</h2>
        <p class="lede">{findings(&reader.tasks)}</p>
        <div class="figures">
            {figure(t!(results.five_parts), t!(results.beside_their_best), chart(&five_parts))}
            {figure(
                t!(results.five_sentences),
                t!(results.beside_their_logistic),
                chart(&five_sentences),
            )}
            {figure(
                t!(results.english_sentences),
                t!(results.english_sentences_note),
                chart(&|result| sentences(result, Language::English)),
            )}
            <div class="stack">
                {figure(
                    t!(results.german_sentences),
                    t!(results.kendalls_tau),
                    chart(&|result| sentences(result, Language::German)),
                )}
                {figure(
                    t!(results.news_pairs),
                    t!(results.news_pairs_note),
                    second_paper::f1_chart(&reader.pairs),
                )}
            </div>
            {reader
                .reliability
                .iter()
                .map(|found| reliability(ModelId::Reader, found))
                .collect_view()}
        </div>
    }
}

fn findings(tasks: &[TaskResult]) -> Option<String> {
    let compared: Vec<_> = tasks
        .iter()
        .filter_map(|result| five_parts(result).or_else(|| five_sentences(result)))
        .filter_map(|bar| Some(bar.ours.mean > bar.paper?))
        .collect();
    let tau = |task| {
        tasks
            .iter()
            .find(|result| (result.task, result.language) == (task, Language::English))
            .map(|result| decimal(result.summary.kendall_tau.mean, 2))
    };
    Some(t!(
        results.reader_findings,
        ahead = compared.iter().filter(|&&ahead| ahead).count(),
        compared = compared.len(),
        abstracts = tau(TestSet::NipsAbstracts)?,
        stories = tau(TestSet::Stories)?,
        news = tau(TestSet::NewsSentences)?
    ))
}

fn five_parts(
    &TaskResult {
        language,
        task,
        summary,
        ..
    }: &TaskResult,
) -> Option<Bar> {
    let TestSet::FiveParts(domain) = task else {
        return None;
    };
    let name = collection_name(language, domain).into();
    let paper = published::best_accuracy(language, domain);
    Some(Bar {
        name,
        ours: summary.accuracy,
        samples: summary.documents,
        chance: summary.chance_accuracy,
        paper,
    })
}

fn five_sentences(
    &TaskResult {
        language,
        task,
        summary,
        ..
    }: &TaskResult,
) -> Option<Bar> {
    let TestSet::FiveSentences(domain) = task else {
        return None;
    };
    let paper =
        published::table_1(ModelId::Logistic, language, domain).map(|[_, (pairs, _)]| pairs);
    Some(Bar {
        name: collection_name(language, domain).into(),
        ours: summary.pairs_in_order,
        samples: summary.documents,
        chance: 0.5,
        paper,
    })
}

/// Only the tasks with single sentences have one.
pub fn task_name(task: TestSet) -> Option<&'static str> {
    Some(match task {
        TestSet::ProseParagraphs => t!(results.prose_paragraphs),
        TestSet::WikipediaParagraphs => t!(results.wikipedia_paragraphs),
        TestSet::Recipes => t!(results.recipes),
        TestSet::Dialogues => t!(results.dialogues),
        TestSet::NipsAbstracts => t!(results.nips_abstracts),
        TestSet::AclAbstracts => t!(results.acl_abstracts),
        TestSet::Stories => t!(results.stories),
        TestSet::NewsOpenings => t!(results.news_openings),
        TestSet::WikipediaOpenings => t!(results.wikipedia_openings),
        TestSet::NewsSentences => t!(results.news_anywhere),
        TestSet::WikipediaSentences => t!(results.wikipedia_anywhere),
        TestSet::ProseSentences => t!(results.textbook_prose),
        TestSet::FiveParts(_) | TestSet::FiveSentences(_) => return None,
    })
}

fn sentences(result: &TaskResult, language: Language) -> Option<Bar> {
    let name = task_name(result.task)?;
    let paper = (result.task == TestSet::NipsAbstracts).then_some(published::NIPS_KENDALL_TAU);
    (result.language == language).then(|| Bar {
        name: name.into(),
        ours: result.summary.kendall_tau,
        samples: result.summary.documents,
        chance: 0.0,
        paper,
    })
}

/// A figure of how often the model is right, by the confidence that it claims.
pub fn reliability(
    model: ModelId,
    Reliability {
        language,
        orders,
        joins,
    }: &Reliability,
) -> AnyView {
    let series = |name, bins: &[Bin], baseline| Series {
        name,
        points: bins.iter().map(|bin| (bin.confidence, bin.right)).collect(),
        baseline,
        paper: None,
    };
    let both = [
        series(
            t!(results.whole_orders),
            orders,
            vec![(0.0, 0.0), (1.0, 1.0)],
        ),
        series(t!(results.joins), joins, vec![]),
    ];
    let axis = Axis {
        name: t!(results.confidence),
        ticks: (0..=5)
            .map(|fifth| f64::from(fifth) / 5.0)
            .map(|share| (share, decimal(share, 1)))
            .collect(),
    };
    let error = |bins: &[Bin]| {
        format!(
            "{} (n = {})",
            decimal(Bin::calibration_error(bins), 3),
            bins.iter().map(|bin| bin.claims).sum::<usize>()
        )
    };
    let note = t!(
        results.reliability_note,
        orders = error(orders),
        joins = error(joins)
    );
    figure(
        &t!(
            results.reliability,
            model = model.label(),
            language = language.label()
        ),
        &note,
        lines::chart(axis, &both, t!(results.perfectly_calibrated)),
    )
}
