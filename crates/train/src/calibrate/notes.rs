//! Draft's detectors, fitted to faults in training essays, with their bars chosen on the development split.

use anyhow::Result;
use unshuffle_engine::{
    Engine, ModelFile,
    training::check::{Detector, Detectors},
};
use unshuffle_text::{Language, Outline};

use super::{
    bar_over,
    choices::{Choice, fit},
};
use crate::{
    corpus::{Corpus, Split},
    essays,
    folder::ModelFolder,
    notes::{Noticing, Trials},
};

/// A bar keeps so many standard errors under its limit, so that nine times in ten it holds on new texts too.
const MARGIN: f32 = 1.28;
/// A detector that finds fewer faults may have found them by luck.
const FEWEST_FOUND: usize = 5;

/// Fits to so many essays, and chooses the bars on as many. The notes that need no pairs get three times as many.
pub fn run(
    corpus: &Corpus,
    language: Language,
    count: usize,
    models: &ModelFolder,
    engine: &Engine<ModelFolder>,
) -> Result<()> {
    let sample = |split| essays::sample(corpus, language, split, essays::WITHOUT_PAIRS * count);
    let (train, dev) = (sample(Split::Train)?, sample(Split::Dev)?);
    let [few_train, few_dev] = [&train, &dev].map(|essays| &essays[..count.min(essays.len())]);
    let detectors = Detectors {
        digression: detector(&train, &dev, engine)?,
        repeat: detector(&train, &dev, engine)?,
        dangling: detector(few_train, few_dev, engine)?,
        swap: detector(few_train, few_dev, engine)?,
    };
    models.put(
        ModelFile::NoteDetectors(language),
        &serde_json::to_vec_pretty(&detectors)?,
    )
}

fn detector<C: Noticing + Clone>(
    train: &[Outline],
    dev: &[Outline],
    engine: &Engine<ModelFolder>,
) -> Result<Option<Detector<C>>> {
    let mut choices = Vec::new();
    let fitted_to = Trials::<C>::of_each(train, engine)?;
    for Trials { sound, planted } in &fitted_to {
        choices.extend(
            sound
                .iter()
                .map(|(_, clues)| Choice::or_none([clues], None)),
        );
        for (fault, sightings) in planted {
            let right = sightings.iter().filter(|(note, _)| fault.is_found_by(note));
            choices.extend(right.map(|(_, clues)| Choice::or_none([clues], Some(0))));
        }
    }
    let weights: C = fit(&choices);

    let trials = Trials::<C>::of_each(dev, engine)?;
    let surest = |it: &Trials<C>| {
        it.sound
            .iter()
            .map(|(_, clues)| weights.score(clues))
            .fold(f32::MIN, f32::max)
    };
    let limit = C::MOST_BOTHERED;
    let standard_error = (limit * (1.0 - limit) / trials.len() as f32).sqrt();
    let bothered = (limit - MARGIN * standard_error).max(0.0);
    let bar = bar_over(trials.iter().map(surest).collect(), bothered);
    let detector = Detector { weights, bar };
    // Only training essays have sentences in other words.
    let judged = if trials.iter().all(|it| it.planted.is_empty()) {
        &fitted_to
    } else {
        &trials
    };
    let found: Vec<_> = judged
        .iter()
        .flat_map(|it| it.found_by(&detector))
        .collect();
    let hits = found.iter().filter(|&&is_found| is_found).count();
    eprintln!(
        "{:?}: {hits} of {} found, at a bar of {bar:.2}",
        C::FAULT,
        found.len()
    );
    // Otherwise a sound text may be as likely to get the note as a faulty one.
    let finds_enough = hits >= FEWEST_FOUND && hits as f32 / found.len() as f32 >= limit;
    Ok(finds_enough.then_some(detector))
}
