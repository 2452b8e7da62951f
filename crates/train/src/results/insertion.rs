//! "Where does this sentence go?": each sentence of a paragraph in turn, with four gaps to choose from.

use anyhow::Result;
use fastrand::Rng;
use strum::VariantArray;
use unshuffle_engine::{Estimate, Move, Scores, training::arg_max};
use unshuffle_results::InsertionResult;
use unshuffle_text::Language;

use super::Testbed;
use crate::paragraphs;

const GAPS: usize = 4;

pub fn measure_all(testbed: &Testbed) -> Result<Vec<InsertionResult>> {
    let measure = |&language: &Language| {
        let deep = testbed.engine.library().deep(language)?;
        let mut rng = Rng::with_seed(0);
        let mut outcomes = Vec::new();
        for task in paragraphs::TASKS {
            let Testbed {
                corpus,
                split,
                deep_texts,
                ..
            } = *testbed;
            for scores in paragraphs::score(corpus, task, language, split, deep_texts, &*deep)? {
                outcomes.push(Vec::from_iter(
                    (0..scores.count).map(|it| is_put_back(&scores, it, &mut rng)),
                ));
            }
        }
        let share =
            |own: &Vec<bool>| own.iter().filter(|&&right| right).count() as f64 / own.len() as f64;
        Ok(InsertionResult {
            language,
            paragraphs: outcomes.len(),
            right: Estimate::of_shares(outcomes.iter().map(share)),
        })
    };
    Language::VARIANTS.iter().map(measure).collect()
}

/// The gaps follow each other, and the true one is any of them.
fn is_put_back(scores: &Scores, sentence: usize, rng: &mut Rng) -> bool {
    let as_written: Vec<_> = (0..scores.count).collect();
    let first = rng.usize(sentence.saturating_sub(GAPS - 1)..=sentence.min(scores.count - GAPS));
    let total = |to| scores.total(&Move { from: sentence, to }.applied_to(&as_written));
    first + arg_max((first..first + GAPS).map(total)) == sentence
}
