//! Check's judges, fitted to slips in training essays, and its bars, chosen on the development split.

use anyhow::Result;
use unshuffle_engine::{
    Language, Library, ModelFile, Scores, VariantArray,
    check::{Calibration, CloseReading, Inspection, Judge, Offer, Slip, score},
    math::sigmoid,
    models::{Deep, deep},
    review::likeliest_repair,
    text::Outline,
    vectors::Vectors,
};

use super::{
    bar_over,
    choices::{Choice, fit},
};
use crate::{
    corpus::{Corpus, Split},
    essays::{self, Slipped, Trial},
    folder::ModelFolder,
    paragraphs, parallel,
};

/// The share of sound paragraphs that may get a suggestion.
const NAGGED_SHARE: f32 = 0.1;
/// In standard errors. A bar that is chosen with this margin holds for 95% of samples.
const MARGIN: f32 = 1.645;
const WEAK_SHARE: f32 = 0.02;
/// The share of a kind's findings that must be right. It leaves room for chance above the promised half.
const RIGHT_SHARE: f32 = 0.55;
/// A finding that is less likely is not worth a writer's time, however many others make up for it.
const LOWEST_BAR: f32 = 0.2;
/// Fewer prove nothing.
const FEWEST_RIGHT_FINDINGS: f32 = 5.0;
/// A slip costs three pairs for the sifting, and about twelve for the weighing.
const SLIPS_SIFTED: usize = 10;
const SLIPS_WEIGHED: usize = 5;

struct Examiner<'a> {
    deep: &'a Deep,
    vectors: &'a Vectors,
}

impl Examiner<'_> {
    fn begin<'a>(
        &'a self,
        essay: &'a Outline,
        calibration: &'a Calibration,
    ) -> Result<Inspection<'a>> {
        Ok(Inspection::begin(
            essay,
            self.deep,
            self.vectors,
            calibration,
            &mut |_| {},
        )?)
    }

    /// Fits to what `choices` makes of so many slips in each essay.
    fn fit_to_slips(
        &self,
        essays: &[Outline],
        (slip, count): (Slip, usize),
        choices: impl Fn(&Slipped, Inspection) -> Result<Vec<Choice>> + Sync,
    ) -> Result<Vec<f32>> {
        let blank = Calibration::default();
        let all = parallel::map("Fitting", essays, |seed, essay| {
            let slips = Slipped::many(essay, slip, seed).take(count);
            slips
                .map(|slipped| choices(&slipped, self.begin(&slipped.outline, &blank)?))
                .collect::<Result<Vec<_>>>()
        })?;
        Ok(fit(&all
            .into_iter()
            .flatten()
            .flatten()
            .collect::<Vec<_>>()))
    }

    fn misplaced(&self, essays: &[Outline]) -> Result<Vec<f32>> {
        self.fit_to_slips(
            essays,
            (Slip::Misplaced, SLIPS_SIFTED),
            |slipped, inspection| {
                let choices =
                    inspection
                        .close_readings()?
                        .into_iter()
                        .map(|CloseReading { options }| {
                            let right = options
                                .iter()
                                .position(|(revision, _)| slipped.is_undone_by(*revision));
                            Choice::or_none(options.iter().map(|(_, clues)| clues).collect(), right)
                        });
                Ok(choices.collect())
            },
        )
    }

    fn judge(&self, essays: &[Outline], slip: Slip) -> Result<Judge> {
        let sifting = self.fit_to_slips(essays, (slip, SLIPS_SIFTED), |slipped, inspection| {
            let candidates = inspection.candidates(slip)?;
            let right = candidates
                .iter()
                .position(|candidate| slipped.is_undone_by(candidate.revision));
            Ok(Vec::from_iter(right.map(|right| {
                Choice::among(candidates.iter().map(|it| &it.clues), right)
            })))
        })?;
        let judge = Judge {
            sifting,
            weighing: Vec::new(),
        };
        let weighing =
            self.fit_to_slips(essays, (slip, SLIPS_WEIGHED), |slipped, inspection| {
                let choices = inspection.cases(slip, &judge)?.into_iter().map(|case| {
                    let right = case.options.iter().position(|(place, _)| match place {
                        Some(revision) => slipped.is_undone_by(*revision),
                        None => slipped.is_about(case.piece),
                    });
                    Choice::or_none(case.options.iter().map(|(_, clues)| clues).collect(), right)
                });
                Ok(choices.collect())
            })?;
        Ok(Judge { weighing, ..judge })
    }

    fn judges(&self, essays: &[Outline]) -> Result<Calibration> {
        Ok(Calibration {
            misplaced: self.misplaced(essays)?,
            strays: self.judge(essays, Slip::Stray)?,
            paragraphs: self.judge(essays, Slip::Paragraph)?,
            ..Calibration::default()
        })
    }
}

