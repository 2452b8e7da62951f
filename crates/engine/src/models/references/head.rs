//! The heads, step for step as in `neural/references.py`.

use ndarray::{Array1, Array2, Axis, concatenate, s};

use super::features::{Features, PAIR_CLUES, PointerFeatures, STATE_WIDTH};
use crate::{
    Damage,
    models::nn::{Matrix, Module, Weights},
    support::math::log_softmax,
};

/// They are trained from different seeds, and their guesses are averaged.
const MEMBERS: usize = 4;
const WIDTH: usize = 64;
const HIDDEN: usize = 96;
/// The answers that are no word: nothing, a statement, and missing.
const OTHER_ANSWERS: usize = 3;

/// What one pointer stands for. With the probability that it needs nothing, these add up to 1.
#[derive(Clone)]
pub struct Guess {
    /// Something said in an earlier sentence, but not a noun.
    pub statement: f32,
    /// Something that should have been said, and was not.
    pub missing: f32,
    /// Each word of the window before it.
    pub words: Vec<f32>,
}

/// All the heads.
pub struct Heads(Vec<Head>);

struct Head {
    pointer: Matrix,
    candidate: Matrix,
    pair: Matrix,
    score: Matrix,
    others: Matrix,
}

impl Heads {
    /// Reads `references.onnx`, and checks its shapes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let weights = Weights::from_onnx(bytes)?;
        let member = |number| Head::load(&weights.root().child("members").child(number));
        (0..MEMBERS).map(member).collect::<Result<_, _>>().map(Self)
    }

    /// For each pointer.
    pub fn guess(&self, features: &Features) -> Vec<Guess> {
        let zeros = |pointer: &PointerFeatures| Array1::zeros(OTHER_ANSWERS + pointer.word);
        let mut means: Vec<_> = features.pointers.iter().map(zeros).collect();
        for head in &self.0 {
            let pointers = head.pointer.apply(features.states.view());
            let candidates = head.candidate.apply(features.states.view());
            for (mean, pointer) in means.iter_mut().zip(&features.pointers) {
                let mut logits = head.logits(pointer, &pointers, &candidates);
                log_softmax(logits.view_mut());
                mean.scaled_add(1.0 / MEMBERS as f32, &logits.exp());
            }
        }
        let guess = |mean: Array1<f32>| Guess {
            statement: mean[1],
            missing: mean[2],
            words: mean.slice(s![OTHER_ANSWERS..]).to_vec(),
        };
        means.into_iter().map(guess).collect()
    }
}

impl Head {
    fn load(module: &Module) -> Result<Self, Damage> {
        Ok(Self {
            pointer: module.linear("pointer", STATE_WIDTH, WIDTH)?,
            candidate: module.linear("candidate", STATE_WIDTH, WIDTH)?,
            pair: module.linear("pair", 3 * WIDTH + PAIR_CLUES, HIDDEN)?,
            score: module.linear("score", HIDDEN, 1)?,
            others: module.linear("others", WIDTH + HIDDEN, OTHER_ANSWERS)?,
        })
    }

    /// `[OTHER_ANSWERS + earlier word]`, from each word's two projections.
    fn logits(
        &self,
        features: &PointerFeatures,
        pointers: &Array2<f32>,
        candidates: &Array2<f32>,
    ) -> Array1<f32> {
        let pointer = &pointers.row(features.word) + &pointers.row(features.noun);
        let candidates = candidates.slice(s![..features.word, ..]);
        let repeated = Array2::from_shape_fn(candidates.dim(), |(_, column)| pointer[column]);
        let pairs = concatenate![
            Axis(1),
            repeated,
            candidates,
            &repeated * &candidates,
            features.pairs
        ];
        let hidden = self
            .pair
            .apply(pairs.as_standard_layout().view())
            .mapv(|x| x.max(0.0));
        let strongest = hidden.fold_axis(Axis(0), 0.0, |most: &f32, &x| most.max(x));
        let summary = concatenate![Axis(0), pointer, strongest].insert_axis(Axis(0));
        let others = self.others.apply(summary.view());
        concatenate![
            Axis(0),
            others.row(0),
            self.score.apply(hidden.view()).column(0)
        ]
    }
}
