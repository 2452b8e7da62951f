//! Modaresi, Liebeck and Conrad's baseline: linear support vector machines over bags of words.

use fastrand::Rng;
use ndarray::{Array1, Array2, ArrayView1, Axis};

use super::{
    Model, Opening, PairModel, Progress, RUNS, Relation, RelationProbabilities,
    terms::{TermCounts, Terms},
};
use crate::{
    Damage, Ledger, Result, Scores,
    models::store,
    support::math::{arg_max, log_sigmoid},
};
use unshuffle_text::{Document, tokens};

const TERMS: usize = 20_000;
/// As in the paper, each run learns from its own random 80%.
const TRAINING_SHARE: f32 = 0.8;
const EPOCHS: usize = 15;
/// The candidates for C. The one that does best on the development reports is kept.
const COSTS: [f32; 4] = [0.03, 0.1, 0.3, 1.0];
const DISTANT_PAIRS_A_REPORT: usize = 4;
/// Distant pairs come from one window of this many sentences, about the size of a puzzle.
const WINDOW: usize = 8;

/// Sparse features, as (index, value).
type Features = Vec<(usize, f32)>;

/// What each of a run's machines tells from a pair in the right order.
#[derive(Clone, Copy)]
enum WrongPair {
    Swapped,
    Apart,
    /// Swapped too, but with pairs from anywhere in a report: openings teach only "is this a lead?".
    SwappedAnywhere,
}

const RIVALS: [WrongPair; 3] = [
    WrongPair::Swapped,
    WrongPair::Apart,
    WrongPair::SwappedAnywhere,
];

/// The fair version: each sentence has a bag of its own.
pub struct Svm {
    terms: Terms,
    /// `[run · rival, feature]`, scaled so that a margin is a logit. The features are the first
    /// sentence's terms, the second's, and a constant.
    weights: Array2<f32>,
}

fn terms_of(reports: &[Document]) -> Terms {
    let mut tally = TermCounts::default();
    reports
        .iter()
        .flat_map(Document::sentences)
        .flat_map(tokens)
        .for_each(|token| tally.add(&token));
    tally.commonest(TERMS)
}

/// Which terms occur, at unit length, with indices from `offset` on.
fn bag(terms: &Terms, text: &str, offset: usize) -> Features {
    let mut found: Vec<_> = tokens(text)
        .filter_map(|token| terms.index(&token))
        .collect();
    found.sort_unstable();
    found.dedup();
    found
        .iter()
        .map(|term| (offset + term, (found.len() as f32).sqrt().recip()))
        .collect()
}

fn features(terms: &Terms, (first, second): (&str, &str)) -> Features {
    let size = terms.list.len();
    [
        bag(terms, first, 0),
        bag(terms, second, size),
        vec![(2 * size, 1.0)],
    ]
    .concat()
}

fn margin(weights: ArrayView1<f32>, features: &Features) -> f32 {
    features
        .iter()
        .map(|&(index, value)| weights[index] * value)
        .sum()
}

/// A linear SVM with squared hinge loss, by coordinate descent on its dual. Labels are ±1.
fn train(examples: &[(Features, f32)], width: usize, cost: f32, rng: &mut Rng) -> Array1<f32> {
    let mut weights = Array1::zeros(width);
    let mut duals = vec![0.0_f32; examples.len()];
    let mut queue: Vec<usize> = (0..examples.len()).collect();
    for _ in 0..EPOCHS {
        rng.shuffle(&mut queue);
        for &index in &queue {
            let (features, label) = &examples[index];
            let slope =
                label * margin(weights.view(), features) - 1.0 + duals[index] / (2.0 * cost);
            let curvature =
                features.iter().map(|(_, value)| value * value).sum::<f32>() + 1.0 / (2.0 * cost);
            let change = (-slope / curvature).max(-duals[index]);
            duals[index] += change;
            features
                .iter()
                .for_each(|&(feature, value)| weights[feature] += change * label * value);
        }
    }
    weights
}

impl WrongPair {
    /// Pairs labelled 1 if they are the rival, and -1 if they are in the right order.
    fn examples<'a>(
        self,
        reports: impl Iterator<Item = &'a Document>,
        terms: &Terms,
        rng: &mut Rng,
    ) -> Vec<(Features, f32)> {
        let mut examples = Vec::new();
        let mut add = |right, rival| {
            examples.extend([
                (features(terms, right), -1.0),
                (features(terms, rival), 1.0),
            ])
        };
        for (report, opening) in reports.filter_map(|report| Some((report, Opening::of(report)?))) {
            match self {
                Self::Swapped => add(
                    opening.pair(Relation::Before),
                    opening.pair(Relation::After),
                ),
                Self::Apart => add(
                    opening.pair(Relation::Before),
                    opening.pair(Relation::Apart),
                ),
                Self::SwappedAnywhere => {
                    let sentences = report.sentences();
                    for _ in 0..DISTANT_PAIRS_A_REPORT {
                        let earlier = rng.usize(..sentences.len() - 1);
                        let later = rng.usize(earlier + 1..sentences.len().min(earlier + WINDOW));
                        add(
                            (sentences[earlier], sentences[later]),
                            (sentences[later], sentences[earlier]),
                        );
                    }
                }
            }
        }
        examples
    }
}

/// The scale that makes margins the best logits for these examples, and their log-likelihood then.
fn platt_scale(weights: &Array1<f32>, examples: &[(Features, f32)]) -> (f32, f32) {
    let margins: Vec<f32> = examples
        .iter()
        .map(|(features, label)| label * margin(weights.view(), features))
        .collect();
    let scaled = |step: usize| {
        let scale = 0.25 * (step + 1) as f32;
        (
            scale,
            margins
                .iter()
                .map(|margin| log_sigmoid(scale * margin))
                .sum(),
        )
    };
    scaled(arg_max((0..40).map(|step| scaled(step).1)))
}

