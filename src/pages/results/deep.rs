//! The Deep Reader beside the Reader, on the same texts.

use leptos::prelude::*;
use unshuffle_engine::ModelId;
use unshuffle_results::{ReaderResults, TaskResult, TestSet};
use unshuffle_text::Language;

use super::{
    bars::{self, Bar},
    figure, published,
    reader::{reliability, task_name},
    second_paper,
};
use crate::words::{Named, decimal, t};

const PARAGRAPHS: [TestSet; 2] = [TestSet::ProseParagraphs, TestSet::WikipediaParagraphs];
const SHORT_TEXTS: [TestSet; 4] = [
    TestSet::Stories,
    TestSet::NipsAbstracts,
    TestSet::Recipes,
    TestSet::Dialogues,
];
const WINDOWS: [TestSet; 3] = [
    TestSet::ProseSentences,
    TestSet::WikipediaSentences,
    TestSet::NewsSentences,
];

/// The page's section on the Deep Reader.
pub fn section(results: &ReaderResults) -> impl IntoView + use<> {
    let on = |sets: &'static [TestSet], language| {
        let in_set = move |set| {
            results
                .tasks
                .iter()
                .filter(move |result| (result.task, result.language) == (set, language))
        };
        sets.iter().copied().flat_map(in_set)
    };
    let chart = |title, sets, language| {
        figure(
            title,
            t!(results.kendalls_tau),
            bars::chart(on(sets, language).filter_map(bar)),
        )
    };
    let mean = |model, language| {
        let own = on(&PARAGRAPHS, language).filter(|result| result.model == model);
        decimal(
            own.map(|result| result.summary.kendall_tau.mean)
                .sum::<f64>()
                / PARAGRAPHS.len() as f64,
            2,
        )
    };
    let findings = t!(
        results.deep_findings,
        deep = mean(ModelId::Deep, Language::English),
        reader = mean(ModelId::Reader, Language::English),
        german = mean(ModelId::Deep, Language::German)
    );
    view! {
        <h2>{t!(results.the_deep_reader)}</h2>
        <p class="lede">{findings}</p>
        <div class="figures">
            {chart(t!(results.english_paragraphs), &PARAGRAPHS, Language::English)}
            {chart(t!(results.german_paragraphs), &PARAGRAPHS, Language::German)}
            {chart(t!(results.short_texts), &SHORT_TEXTS, Language::English)}
            {figure(
                t!(results.deep_news_pairs),
                t!(results.news_pairs_note),
                second_paper::f1_chart(&results.pairs),
            )} {chart(t!(results.windows), &WINDOWS, Language::English)}
            {results
                .reliability
                .iter()
                .map(|found| reliability(ModelId::Deep, found))
                .collect_view()}
        </div>
    }
}

fn bar(
    &TaskResult {
        model,
        task,
        summary,
        ..
    }: &TaskResult,
) -> Option<Bar> {
    Some(Bar {
        name: format!("{}: {}", task_name(task)?, model.label()),
        ours: summary.kendall_tau,
        samples: summary.documents,
        chance: 0.0,
        paper: (task == TestSet::NipsAbstracts).then_some(published::NIPS_KENDALL_TAU),
    })
}
