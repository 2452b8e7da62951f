//! The Reader on every task, and how far its confidence can be trusted.

use anyhow::{Context, Result};
use unshuffle_engine::{
    Language, ModelId, Search, Solution, VariantArray,
    evaluation::{Estimate, Summary},
    math::inverse,
    metrics::{Grade, true_places},
    models::Reader,
    results::{Bin, ReaderResults, Reliability, ShuffleResult, TaskResult},
    search::Posterior,
};

use super::{Bench, other_than, pairs};
use crate::{
    parallel,
    tasks::{self, Claims},
};

struct Trial {
    grade: Grade,
    claims: Claims,
    beats_shuffle: bool,
}

fn trial(reader: &Reader, original: &[String], seed: u64) -> Result<Trial> {
    let (mut shuffled, mut rng) = (original.to_vec(), fastrand::Rng::with_seed(seed));
    rng.shuffle(&mut shuffled);
    let Solution { order, scores } = Solution::find(reader, &shuffled, Search::Best)?;
    let arranged: Vec<_> = order.iter().map(|&index| shuffled[index].clone()).collect();
    let truth = inverse(&true_places(&shuffled, original));
    Ok(Trial {
        grade: Grade::of(&arranged, original),
        claims: Claims::new(&Posterior::of(&scores, &order), &order, &true_places(&arranged, original)),
        // For one text, coherence rises with the total.
        beats_shuffle: scores.total(&truth) > scores.total(&other_than(&truth, &mut rng)),
    })
}

pub fn measure_all(bench: &Bench) -> Result<ReaderResults> {
    let mut results = ReaderResults::default();
    for &language in Language::VARIANTS {
        let reader = bench.library.reader(language)?;
        let (mut orders, mut joins) = (Vec::new(), Vec::new());
        for task in tasks::all(language) {
            let problems = tasks::load(bench.corpus, task, language, bench.split)?;
            let trials = parallel::map("Reading", &problems, |seed, original| trial(&reader, original, seed))?;
            let beaten =
                Estimate::of_successes(trials.iter().filter(|trial| trial.beats_shuffle).count(), trials.len());
            results.shuffles.push(ShuffleResult { language, task, texts: trials.len(), beaten });
            let (grades, claims): (Vec<_>, Vec<_>) =
                trials.into_iter().map(|trial| (trial.grade, trial.claims)).unzip();
            orders.extend(claims.iter().map(|claims| claims.order));
            joins.extend(claims.into_iter().flat_map(|claims| claims.joins));
            let summary = Summary::of(&grades).context("no document is long enough")?;
            results.tasks.push(TaskResult { model: ModelId::Reader, language, task, summary });
        }
        results.reliability.push(Reliability { language, orders: Bin::sort(&orders), joins: Bin::sort(&joins) });
        results.pairs.extend(pairs::judge_news(bench, ModelId::Reader, language)?);
    }
    Ok(results)
}
