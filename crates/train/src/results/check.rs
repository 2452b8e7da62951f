//! How often Check's moves are right, and how often a sound text gets one.

use anyhow::Result;
use strum::VariantArray;
use unshuffle_engine::{Estimate, ModelId, Scores, Slip};
use unshuffle_results::{CheckResults, EssayResult, ParagraphResult, SlipResult, TestSet};
use unshuffle_text::{Language, Outline};

use super::{Testbed, other_than};
use crate::{essays, paragraphs, parallel};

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
        let calibration = testbed.engine.library().check_calibration(language)?;
        if !calibration.offers.is_empty() {
            results
                .essays
                .push(measure_essays(testbed, language, count)?);
        }
    }
    Ok(results)
}

fn share<T>(items: &[T], holds: impl Fn(&T) -> bool) -> Estimate {
    let successes = items.iter().filter(|item| holds(item)).count();
    Estimate::of_successes(successes, items.len().max(1))
}

/// The networks cannot see the order, so one reading serves every arrangement.
fn measure_paragraphs(
    testbed: &Testbed,
    task: TestSet,
    language: Language,
    count: usize,
) -> Result<ParagraphResult> {
    let library = testbed.engine.library();
    let deep = library.deep(language)?;
    let calibration = library.check_calibration(language)?;
    let judge = calibration.lone_paragraph.get(&ModelId::Deep);
    let sound = paragraphs::score(testbed.corpus, task, language, testbed.split, count, &*deep)?;

    let suggestion =
        |scores: &Scores, order: &[usize]| judge?.suggestion(&scores.renumbered(order));
    let as_written = |scores: &Scores| (0..scores.count).collect::<Vec<_>>();
    let share_of_slips = |holds: &dyn Fn(&Scores, &[usize]) -> bool| {
        Estimate::of_shares(sound.iter().map(|scores| {
            let orders: Vec<_> = paragraphs::disturbances(scores.count).collect();
            share(&orders, |order| holds(scores, order)).mean
        }))
    };
    let mut rng = fastrand::Rng::with_seed(0);
    // For one text, coherence rises with the total.
    let beaten = |scores: &Scores| {
        let original = as_written(scores);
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
        paragraphs: sound.len(),
        beats_shuffle: Estimate::of_shares(sound.iter().map(beaten)),
        bothered: share(&sound, |scores| {
            suggestion(scores, &as_written(scores)).is_some()
        }),
        suggested: share_of_slips(&|scores, order| suggestion(scores, order).is_some()),
        restored: share_of_slips(&|scores, order| {
            suggestion(scores, order).is_some_and(|step| step.applied_to(order).is_sorted())
        }),
    })
}

fn measure_essays(testbed: &Testbed, language: Language, count: usize) -> Result<EssayResult> {
    let Testbed {
        corpus,
        split,
        engine,
        ..
    } = testbed;
    let check = |text: &Outline| Ok(engine.check_draft(text, &mut |_| {})?);
    let essays = essays::sample(corpus, language, *split, count)?;
    let outcomes = parallel::map("Checking", &essays, |seed, essay| {
        essays::try_slips(essay, seed, check)
    })?;
    let articles = essays::long_articles(corpus, language, *split, count / 3)?;
    let articles = parallel::map("Checking", &articles, |_, article| check(article))?;

    let trials = || outcomes.iter().flat_map(|outcome| &outcome.trials);
    let of_slip = |&slip: &Slip| {
        let own: Vec<_> = trials()
            .filter(|trial| trial.slipped.slip == slip)
            .collect();
        let proposals = trials().flat_map(|trial| {
            trial
                .findings_of(slip)
                .map(|finding| trial.slipped.is_undone_by(finding.repair))
        });
        SlipResult {
            slip,
            trials: own.len(),
            repaired: share(&own, |trial| {
                let mut findings = trial.report.findings.iter();
                findings.any(|finding| trial.slipped.is_undone_by(finding.repair))
            }),
            proposals: proposals.clone().count(),
            right: proposals.filter(|&is_right| is_right).count(),
        }
    };
    let calibration = engine.library().check_calibration(language)?;
    Ok(EssayResult {
        language,
        essays: essays.len(),
        essays_bothered: share(&outcomes, |outcome| !outcome.untouched.findings.is_empty()),
        articles: articles.len(),
        articles_bothered: share(&articles, |report| !report.findings.is_empty()),
        slips: calibration.offers.keys().map(of_slip).collect(),
    })
}
