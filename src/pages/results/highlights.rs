//! The one figure with which each tour ends.

use leptos::prelude::*;
use unshuffle_engine::ModelId;
use unshuffle_results::{PairResult, Results, TableRow, TaskResult};
use unshuffle_text::{Domain, Language};

use super::{
    bars::{self, Bar},
    figure, published,
    reader::task_name,
    second_paper::f1_chart,
};
use crate::words::{Named, t};

/// Test accuracy of the models that the paper's table has, on the mixture and on biographies.
pub fn first_paper(results: &Results) -> AnyView {
    let bar = |&TableRow {
                   model,
                   language,
                   domain,
                   test,
                   ..
               }: &TableRow| {
        let [_, (_, accuracy)] = published::table_1(model, language, domain)?;
        matches!(domain, Domain::Mixture | Domain::People).then(|| Bar {
            name: format!("{}, {}", model.label(), domain.label()),
            ours: test.accuracy,
            samples: test.documents,
            chance: test.chance_accuracy,
            paper: Some(accuracy),
        })
    };
    figure(
        t!(results.table_1),
        t!(results.accuracy),
        bars::chart(results.first_paper.table.iter().filter_map(bar)),
    )
}

pub fn second_paper(results: &Results) -> AnyView {
    let is_english = |result: &&PairResult| result.language == Language::English;
    let lstm = results
        .second_paper
        .pairs
        .iter()
        .filter(|result| result.model == ModelId::Lstm);
    let one_bag = results.second_paper.one_bag.iter().filter(is_english);
    figure(
        t!(results.news_pairs),
        t!(how.f1_with_one_bag),
        f1_chart(lstm.chain(one_bag)),
    )
}

/// The Deep Reader's two best kinds of text, and its worst.
pub fn readers(results: &Results) -> AnyView {
    const BEST: usize = 2;
    const WORST: usize = 5;
    let bar = |&TaskResult {
                   model,
                   language,
                   task,
                   summary,
               }: &TaskResult| {
        Some(Bar {
            name: format!(
                "{}, {}",
                task_name(task).filter(|_| model == ModelId::Deep)?,
                language.label()
            ),
            ours: summary.kendall_tau,
            samples: summary.documents,
            chance: 0.0,
            paper: None,
        })
    };
    let mut bars: Vec<_> = results.deep.tasks.iter().filter_map(bar).collect();
    bars.sort_by(|a, b| b.ours.mean.total_cmp(&a.ours.mean));
    if bars.len() > BEST + WORST {
        bars.drain(BEST..bars.len() - WORST);
    }
    figure(
        t!(how.best_and_worst),
        t!(results.kendalls_tau),
        bars::chart(bars),
    )
}
