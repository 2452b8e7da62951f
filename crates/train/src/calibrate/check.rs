//! Check's judges, fitted to slips in training essays, and its bars, chosen on the development split.

use anyhow::Result;
use unshuffle_engine::{
    Library, Model, ModelFile, ModelId, Scores, Slip,
    training::{
        Deep, Vectors,
        check::{
            Calibration, Case, Clues, Inspection, Judge, LoneClues, LoneJudge, ParagraphClues,
            Threshold,
        },
        sigmoid,
    },
};
use unshuffle_text::{Language, Outline};

use super::{
    bars::{self, Evidence, Proposal},
    choices::{Choice, fit},
};
use crate::{
    corpus::{Corpus, Split},
    essays::{self, Slipped},
    folder::ModelFolder,
    paragraphs, parallel,
};

/// The kinds of move that have a judge.
const PROPOSED: [Slip; 2] = [Slip::Misplaced, Slip::Paragraph];
/// Of each kind, in each training essay.
const SLIPS_AN_ESSAY: usize = 8;
/// The other two kinds also make a paragraph look disordered, and no move within it puts them right.
const SLIPS_FOR_MISPLACED: [(Slip, usize); 3] = [
    (Slip::Misplaced, SLIPS_AN_ESSAY),
    (Slip::Stray, 4),
    (Slip::Paragraph, 2),
];

/// Fits to so many essays, and chooses the bars on as many.
pub fn run(
    corpus: &Corpus,
    language: Language,
    count: usize,
    models: &ModelFolder,
    library: &Library<ModelFolder>,
) -> Result<()> {
    let examiner = Examiner {
        deep: &*library.deep(language)?,
        vectors: &*library.vectors(language)?,
    };
    let mut calibration =
        examiner.judges(&essays::sample(corpus, language, Split::Train, count)?)?;
    examiner.choose_bars(
        &mut calibration,
        &essays::sample(corpus, language, Split::Dev, count)?,
    )?;

    for id in [ModelId::Deep, ModelId::Reader] {
        let model = library.model(id, language, Default::default())?;
        let judge = lone_judge(corpus, language, 2 * count, &*model)?;
        calibration
            .lone_paragraph
            .extend(judge.map(|judge| (id, judge)));
    }
    let json = serde_json::to_vec_pretty(&calibration)?;
    models.put(ModelFile::CheckCalibration(language), &json)
}

type Steps<T> = unshuffle_engine::Result<Vec<T>>;

struct Examiner<'a> {
    deep: &'a Deep,
    vectors: &'a Vectors,
}