impl Svm {
    /// `dev` chooses each machine's cost and the scale of its margins.
    pub fn fit(reports: &[Document], dev: &[Document], seed: u64) -> Self {
        let terms = terms_of(reports);
        let width = 2 * terms.list.len() + 1;
        let mut rng = Rng::with_seed(seed);
        let mut weights = Array2::zeros((0, width));
        for _ in 0..RUNS {
            let share: Vec<_> = reports
                .iter()
                .filter(|_| rng.f32() < TRAINING_SHARE)
                .collect();
            for rival in RIVALS {
                let examples = rival.examples(share.iter().copied(), &terms, &mut rng);
                let held_out = rival.examples(dev.iter(), &terms, &mut rng);
                let machines = COSTS.map(|cost| train(&examples, width, cost, &mut rng));
                let fits = machines
                    .each_ref()
                    .map(|machine| platt_scale(machine, &held_out));
                let best = arg_max(fits.map(|(_, likelihood)| likelihood));
                weights
                    .push_row((&machines[best] * fits[best].0).view())
                    .expect("all machines are equally wide");
            }
        }
        Self { terms, weights }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .lines("terms", &self.terms.list)
            .quantized("weights", &self.weights)
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let terms = Terms::new(file.lines("terms")?);
        let weights = file.quantized("weights")?;
        Damage::unless(
            weights.dim() == (RUNS * RIVALS.len(), 2 * terms.list.len() + 1),
            "its terms and weights differ in number",
        )?;
        Ok(Self { terms, weights })
    }

    /// For each run, the logit of the rival against the right order.
    fn logits(&self, rival: WrongPair, features: &Features) -> impl Iterator<Item = f32> {
        self.weights
            .axis_iter(Axis(0))
            .skip(rival as usize)
            .step_by(RIVALS.len())
            .map(move |weights| margin(weights, features))
    }
}

impl PairModel for Svm {
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<RelationProbabilities>> {
        let features = features(&self.terms, (first, second));
        let runs = self
            .logits(WrongPair::Swapped, &features)
            .zip(self.logits(WrongPair::Apart, &features));
        Ok(runs
            .map(|(after, apart)| RelationProbabilities::from_logits([0.0, after, apart]))
            .collect())
    }
}

impl Model for Svm {
    /// A row for each known token of either sentence: the number of its bag, and what it adds to the logit that the two
    /// are swapped, as the mean of the runs. The result is that logit, and the constant in it.
    fn ledger(&self, pair: [&str; 2]) -> Result<Ledger> {
        let mean = |features: &Features| {
            self.logits(WrongPair::Swapped, features).sum::<f32>() / RUNS as f32
        };
        let size = self.terms.list.len();
        let mut features = features(&self.terms, pair.into());
        let logit = mean(&features);
        let constant = mean(&features.pop().into_iter().collect());
        let row = |(index, value): (usize, f32)| {
            (
                self.terms.list[index % size].clone(),
                vec![(index / size) as f32, mean(&vec![(index, value)])],
            )
        };
        Ok(Ledger {
            rows: features.into_iter().map(row).collect(),
            result: vec![logit, constant],
        })
    }

    fn as_pair_model(self: std::sync::Arc<Self>) -> Option<std::sync::Arc<dyn PairModel>> {
        Some(self)
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        // The machine is linear, so each fragment's part in a pair can be worked out alone.
        let part = |fragment, offset| {
            self.logits(
                WrongPair::SwappedAnywhere,
                &bag(&self.terms, fragment, offset),
            )
            .sum::<f32>()
                / RUNS as f32
        };
        let lateness: Vec<f32> = fragments
            .iter()
            .map(|fragment| (part(fragment, 0) - part(fragment, self.terms.list.len())) / 2.0)
            .collect();
        Ok(Scores::from_precedence(Array2::from_shape_fn(
            (fragments.len(), fragments.len()),
            |(i, j)| log_sigmoid(lateness[j] - lateness[i]),
        )))
    }
}

/// The version that scores below chance, as the paper's does: one bag for both sentences, and a
/// split by sample. A pair's swap then has the same features, and is usually in the training
/// set under the opposite label. Gives (true, predicted) for the held-out samples.
pub fn one_bag_experiment(
    reports: &[Document],
    relations: &[Relation],
    seed: u64,
) -> Vec<(Relation, Relation)> {
    let terms = terms_of(reports);
    let mut rng = Rng::with_seed(seed);
    let sample = |opening: Opening, relation| {
        let (first, second) = opening.pair(relation);
        (bag(&terms, &format!("{first} {second}"), 0), relation)
    };
    let samples = reports.iter().filter_map(Opening::of).flat_map(|opening| {
        relations
            .iter()
            .map(move |&relation| sample(opening, relation))
    });
    let (training, held_out): (Vec<_>, Vec<_>) = samples.partition(|_| rng.f32() < TRAINING_SHARE);
    let mut one_against_rest = |&one: &Relation| {
        let examples: Vec<_> = training
            .iter()
            .map(|(bag, relation)| (bag.clone(), if *relation == one { 1.0 } else { -1.0 }))
            .collect();
        train(&examples, terms.list.len(), 1.0, &mut rng)
    };
    let machines: Vec<_> = relations.iter().map(&mut one_against_rest).collect();
    held_out
        .iter()
        .map(|(bag, truth)| {
            (
                *truth,
                relations[arg_max(machines.iter().map(|machine| margin(machine.view(), bag)))],
            )
        })
        .collect()
}
