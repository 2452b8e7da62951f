//! How sure the head must be to name an antecedent, or to say that there is one.

use anyhow::{Context, Result};
use unshuffle_engine::{
    ModelFile,
    training::references::{Bars, Resolver},
};
use unshuffle_results::ReferenceResult;
use unshuffle_text::{Language, cues};

use crate::{
    coreference::{self, Labelled},
    corpus::{Corpus, Split},
    folder::ModelFolder,
    parallel,
};

/// A learner cannot tell when a cue is wrong. A cue that names no antecedent is worth less, so it must be surer.
const LEAST_RIGHT_IF_NAMED: f64 = 0.875;
const LEAST_RIGHT_IF_UNNAMED: f64 = 0.9;

/// Takes the lowest bars at which enough is right, in at most so many development paragraphs.
pub fn run(corpus: &Corpus, most: usize, models: &ModelFolder) -> Result<()> {
    let put = |bars: Bars| models.put(ModelFile::ReferenceBars, &serde_json::to_vec(&bars)?);
    // The resolver does not load without any.
    let mut bars = Bars {
        named: 1.0,
        leaning: 1.0,
    };
    put(bars)?;
    let mut resolver = models.library().resolver()?.context("there is no head")?;
    let mut paragraphs = coreference::paragraphs(corpus, Split::Dev)?;
    paragraphs.truncate(most);

    let mut lowest =
        |least: f64, with: &dyn Fn(f32) -> Bars, counts: fn(&ReferenceResult) -> (usize, usize)| {
            for bar in (6..20).map(|step| step as f32 / 20.0) {
                resolver.bars = with(bar);
                let result = measure(&resolver, &paragraphs)?;
                eprintln!("{:?}: {result:?}", resolver.bars);
                let (right, all) = counts(&result);
                if right as f64 >= least * all as f64 {
                    return anyhow::Ok(bar);
                }
            }
            Ok(0.98)
        };
    bars.named = lowest(
        LEAST_RIGHT_IF_NAMED,
        &|named| Bars { named, ..bars },
        |it| (it.named_rightly, it.named),
    )?;
    bars.leaning = lowest(
        LEAST_RIGHT_IF_UNNAMED,
        &|leaning| Bars { leaning, ..bars },
        |it| (it.unnamed_rightly, it.unnamed),
    )?;
    put(bars)
}

/// Grades the cues that a learner would be shown.
pub fn measure(resolver: &Resolver, paragraphs: &[Labelled]) -> Result<ReferenceResult> {
    let cues = parallel::map(
        "Explaining",
        paragraphs,
        |_, Labelled { sentences, .. }| {
            let references =
                resolver.references(&resolver.passage(sentences, |sentence| sentence > 0))?;
            anyhow::Ok(cues::find(sentences, Language::English, &references))
        },
    )?;
    let mut result = ReferenceResult::default();
    for (paragraph, cues) in paragraphs.iter().zip(&cues) {
        paragraph.grade(cues, &mut result);
    }
    Ok(result)
}
