//! The Deep Reader on a sample of every task, beside the Reader on the same texts.

use anyhow::Result;
use strum::VariantArray;
use unshuffle_engine::ModelId;
use unshuffle_results::ReaderResults;
use unshuffle_text::Language;

use super::{Testbed, pairs, reader::Tally};
use crate::tasks;

/// Measures the Deep Reader, for `results.json`.
pub fn measure_all(testbed: &Testbed) -> Result<ReaderResults> {
    let mut results = ReaderResults::default();
    for &language in Language::VARIANTS {
        for model in [ModelId::Deep, ModelId::Reader] {
            let mut tally = Tally::new(model, language, testbed)?;
            for (task, count) in tasks::for_deep(language, testbed.deep_texts) {
                let problems = tasks::sample(testbed.corpus, task, language, testbed.split, count)?;
                results.tasks.push(tally.measure(task, &problems)?.0);
            }
            results
                .reliability
                .extend((model == ModelId::Deep).then(|| tally.reliability()));
            results.pairs.extend(pairs::judge_news(
                testbed,
                model,
                language,
                testbed.deep_texts,
            )?);
        }
    }
    Ok(results)
}