pub fn run(
    corpus: &Corpus,
    language: Language,
    count: usize,
    keep_judges: bool,
    models: &ModelFolder,
    library: &Library<ModelFolder>,
) -> Result<()> {
    let mut scores = Vec::new();
    for task in paragraphs::TASKS {
        scores.extend(paragraphs::read(
            corpus,
            task,
            language,
            Split::Dev,
            2 * count,
            &*library.deep(language)?,
        )?);
    }
    let scores: Vec<_> = scores.iter().map(|reading| reading.scores()).collect();
    let share =
        NAGGED_SHARE - MARGIN * (NAGGED_SHARE * (1.0 - NAGGED_SHARE) / scores.len() as f32).sqrt();
    let suggestion_bar = bar_over(
        scores
            .iter()
            .map(|scores| likeliest_repair(scores).1)
            .collect(),
        share.max(0.0),
    );
    let weights = deep::Calibration {
        suggestion_bar,
        ..library.deep(language)?.calibration
    };
    models.put(
        ModelFile::DeepCalibration(language),
        &serde_json::to_vec(&weights)?,
    )?;

    let mut deep = Deep::clone(&*library.deep(language)?);
    deep.calibration = weights;
    let examiner = Examiner {
        deep: &deep,
        vectors: &*library.vectors(language)?,
    };
    let judges = match keep_judges {
        true => Calibration::clone(&*library.check_calibration(language)?),
        false => examiner.judges(&essays::sample(corpus, language, Split::Train, count)?)?,
    };
    let mut calibration = Calibration {
        alone: fit(&scores.iter().flat_map(misplacements).collect::<Vec<_>>()),
        offers: Slip::VARIANTS
            .iter()
            .map(|&slip| {
                (
                    slip,
                    Offer {
                        bar: LOWEST_BAR,
                        catches: 0.0,
                    },
                )
            })
            .collect(),
        offers_alone: Default::default(),
        ..judges
    };

    let development = essays::sample(corpus, language, Split::Dev, count / 2)?;
    let (mut weaknesses, mut trials) = (Vec::new(), Vec::new());
    for (own_weaknesses, own_trials) in parallel::map("Checking", &development, |seed, essay| {
        let inspect =
            |essay: &Outline| Ok(examiner.begin(essay, &calibration)?.report(&mut |_| {})?);
        let weaknesses: Vec<_> = examiner
            .begin(essay, &calibration)?
            .inner_joins()
            .map(|(_, odds)| -odds)
            .collect();
        anyhow::Ok((weaknesses, essays::try_slips(essay, seed, inspect)?.1))
    })? {
        weaknesses.extend(own_weaknesses);
        trials.extend(own_trials);
    }
    let alone = offer_alone(&scores, suggestion_bar, &calibration.alone);
    calibration
        .offers_alone
        .extend(alone.map(|offer| (Slip::Misplaced, offer)));
    calibration.weak_join = -bar_over(weaknesses, WEAK_SHARE);
    calibration.offers = Slip::VARIANTS
        .iter()
        .filter_map(|&slip| Some((slip, offer(slip, &trials)?)))
        .collect();
    eprintln!(
        "{:?}, and for one paragraph {:?}",
        calibration.offers, calibration.offers_alone
    );
    models.put(
        ModelFile::CheckCalibration(language),
        &serde_json::to_vec(&calibration)?,
    )
}

/// The evidence for the likeliest repair of a paragraph in this order, and whether that is the right one.
fn repair(scores: &Scores, order: &[usize]) -> (f32, bool) {
    let (step, evidence) = likeliest_repair(&scores.renumbered(order));
    (evidence, step.applied_to(order).is_sorted())
}

/// A single paragraph as it is, and just as often with one of its possible slips.
fn misplacements(scores: &Scores) -> Vec<Choice> {
    let choice = |order: &[usize]| {
        let (evidence, is_right) = repair(scores, order);
        Choice::or_none(vec![&vec![1.0, evidence]], is_right.then_some(0))
    };
    let disturbed: Vec<_> = paragraphs::disturbances(scores.count).collect();
    let slipped = disturbed
        .iter()
        .map(|order| choice(order).weighing(1.0 / disturbed.len() as f32));
    slipped
        .chain([choice(&(0..scores.count).collect::<Vec<_>>())])
        .collect()
}

/// For a text of one paragraph, from every possible slip in each of these.
fn offer_alone(paragraphs: &[Scores], suggestion_bar: f32, weights: &[f32]) -> Option<Offer> {
    let mut claims = Vec::new();
    for scores in paragraphs {
        let repairs: Vec<_> = paragraphs::disturbances(scores.count)
            .map(|order| repair(scores, &order))
            .collect();
        let suggested = repairs
            .iter()
            .filter(|(evidence, _)| *evidence > suggestion_bar);
        claims.extend(suggested.map(|&(evidence, is_right)| Claim {
            probability: sigmoid(score(weights, &[1.0, evidence])),
            is_right,
            weight: 1.0 / repairs.len() as f32,
        }));
    }
    lowest_bar(&claims, paragraphs.len())
}

fn offer(slip: Slip, trials: &[Trial]) -> Option<Offer> {
    let trials: Vec<_> = trials
        .iter()
        .filter(|trial| trial.slipped.slip == slip)
        .collect();
    let claims = trials.iter().flat_map(|trial| trial.claims());
    let claims: Vec<_> = claims
        .map(|(probability, is_right)| Claim {
            probability,
            is_right,
            weight: 1.0,
        })
        .collect();
    lowest_bar(&claims, trials.len())
}

struct Claim {
    probability: f32,
    is_right: bool,
    weight: f32,
}

/// At which enough of the findings in so many texts are right, if there is one.
fn lowest_bar(claims: &[Claim], texts: usize) -> Option<Offer> {
    (0..15)
        .map(|step| ((LOWEST_BAR + 0.05 * step as f32) * 100.0).round() / 100.0)
        .find_map(|bar| {
            let findings = || claims.iter().filter(|claim| claim.probability >= bar);
            let all: f32 = findings().map(|claim| claim.weight).sum();
            let right: f32 = findings()
                .filter(|claim| claim.is_right)
                .map(|claim| claim.weight)
                .sum();
            (right >= FEWEST_RIGHT_FINDINGS && right >= RIGHT_SHARE * all).then(|| Offer {
                bar,
                catches: right / texts as f32,
            })
        })
}
