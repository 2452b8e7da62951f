//! How well Check tells a sound paragraph from a disturbed one.

use anyhow::Result;
use unshuffle_engine::{
    Language, Reading, VariantArray, evaluation::Estimate, models::Reader, results::CheckResult, search::Move,
};

use super::{Testbed, other_than};
use crate::{paragraphs, parallel};

const PARAGRAPHS: usize = 600;
const LONGEST_SHORT: usize = 5;

struct Trial {
    sentences: usize,
    coherence: f32,
    beats_shuffle: bool,
    nagged: bool,
    /// With one sentence moved: whether the suggestion puts it back, if there is one.
    restored: Option<bool>,
}

/// The network cannot see the order, so one reading serves every arrangement.
fn trial(reader: &Reader, sentences: &[String], seed: u64) -> Result<Trial> {
    let reading = Reading::of(reader, sentences, &mut |_| {})?;
    let review = |order: &[usize]| reading.review(order).expect("the Reader checks texts");
    let (count, mut rng) = (sentences.len(), fastrand::Rng::with_seed(seed));
    let original: Vec<_> = (0..count).collect();
    let shuffled = other_than(&original, &mut rng);
    let from = rng.usize(..count);
    let disturbed = Move { from, to: (from + rng.usize(1..count)) % count }.applied_to(&original);
    let untouched = review(&original);
    Ok(Trial {
        sentences: count,
        coherence: untouched.coherence,
        beats_shuffle: untouched.coherence > review(&shuffled).coherence,
        nagged: untouched.suggestion.is_some(),
        restored: review(&disturbed).suggestion.map(|step| step.applied_to(&disturbed) == original),
    })
}

pub fn measure_all(testbed: &Testbed) -> Result<Vec<CheckResult>> {
    let mut results = Vec::new();
    for &language in Language::VARIANTS {
        let reader = testbed.library.reader(language)?;
        for &collection in paragraphs::collections(language) {
            let paragraphs = paragraphs::load(
                testbed.corpus,
                collection,
                language,
                testbed.split,
                paragraphs::FOR_CHECK,
                PARAGRAPHS,
            )?;
            let trials = parallel::map("Checking", &paragraphs, |seed, sentences| trial(&reader, sentences, seed))?;
            let share = |holds: fn(&Trial) -> bool| {
                Estimate::of_successes(trials.iter().filter(|trial| holds(trial)).count(), trials.len())
            };
            let coherence = |short: bool| {
                Estimate::of_shares(
                    trials
                        .iter()
                        .filter(|trial| (trial.sentences <= LONGEST_SHORT) == short)
                        .map(|trial| trial.coherence.into()),
                )
            };
            results.push(CheckResult {
                language,
                collection,
                paragraphs: trials.len(),
                beats_shuffle: share(|trial| trial.beats_shuffle),
                nagged: share(|trial| trial.nagged),
                noticed: share(|trial| trial.restored.is_some()),
                restored: share(|trial| trial.restored == Some(true)),
                coherence_short: coherence(true),
                coherence_long: coherence(false),
            });
        }
    }
    Ok(results)
}
