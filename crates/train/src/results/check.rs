//! How well Check tells a sound paragraph or essay from a disturbed one.

use anyhow::Result;
use unshuffle_engine::{
    Language, ModelId, Options, Reading, VariantArray,
    check::Slip,
    evaluation::Estimate,
    results::{Bin, CheckResults, EssayResult, ParagraphResult, SlipResult, TestSet},
};

use super::{Testbed, other_than};
use crate::{
    essays::{self, Trial},
    paragraphs, parallel,
};

const SHUFFLES: usize = 20;

pub fn measure_all(testbed: &Testbed) -> Result<CheckResults> {
    let mut results = CheckResults::default();
    for &language in Language::VARIANTS {
        let count = essays::in_language(testbed.essays, language);
        for task in paragraphs::TASKS {
            results
                .paragraphs
                .push(measure_paragraphs(testbed, task, language, 2 * count)?);
        }
        results
            .essays
            .push(measure_essays(testbed, language, count)?);
    }
    Ok(results)
}

fn share<T>(items: &[T], holds: impl Fn(&T) -> bool) -> Estimate {
    Estimate::of_successes(
        items.iter().filter(|item| holds(item)).count(),
        items.len().max(1),
    )
}

/// The networks cannot see the order, so one reading serves every arrangement.
fn measure_paragraphs(
    testbed: &Testbed,
    task: TestSet,
    language: Language,
    count: usize,
) -> Result<ParagraphResult> {
    let deep = testbed.engine.library().deep(language)?;
    let readings = paragraphs::read(testbed.corpus, task, language, testbed.split, count, &deep)?;
    let suggestion = |reading: &Reading, order: &[usize]| reading.review(order)?.suggestion;
    let original = |reading: &Reading| (0..reading.scores().count).collect::<Vec<_>>();
    let restored = |reading: &Reading| {
        let orders: Vec<_> = paragraphs::disturbances(original(reading).len()).collect();
        share(&orders, |order| {
            suggestion(reading, order).is_some_and(|step| step.applied_to(order).is_sorted())
        })
        .mean
    };
    let mut rng = fastrand::Rng::with_seed(0);
    // For one text, coherence rises with the total.
    let beaten = |reading: &Reading| {
        let (scores, original) = (reading.scores(), original(reading));
        let shuffles: Vec<_> = (0..SHUFFLES)
            .map(|_| other_than(&original, &mut rng))
            .collect();
        share(&shuffles, |shuffle| {
            scores.total(&original) > scores.total(shuffle)
        })
        .mean
    };
    Ok(ParagraphResult {
        language,
        task,
        paragraphs: readings.len(),
        beats_shuffle: Estimate::of_shares(readings.iter().map(beaten)),
        nagged: share(&readings, |reading| {
            suggestion(reading, &original(reading)).is_some()
        }),
        restored: Estimate::of_shares(readings.iter().map(restored)),
    })
}

fn measure_essays(testbed: &Testbed, language: Language, count: usize) -> Result<EssayResult> {
    let (engine, options) = (
        &testbed.engine,
        Options {
            model: Some(ModelId::Deep),
            ..Options::default()
        },
    );
    let essays = essays::sample(testbed.corpus, language, testbed.split, count)?;
    let outcomes = parallel::map("Checking", &essays, |seed, essay| {
        essays::try_slips(essay, seed, |essay| {
            Ok(engine.inspect(essay, &options, &mut |_| {})?)
        })
    })?;
    let (untouched, trials): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    let trials: Vec<_> = trials.into_iter().flatten().collect();

    let offers = &engine.library().check_calibration(language)?.offers;
    let of_slip = |&slip: &Slip| {
        let own: Vec<_> = trials
            .iter()
            .filter(|trial| trial.slipped.slip == slip)
            .collect();
        let claims = || own.iter().flat_map(|trial| trial.claims());
        SlipResult {
            slip,
            is_offered: offers.contains_key(&slip),
            trials: own.len(),
            caught: share(&own, |trial| {
                trial
                    .summary()
                    .any(|finding| trial.slipped.is_named_by(finding))
            }),
            repaired: share(&own, |trial| {
                trial
                    .summary()
                    .any(|finding| trial.slipped.is_repaired_by(finding))
            }),
            findings: claims().count(),
            right: claims().filter(|(_, is_right)| *is_right).count(),
            scores_lower: share(&own, |trial| trial.scores_lower),
        }
    };
    Ok(EssayResult {
        language,
        essays: essays.len(),
        left_alone: share(&untouched, |report| report.findings.is_empty()),
        hardly_bothered: share(&untouched, |report| report.findings.len() <= 1),
        slips: Slip::VARIANTS.iter().map(of_slip).collect(),
        reliability: Bin::sort(&trials.iter().flat_map(Trial::claims).collect::<Vec<_>>()),
    })
}
