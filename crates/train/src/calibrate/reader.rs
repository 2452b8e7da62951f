//! The Reader's weights.

use anyhow::Result;
use unshuffle_engine::{ModelFile, Search, training::reader::Calibration};
use unshuffle_text::Language;

use super::{MOST_FRAGMENTS, best, case};
use crate::{
    corpus::{Corpus, Split},
    folder::ModelFolder,
    parallel, tasks,
};

const PROBLEMS: usize = 1400;
const TRANSITION_WEIGHTS: [f32; 7] = [0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.4];
const REDUNDANCIES: [f32; 4] = [0.0, 0.25, 0.5, 0.75];

pub fn run(corpus: &Corpus, language: Language, models: &ModelFolder) -> Result<()> {
    let put = |calibration: &Calibration| {
        models.put(
            ModelFile::ReaderCalibration(language),
            &serde_json::to_vec(calibration)?,
        )
    };
    // The Reader does not load without one, though its logits do not depend on it.
    put(&Calibration::default())?;
    let reader = models.library().reader(language)?;

    let tasks = tasks::all(language);
    let mut problems = Vec::new();
    for &task in &tasks {
        let short = tasks::load(corpus, task, language, Split::Dev)?
            .into_iter()
            .filter(|fragments| fragments.len() <= MOST_FRAGMENTS);
        problems.extend(short.take(PROBLEMS / tasks.len()));
    }
    let cases = parallel::map("Reading", &problems, |_, text| {
        case(text, |dealt| reader.logits(dealt, &mut |_| {}))
    })?;

    let weights = TRANSITION_WEIGHTS.map(|transition_weight| Calibration {
        transition_weight,
        ..Calibration::default()
    });
    let weighted = best(weights, |candidate| {
        cases
            .iter()
            .map(|case| case.merit(&candidate.scores(&case.found)))
            .sum()
    });
    // The other two scale all scores alike, so the orders stay as they are now.
    let orders: Vec<_> = cases
        .iter()
        .map(|case| Search::Best.run(&weighted.scores(&case.found)))
        .collect();
    let scalings = (4..=25).flat_map(|step| {
        REDUNDANCIES.map(|redundancy| Calibration {
            sharpness: step as f32 / 20.0,
            redundancy,
            ..weighted
        })
    });
    let chosen = best(scalings, |candidate| {
        cases
            .iter()
            .zip(&orders)
            .map(|(case, order)| case.honesty(&candidate.scores(&case.found), order))
            .sum()
    });
    eprintln!("{chosen:?}");
    put(&chosen)
}
