//! The Reader on every task, and how far its confidence can be trusted.

use anyhow::{Context, Result};
use unshuffle_engine::{
    Language, ModelId, Search, Solution, VariantArray,
    evaluation::Summary,
    metrics::{Grade, true_places},
    results::{Bin, ReaderResults, Reliability, TaskResult},
    search::Posterior,
};

use super::{Bench, pairs};
use crate::{
    parallel,
    tasks::{self, Claims},
};

pub fn measure_all(bench: &Bench) -> Result<ReaderResults> {
    let mut results = ReaderResults::default();
    for &language in Language::VARIANTS {
        let reader = bench.library.reader(language)?;
        let (mut orders, mut joins) = (Vec::new(), Vec::new());
        for task in tasks::all(language) {
            let problems = tasks::load(bench.corpus, task, language, bench.split)?;
            let trials = parallel::map("Reading", &problems, |seed, original| {
                let mut shuffled = original.clone();
                fastrand::Rng::with_seed(seed).shuffle(&mut shuffled);
                let Solution { order, scores } = Solution::find(&*reader, &shuffled, Search::Best)?;
                let arranged: Vec<_> = order.iter().map(|&index| shuffled[index].clone()).collect();
                let claims = Claims::new(&Posterior::of(&scores, &order), &order, &true_places(&arranged, original));
                anyhow::Ok((Grade::of(&arranged, original), claims))
            })?;
            let (grades, claims): (Vec<_>, Vec<_>) = trials.into_iter().unzip();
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
