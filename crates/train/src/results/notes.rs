//! How many planted faults Draft's notes find, and how many sound texts get one.

use anyhow::Result;
use strum::VariantArray;
use unshuffle_engine::training::check::{Detector, Detectors};
use unshuffle_results::NoteResult;
use unshuffle_text::{Language, Outline};

use super::Testbed;
use crate::{
    essays,
    notes::{Noticing, Trials},
};

/// Notes are cheaper to measure than moves, and get so many times their essays.
const ESSAYS: usize = 2;

pub fn measure_all(testbed: &Testbed) -> Result<Vec<NoteResult>> {
    let mut results = Vec::new();
    for &language in Language::VARIANTS {
        let count = essays::in_language(ESSAYS * testbed.essays, language);
        let many = essays::sample(
            testbed.corpus,
            language,
            testbed.split,
            essays::WITHOUT_PAIRS * count,
        )?;
        let few = &many[..count.min(many.len())];
        let Detectors {
            digression,
            repeat,
            dangling,
            swap,
        } = &*testbed.engine.library().note_detectors(language)?;
        results.extend(measure(digression.as_ref(), &many, testbed)?);
        results.extend(measure(repeat.as_ref(), &many, testbed)?);
        results.extend(measure(dangling.as_ref(), few, testbed)?);
        results.extend(measure(swap.as_ref(), few, testbed)?);
    }
    Ok(results)
}

fn measure<C: Noticing + Clone>(
    detector: Option<&Detector<C>>,
    essays: &[Outline],
    testbed: &Testbed,
) -> Result<Option<NoteResult>> {
    let (Some(detector), Some(first)) = (detector, essays.first()) else {
        return Ok(None);
    };
    let trials = Trials::<C>::of_each(essays, &testbed.engine)?;
    let found = || trials.iter().flat_map(|it| it.found_by(detector));
    let is_bothered = |it: &&Trials<C>| !detector.notes(it.sound.clone(), 1).is_empty();
    Ok(Some(NoteResult {
        language: first.language,
        fault: C::FAULT,
        planted: found().count(),
        found: found().filter(|&is_found| is_found).count(),
        sound: trials.len(),
        bothered: trials.iter().filter(is_bothered).count(),
    }))
}
