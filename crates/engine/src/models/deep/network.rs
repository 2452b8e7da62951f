//! The Deep Reader's network, step for step as in `neural/deep_network.py`.

use ndarray::{Array2, Array3, Axis, s};
use serde::{Deserialize, Serialize};

use super::{PairNetwork, encoding::Encoding};
use crate::{
    Damage, Result,
    models::{
        Progress, RelationProbabilities,
        nn::{Asking, Embedding, Family, HEADS, Layer, Matrix, Norm, Sequence, Weights},
    },
    support::{
        cores,
        math::{log_add, log_softmax_rows},
    },
};

const EMBEDDING_WIDTH: usize = 128;
const WIDTH: usize = 768;
/// ALBERT has one layer, and uses it this many times.
const DEPTH: usize = 12;
/// More would save no time, and share out less evenly.
const PAIRS_A_BATCH: usize = 2;

/// The log-probability of each place where a pair's second fragment may stand, seen from its first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub next: f32,
    pub later: f32,
    pub just_before: f32,
    pub earlier: f32,
}

impl Verdict {
    /// Seen from the second fragment.
    pub fn swapped(self) -> Self {
        Self {
            next: self.just_before,
            later: self.earlier,
            just_before: self.next,
            earlier: self.later,
        }
    }

    /// ln P(the second comes anywhere after the first).
    pub fn in_order(self) -> f32 {
        log_add(self.next, self.later)
    }

    /// In the second paper's three classes.
    pub fn relations(self) -> RelationProbabilities {
        RelationProbabilities::from_logits([
            self.next,
            self.just_before,
            log_add(self.later, self.earlier),
        ])
    }
}

/// What the first layers hold of one pair.
pub(crate) struct Inside {
    /// After each layer, `[piece, WIDTH]`.
    pub states: Vec<Array2<f32>>,
    /// `[layer · head, piece, the piece that it attends to]`
    pub attention: Array3<f32>,
}

impl Inside {
    pub const WIDTH: usize = WIDTH;
    pub const HEADS_A_LAYER: usize = HEADS;
}

/// ALBERT, with a head of four classes.
pub struct Network {
    words: Embedding,
    positions: Embedding,
    marks: Embedding,
    input_norm: Norm,
    widen: Matrix,
    layer: Layer,
    pool: Matrix,
    head: Matrix,
}

impl Network {
    /// Reads the weights of `deep.onnx`, and checks their shapes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let weights = Weights::from_onnx(bytes)?;
        let network = weights.root();
        Ok(Self {
            words: network.embedding("words", EMBEDDING_WIDTH)?,
            positions: network.embedding("positions", EMBEDDING_WIDTH)?,
            marks: network.embedding("marks", EMBEDDING_WIDTH)?,
            input_norm: network.norm("input_norm", EMBEDDING_WIDTH, 1e-12)?,
            widen: network.linear("widen", EMBEDDING_WIDTH, WIDTH)?,
            layer: Layer::load(&network.child("layer"), WIDTH, Family::Albert, 0.0)?,
            pool: network.linear("pool", WIDTH, WIDTH)?,
            head: network.linear("head", WIDTH, 4)?,
        })
    }

    /// A pair's verdict does not depend on which others are read with it, to the last bit.
    pub fn run(&self, pairs: &[Encoding]) -> Result<Vec<Verdict>> {
        let (mut hidden, sequences) = self.embed(pairs)?;
        for depth in 1..=DEPTH {
            hidden = self.layer.apply(
                hidden,
                &sequences,
                if depth < DEPTH {
                    Asking::All
                } else {
                    Asking::Firsts
                },
            );
        }
        let pooled = self.pool.apply(hidden.view()).mapv_into(f32::tanh);
        let classes = log_softmax_rows(self.head.apply(pooled.view()));
        let verdict = |row: ndarray::ArrayView1<f32>| Verdict {
            next: row[0],
            later: row[1],
            just_before: row[2],
            earlier: row[3],
        };
        Ok(classes.outer_iter().map(verdict).collect())
    }

    /// Runs only so many layers on one pair.
    pub(crate) fn look_inside(&self, pair: &Encoding, layers: usize) -> Result<Inside> {
        let (mut hidden, sequences) = self.embed(std::slice::from_ref(pair))?;
        let length = hidden.nrows();
        let mut states = Vec::new();
        let mut attention = Array3::zeros((layers * HEADS, length, length));
        for layer in 0..layers {
            hidden =
                self.layer
                    .apply_watched(hidden, &sequences, Asking::All, &mut |head, odds| {
                        let totals = odds.sum_axis(Axis(1)).insert_axis(Axis(1));
                        attention
                            .slice_mut(s![layer * HEADS + head, .., ..])
                            .assign(&(&odds / &totals));
                    });
            states.push(hidden.clone());
        }
        Ok(Inside { states, attention })
    }

    /// The first layer's input, with the pairs end to end.
    fn embed(&self, pairs: &[Encoding]) -> Result<(Array2<f32>, Vec<Sequence<'static>>)> {
        let mut embedded = Array2::zeros((0, EMBEDDING_WIDTH));
        let mut sequences = Vec::new();
        for Encoding { pieces, marks } in pairs {
            let start = embedded.nrows();
            let positions: Vec<_> = (0..pieces.len() as u32).collect();
            let rows = self.words.look_up(pieces)?
                + self.positions.look_up(&positions)?
                + self.marks.look_up(marks)?;
            embedded
                .append(ndarray::Axis(0), rows.view())
                .expect("the widths agree");
            sequences.push(Sequence {
                rows: start..embedded.nrows(),
                owners: None,
            });
        }
        let hidden = self.widen.apply(self.input_norm.apply(embedded).view());
        Ok((hidden, sequences))
    }
}

impl PairNetwork for Network {
    fn read(&self, pairs: &[Encoding], progress: Progress) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        for round in pairs.chunks(4 * PAIRS_A_BATCH * cores::count()) {
            progress(verdicts.len() as f32 / pairs.len() as f32);
            let batches: Vec<_> = round.chunks(PAIRS_A_BATCH).collect();
            for batch in cores::map(&batches, |batch| self.run(batch)) {
                verdicts.extend(batch?);
            }
        }
        Ok(verdicts)
    }
}
