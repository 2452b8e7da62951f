//! The Reader on every task, and how far its confidence can be trusted.

use std::sync::Arc;

use anyhow::{Context, Result};
use strum::VariantArray;
use unshuffle_engine::{
    Estimate, Grade, Model, ModelId, Posterior, Search, Solution, Summary, inverse, true_places,
};
use unshuffle_results::{Bin, ReaderResults, Reliability, ShuffleResult, TaskResult, TestSet};
use unshuffle_text::{Domain, Language};

use super::{Testbed, other_than, pairs};
use crate::{
    parallel,
    tasks::{self, Claims},
};

struct Trial {
    grade: Grade,
    claims: Claims,
    beats_shuffle: bool,
}

fn trial(model: &dyn Model, original: &[String], seed: u64) -> Result<Trial> {
    let mut shuffled = original.to_vec();
    let mut rng = fastrand::Rng::with_seed(seed);
    rng.shuffle(&mut shuffled);
    let Solution { order, scores } = Solution::find(model, &shuffled, Search::Best)?;
    let arranged: Vec<_> = order.iter().map(|&index| shuffled[index].clone()).collect();
    let truth = inverse(&true_places(&shuffled, original));
    Ok(Trial {
        grade: Grade::of(&arranged, original),
        claims: Claims::new(
            &Posterior::of(&scores, &order),
            &order,
            &true_places(&arranged, original),
        ),
        // For one text, coherence rises with the total.
        beats_shuffle: scores.total(&truth) > scores.total(&other_than(&truth, &mut rng)),
    })
}

/// A calibrated model, and all that it has claimed so far.
pub struct Tally {
    id: ModelId,
    language: Language,
    model: Arc<dyn Model>,
    claims: Vec<Claims>,
}

impl Tally {
    /// Loads the model, which has claimed nothing yet.
    pub fn new(id: ModelId, language: Language, testbed: &Testbed) -> Result<Self> {
        Ok(Self {
            id,
            language,
            model: testbed
                .engine
                .library()
                .model(id, language, Domain::Mixture)?,
            claims: Vec::new(),
        })
    }

    /// Has the model solve the problems of a task, and keeps its claims.
    pub fn measure(
        &mut self,
        task: TestSet,
        problems: &[Vec<String>],
    ) -> Result<(TaskResult, ShuffleResult)> {
        let model = self.id;
        let language = self.language;
        let texts = problems.len();
        let trials = parallel::map("Reading", problems, |seed, original| {
            trial(&*self.model, original, seed)
        })?;
        let beaten = Estimate::of_successes(
            trials.iter().filter(|trial| trial.beats_shuffle).count(),
            texts,
        );
        let grades: Vec<_> = trials.iter().map(|trial| trial.grade).collect();
        let summary = Summary::of(&grades).context("no document is long enough")?;
        eprintln!(
            "{model} {language} {task:?}: Kendall's τ {:.3} on {texts} texts",
            summary.kendall_tau.mean
        );
        self.claims
            .extend(trials.into_iter().map(|trial| trial.claims));
        Ok((
            TaskResult {
                model,
                language,
                task,
                summary,
            },
            ShuffleResult {
                language,
                task,
                texts,
                beaten,
            },
        ))
    }

    /// How often its claims were right, by their confidence.
    pub fn reliability(&self) -> Reliability {
        let orders: Vec<_> = self.claims.iter().map(|claims| claims.order).collect();
        let joins: Vec<_> = self
            .claims
            .iter()
            .flat_map(|claims| claims.joins.clone())
            .collect();
        Reliability {
            language: self.language,
            orders: Bin::sort(&orders),
            joins: Bin::sort(&joins),
        }
    }
}

/// Measures the Reader, for `results.json`.
pub fn measure_all(testbed: &Testbed) -> Result<ReaderResults> {
    let mut results = ReaderResults::default();
    for &language in Language::VARIANTS {
        let mut tally = Tally::new(ModelId::Reader, language, testbed)?;
        for task in tasks::all(language) {
            let (result, shuffles) = tally.measure(
                task,
                &tasks::load(testbed.corpus, task, language, testbed.split)?,
            )?;
            results.tasks.push(result);
            results.shuffles.push(shuffles);
        }
        results.reliability.push(tally.reliability());
        results.pairs.extend(pairs::judge_news(
            testbed,
            ModelId::Reader,
            language,
            usize::MAX,
        )?);
    }
    Ok(results)
}
