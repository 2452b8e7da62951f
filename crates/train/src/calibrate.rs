//! Chooses the Reader's weights on the development split.

use anyhow::Result;
use rayon::prelude::*;
use unshuffle_engine::{
    Language, ModelFile, Reading, Search,
    math::arg_max,
    metrics::Grade,
    models::reader::{Calibration, Logits},
    review::likeliest_repair,
    search::Posterior,
};

use crate::{
    corpus::{Corpus, Split},
    paragraphs, parallel,
    shelf::Shelf,
    tasks::{self, Claims},
};

const PROBLEMS: usize = 1400;
/// The search is run for every candidate, and its cost doubles with each fragment.
const MOST_FRAGMENTS: usize = 10;
const PARAGRAPHS: usize = 400;
/// The share of sound paragraphs that may get a suggestion. It leaves room for chance below the promised 15%.
const NAGGED_SHARE: f32 = 0.12;
const TRANSITION_WEIGHTS: [f32; 7] = [0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.4];
const REDUNDANCIES: [f32; 4] = [0.0, 0.25, 0.5, 0.75];

/// The network's logits for shuffled fragments, and each one's true place.
struct Case {
    logits: Logits,
    places: Vec<usize>,
}

impl Case {
    fn arranged(&self, order: &[usize]) -> Vec<usize> {
        order.iter().map(|&fragment| self.places[fragment]).collect()
    }

    /// Near misses and exact hits both count.
    fn merit(&self, calibration: Calibration) -> f32 {
        let arranged = self.arranged(&Search::Best.run(&calibration.scores(&self.logits)));
        let grade = Grade::of(&arranged, &(0..arranged.len()).collect::<Vec<_>>());
        (grade.kendall_tau() + grade.accuracy()) as f32
    }

    /// The log-likelihood of what came true, with the order and its joins weighing the same.
    fn honesty(&self, calibration: Calibration, order: &[usize]) -> f32 {
        let claims =
            Claims::new(&Posterior::of(&calibration.scores(&self.logits), order), order, &self.arranged(order));
        let likelihood = |(claimed, right): (f32, bool)| if right { claimed } else { 1.0 - claimed }.max(1e-6).ln();
        likelihood(claims.order) + claims.joins.iter().copied().map(likelihood).sum::<f32>() / claims.joins.len() as f32
    }
}

fn best(candidates: Vec<Calibration>, total: impl Fn(Calibration) -> f32 + Sync) -> Calibration {
    candidates[arg_max(candidates.par_iter().map(|&candidate| total(candidate)).collect::<Vec<_>>())]
}

pub fn reader(corpus: &Corpus, language: Language, shelf: &Shelf) -> Result<()> {
    let put = |calibration: &Calibration| {
        shelf.put(ModelFile::ReaderCalibration(language), &serde_json::to_vec(calibration)?)
    };
    // The Reader does not load without one, though its logits do not depend on it.
    put(&Calibration::default())?;
    let reader = shelf.library().reader(language)?;

    let tasks = tasks::all(language);
    let mut problems = Vec::new();
    for &task in &tasks {
        let short = tasks::load(corpus, task, language, Split::Dev)?
            .into_iter()
            .filter(|fragments| fragments.len() <= MOST_FRAGMENTS);
        problems.extend(short.take(PROBLEMS / tasks.len()));
    }
    let cases = parallel::map("Reading", &problems, |seed, fragments| {
        let mut places: Vec<usize> = (0..fragments.len()).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut places);
        let shuffled: Vec<&str> = places.iter().map(|&place| fragments[place].as_str()).collect();
        reader.logits(&shuffled, &mut |_| {}).map(|logits| Case { logits, places })
    })?;

    let weights =
        TRANSITION_WEIGHTS.map(|transition_weight| Calibration { transition_weight, ..Calibration::default() });
    let weighted = best(weights.into(), |candidate| cases.iter().map(|case| case.merit(candidate)).sum());
    // The other two scale all scores alike, so the orders stay as they are now.
    let orders: Vec<_> = cases.iter().map(|case| Search::Best.run(&weighted.scores(&case.logits))).collect();
    let scalings = (4..=25).flat_map(|step| {
        REDUNDANCIES.map(|redundancy| Calibration { sharpness: step as f32 / 20.0, redundancy, ..weighted })
    });
    let chosen = best(scalings.collect(), |candidate| {
        cases.iter().zip(&orders).map(|(case, order)| case.honesty(candidate, order)).sum()
    });
    put(&chosen)?;
    let chosen = Calibration { suggestion_bar: suggestion_bar(corpus, language, shelf)?, ..chosen };
    eprintln!("{chosen:?}");
    put(&chosen)
}

/// The lowest bar that keeps to the share in every collection.
fn suggestion_bar(corpus: &Corpus, language: Language, shelf: &Shelf) -> Result<f32> {
    let reader = shelf.library().reader(language)?;
    let mut bar = f32::MIN;
    for &collection in paragraphs::collections(language) {
        let paragraphs = paragraphs::load(corpus, collection, language, Split::Dev, PARAGRAPHS)?;
        let mut evidence = parallel::map("Checking", &paragraphs, |_, sentences| {
            Reading::of(&*reader, sentences, &mut |_| {}).map(|reading| likeliest_repair(&reading.scores()).1)
        })?;
        evidence.sort_by(|a, b| b.total_cmp(a));
        bar = evidence.get((NAGGED_SHARE * evidence.len() as f32) as usize).map_or(bar, |&level| bar.max(level));
    }
    Ok(bar)
}