impl Examiner<'_> {
    fn begin<'a>(&'a self, essay: &'a Outline) -> Result<Inspection<'a>> {
        Ok(Inspection::begin(essay, self.deep, self.vectors)?)
    }

    fn judges(&self, essays: &[Outline]) -> Result<Calibration> {
        Ok(Calibration {
            misplaced: self.weighing(essays, &SLIPS_FOR_MISPLACED, |it| it.misplaced_cases())?,
            paragraphs: self.paragraph_judge(essays)?,
            ..Calibration::default()
        })
    }

    fn paragraph_judge(&self, essays: &[Outline]) -> Result<Judge<ParagraphClues>> {
        let slips = &[(Slip::Paragraph, SLIPS_AN_ESSAY)];
        let sifting = self.fit_to_slips(essays, slips, |slipped, inspection| {
            let candidates = inspection.paragraph_candidates()?;
            let right = candidates
                .iter()
                .position(|it| slipped.is_undone_by(it.revision));
            let clues = candidates.iter().map(|it| &it.clues);
            Ok(Vec::from_iter(
                right.map(|right| Choice::among(clues, right)),
            ))
        })?;
        let weighing = self.weighing(essays, slips, |it| it.paragraph_cases(&sifting))?;
        Ok(Judge { sifting, weighing })
    }

    /// The weights that tell, of each case, which of its moves is right, if any.
    fn weighing<C: Clues>(
        &self,
        essays: &[Outline],
        slips: &[(Slip, usize)],
        cases: impl Fn(&Inspection) -> Steps<Case<C>> + Sync,
    ) -> Result<C> {
        self.fit_to_slips(essays, slips, |slipped, inspection| {
            let choice = |case: Case<C>| {
                let right = case.options.iter().position(|(place, _)| match place {
                    Some(revision) => slipped.is_undone_by(*revision),
                    None => slipped.is_about(case.piece),
                });
                Choice::or_none(case.options.iter().map(|(_, clues)| clues), right)
            };
            Ok(cases(inspection)?.into_iter().map(choice).collect())
        })
    }

    fn fit_to_slips<C: Clues>(
        &self,
        essays: &[Outline],
        slips: &[(Slip, usize)],
        choices: impl Fn(&Slipped, &Inspection) -> Result<Vec<Choice>> + Sync,
    ) -> Result<C> {
        let by_essay = parallel::map("Fitting", essays, |seed, essay| {
            let mut own = Vec::new();
            let of_kind = |&(slip, count)| Slipped::many(essay, slip, seed).take(count);
            for slipped in slips.iter().flat_map(of_kind) {
                own.extend(choices(&slipped, &self.begin(&slipped.outline)?)?);
            }
            anyhow::Ok(own)
        })?;
        Ok(fit(&Vec::from_iter(by_essay.into_iter().flatten())))
    }

    fn choose_bars(&self, calibration: &mut Calibration, essays: &[Outline]) -> Result<()> {
        let open = Threshold {
            bar: bars::LOWEST,
            catches: 0.0,
        };
        calibration.offers = PROPOSED.iter().map(|&slip| (slip, open)).collect();
        let outcomes = parallel::map("Checking", essays, |seed, essay| {
            essays::try_slips(essay, seed, |essay| {
                Ok(self.begin(essay)?.report(calibration, 1)?)
            })
        })?;
        let trials = || outcomes.iter().flat_map(|outcome| &outcome.trials);
        let evidence = |&slip: &Slip| {
            let proposals = trials().flat_map(|trial| {
                trial.findings_of(slip).map(|finding| Proposal {
                    probability: finding.probability,
                    is_right: trial.slipped.is_undone_by(finding.repair),
                    weight: 1.0,
                })
            });
            let untouched = outcomes.iter().map(|outcome| {
                let mut findings = outcome.untouched.findings.iter();
                findings
                    .find(|it| it.slip == slip)
                    .map_or(0.0, |surest| surest.probability)
            });
            eprintln!("{slip:?}");
            Evidence {
                proposals: proposals.collect(),
                slipped_texts: trials().filter(|trial| trial.slipped.slip == slip).count(),
                untouched: untouched.collect(),
            }
            .logged()
        };
        let offers = bars::choose(&Vec::from_iter(PROPOSED.iter().map(evidence)));
        let offers = PROPOSED.iter().zip(offers);
        calibration.offers = offers
            .filter_map(|(&slip, offer)| Some((slip, offer?)))
            .collect();
        Ok(())
    }
}

/// From so many development paragraphs of each kind, with every possible slip in each. It has only two weights to fit.
fn lone_judge(
    corpus: &Corpus,
    language: Language,
    count: usize,
    model: &dyn Model,
) -> Result<Option<LoneJudge>> {
    let mut sound = Vec::new();
    for task in paragraphs::TASKS {
        sound.extend(paragraphs::score(
            corpus,
            task,
            language,
            Split::Dev,
            count,
            model,
        )?);
    }
    let slipped: Vec<_> = sound.iter().flat_map(LoneRepair::of_each_slip).collect();
    let untouched: Vec<_> = sound
        .iter()
        .map(|scores| LoneClues::of_likeliest_repair(scores).1)
        .collect();

    let with_slip = slipped.iter().map(|repair| {
        Choice::or_none([&repair.clues], repair.is_right.then_some(0)).weighing(repair.weight)
    });
    let without_slip = untouched.iter().map(|clues| Choice::or_none([clues], None));
    let weights: LoneClues = fit(&Vec::from_iter(with_slip.chain(without_slip)));

    let probability = |clues| sigmoid(weights.score(clues));
    let proposals = slipped.iter().map(|repair| Proposal {
        probability: probability(&repair.clues),
        is_right: repair.is_right,
        weight: repair.weight,
    });
    eprintln!("One paragraph");
    let evidence = Evidence {
        proposals: proposals.collect(),
        slipped_texts: sound.len(),
        untouched: untouched.iter().map(probability).collect(),
    };
    let offer = bars::choose(&[evidence.logged()])[0];
    Ok(offer.map(|offer| LoneJudge { weights, offer }))
}

/// The likeliest repair of a paragraph with a slip.
struct LoneRepair {
    clues: LoneClues,
    is_right: bool,
    /// The slips of one paragraph weigh 1 together.
    weight: f32,
}

impl LoneRepair {
    fn of_each_slip(sound: &Scores) -> Vec<Self> {
        let orders: Vec<_> = paragraphs::disturbances(sound.count).collect();
        let repair = |order: &Vec<usize>| {
            let (step, clues) = LoneClues::of_likeliest_repair(&sound.renumbered(order));
            Self {
                clues,
                is_right: step.applied_to(order).is_sorted(),
                weight: 1.0 / orders.len() as f32,
            }
        };
        orders.iter().map(repair).collect()
    }
}
