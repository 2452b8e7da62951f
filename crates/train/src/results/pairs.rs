//! Modaresi, Liebeck and Conrad's tables.

use anyhow::Result;
use fastrand::Rng;
use ndarray::{Array2, Axis};
use strum::VariantArray;
use unshuffle_engine::{
    Estimate, ModelId, Opening, Relation, RelationProbabilities, Search,
    training::{RUNS, mean_and_deviation, svm},
};
use unshuffle_results::{PairResult, SecondPaper, TaskResult, TestSet};
use unshuffle_text::Language;

use super::{Testbed, measure};
use crate::{
    corpus::{self, Split},
    excerpt::{Excerpt, problems},
    parallel,
};

const RESAMPLES: usize = 1000;
/// The LSTM reads every pair both ways, so ordering is measured on fewer reports.
const ORDERED_REPORTS: usize = 400;

/// A sample's true and predicted relation.
type Outcome = (Relation, Relation);

/// Measures all that the second paper reports, for `results.json`.
pub fn second_paper(testbed: &Testbed) -> Result<SecondPaper> {
    let mut results = SecondPaper::default();
    for &language in Language::VARIANTS {
        let reports = testbed
            .corpus
            .load(corpus::news(language), testbed.split, language)?;
        let mut windows = problems(&reports, &Excerpt::SENTENCE_WINDOW);
        windows.truncate(ORDERED_REPORTS);
        for model in [ModelId::Lstm, ModelId::Svm] {
            results
                .pairs
                .extend(judge_news(testbed, model, language, usize::MAX)?);
            let summary = measure(
                &*testbed
                    .engine
                    .library()
                    .model(model, language, Default::default())?,
                &windows,
                Search::Best,
            )?;
            results.ordering.push(TaskResult {
                model,
                language,
                task: TestSet::NewsSentences,
                summary,
            });
        }

        let training = testbed
            .corpus
            .load(corpus::news(language), Split::Train, language)?;
        for classes in [2, 3] {
            let runs: Vec<_> = (0..RUNS as u64)
                .map(|seed| {
                    svm::one_bag_experiment(&training, &Relation::VARIANTS[..classes], seed)
                })
                .collect();
            let samples: Vec<_> = runs[0].iter().map(|&outcome| vec![outcome]).collect();
            results
                .one_bag
                .push(summarise(ModelId::Svm, language, classes, &samples, &runs));
        }
    }
    Ok(results)
}

/// The binary and the ternary task on at most so many reports.
pub fn judge_news(
    testbed: &Testbed,
    id: ModelId,
    language: Language,
    most: usize,
) -> Result<[PairResult; 2]> {
    let model = testbed.engine.library().pair_model(id, language)?;
    let reports = testbed
        .corpus
        .load(corpus::news(language), testbed.split, language)?;
    let mut openings: Vec<_> = reports.iter().filter_map(Opening::of).collect();
    if openings.len() > most {
        Rng::with_seed(0).shuffle(&mut openings);
        openings.truncate(most);
    }
    // [report][relation][run]
    let judged = parallel::map("Judging pairs", &openings, |_, opening| {
        Relation::VARIANTS
            .iter()
            .map(|&relation| opening.pair(relation))
            .map(|(first, second)| model.judge_by_run(first, second))
            .collect::<Result<Vec<_>, _>>()
    })?;

    Ok([2, 3].map(|classes| {
        let outcomes = |pick: &dyn Fn(&[RelationProbabilities]) -> RelationProbabilities| -> Vec<Vec<Outcome>> {
            let predict = |runs: &[RelationProbabilities]| {
                if classes == 2 {
                    pick(runs).binary()
                } else {
                    pick(runs)
                }
                .relation()
            };
            judged
                .iter()
                .map(|report| {
                    Relation::VARIANTS[..classes]
                        .iter()
                        .zip(report)
                        .map(|(&truth, runs)| (truth, predict(runs)))
                        .collect()
                })
                .collect()
        };
        let runs: Vec<_> = (0..judged[0][0].len())
            .map(|run| outcomes(&|runs| runs[run]).concat())
            .collect();
        summarise(id, language, classes, &outcomes(&RelationProbabilities::mean), &runs)
    }))
}

/// The interval is a bootstrap over the groups, since a report's pairs are not independent.
fn summarise(
    model: ModelId,
    language: Language,
    classes: usize,
    groups: &[Vec<Outcome>],
    runs: &[Vec<Outcome>],
) -> PairResult {
    let mut rng = Rng::with_seed(0);
    let mut resample = || {
        macro_f1(&confusion(
            groups
                .iter()
                .flat_map(|_| &groups[rng.usize(..groups.len())]),
            classes,
        ))
    };
    let mut resampled: Vec<f64> = (0..RESAMPLES).map(|_| resample()).collect();
    resampled.sort_by(f64::total_cmp);

    let matrices: Vec<_> = runs.iter().map(|run| confusion(run, classes)).collect();
    let over_runs = |value: &dyn Fn(&Array2<f64>) -> f64| {
        mean_and_deviation(&matrices.iter().map(value).collect::<Vec<_>>())
    };
    PairResult {
        model,
        language,
        samples: groups.iter().map(Vec::len).sum(),
        macro_f1: Estimate {
            mean: macro_f1(&confusion(groups.iter().flatten(), classes)),
            low: resampled[RESAMPLES / 40],
            high: resampled[RESAMPLES - 1 - RESAMPLES / 40],
        },
        macro_f1_by_run: over_runs(&macro_f1),
        confusion: (0..classes)
            .map(|truth| {
                (0..classes)
                    .map(|predicted| over_runs(&|matrix| matrix[[truth, predicted]]))
                    .collect()
            })
            .collect(),
    }
}

/// `[true, predicted]`
fn confusion<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, classes: usize) -> Array2<f64> {
    let mut counts = Array2::zeros((classes, classes));
    outcomes
        .into_iter()
        .for_each(|&(truth, predicted)| counts[[truth as usize, predicted as usize]] += 1.0);
    counts
}

fn macro_f1(confusion: &Array2<f64>) -> f64 {
    let true_and_predicted =
        (confusion.sum_axis(Axis(0)) + confusion.sum_axis(Axis(1))).mapv(|count| count.max(1.0));
    (2.0 * &confusion.diag() / true_and_predicted).sum() / confusion.nrows() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn macro_f1_is_the_mean_of_each_class() {
        // Precision 8/12 and recall 8/10, then 6/8 and 6/10.
        let expected = f64::midpoint(16.0 / 22.0, 12.0 / 18.0);
        assert!((macro_f1(&ndarray::array![[8.0, 2.0], [4.0, 6.0]]) - expected).abs() < 1e-9);
    }
}
