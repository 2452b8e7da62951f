//! Modaresi, Liebeck and Conrad's network. `neural/lstm.py` trains it.

use std::sync::Arc;

use ndarray::{Array2, ArrayView2, s};

use super::{Model, PairModel, Progress, RelationProbabilities};
use crate::{
    Damage, Ledger, Result, Scores,
    models::{
        nn::{Matrix, Module, Weights},
        vectors::Vectors,
    },
    support::math::{log_add, log_sigmoid, sigmoid},
};
use unshuffle_text::tokens;

pub const TOKENS: usize = 40;
const PAIRS_A_BATCH: usize = 64;
/// The network's outputs: the three relations, and whether the first comes anywhere before the second.
const LOGITS: usize = 4;
const ANYWHERE_BEFORE: usize = 3;

/// Each token's row in the vectors, padded in front with `None`.
pub type Rows = [Option<usize>; TOKENS];

/// The network's input for one sentence. Tokens past the limit are dropped.
pub fn rows(sentence: &str, vectors: &Vectors) -> Rows {
    let unknown = vectors.row_of(Vectors::UNKNOWN);
    let found: Vec<_> = tokens(sentence)
        .take(TOKENS)
        .map(|token| vectors.row_of(&token).or(unknown))
        .collect();
    let mut rows = [None; TOKENS];
    rows[TOKENS - found.len()..].copy_from_slice(&found);
    rows
}

struct LstmLayer {
    input: Matrix,
    recurrent: Matrix,
    units: usize,
}

impl LstmLayer {
    fn load(module: &Module, inputs: usize, units: usize) -> Result<Self, Damage> {
        let gates = |name: &str, width| {
            let bias = module.vector(&format!("bias_{name}_l0"), 4 * units)?;
            Ok(module
                .matrix(&format!("weight_{name}_l0"), 4 * units, width)?
                .with_bias(&bias))
        };
        Ok(Self {
            input: gates("ih", inputs)?,
            recurrent: gates("hh", units)?,
            units,
        })
    }

    /// The output and the memory before the first token, each `[pair, unit]`.
    fn start(&self, pairs: usize) -> [Array2<f32>; 2] {
        std::array::from_fn(|_| Array2::zeros((pairs, self.units)))
    }

    fn step(&self, inputs: ArrayView2<f32>, [output, memory]: &mut [Array2<f32>; 2]) {
        let gates = self.input.apply(inputs) + self.recurrent.apply(output.view());
        let tanh = |x: f32| 2.0 * sigmoid(2.0 * x) - 1.0;
        for ((pair, unit), memory) in memory.indexed_iter_mut() {
            let [take, keep, new, show] =
                std::array::from_fn(|gate| gates[[pair, gate * self.units + unit]]);
            *memory = sigmoid(keep) * *memory + sigmoid(take) * tanh(new);
            output[[pair, unit]] = sigmoid(show) * tanh(*memory);
        }
    }
}

/// Two LSTMs, of 128 and 64 units, over two sentences joined word by word.
pub(crate) struct Network {
    lower: LstmLayer,
    upper: LstmLayer,
    logits: Matrix,
}

impl Network {
    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], dimensions: usize) -> Result<Self, Damage> {
        let weights = Weights::from_onnx(bytes)?;
        Ok(Self {
            lower: LstmLayer::load(&weights.root().child("lower"), 2 * dimensions, 128)?,
            upper: LstmLayer::load(&weights.root().child("upper"), 128, 64)?,
            logits: weights.root().linear("logits", 64, LOGITS)?,
        })
    }
}

/// The separately trained runs of the network, over the same word vectors.
pub struct Lstm {
    pub(crate) vectors: Arc<Vectors>,
    pub(crate) runs: Vec<Arc<Network>>,
}

impl Lstm {
    /// `[pair, LOGITS]`
    fn logits(&self, network: &Network, pairs: &[[&Rows; 2]]) -> Array2<f32> {
        network
            .logits
            .apply(self.run(network, pairs, |_, _| {}).view())
    }

    /// The upper layer's last output, `[pair, unit]`. `watch` sees it after each token.
    fn run(
        &self,
        network: &Network,
        pairs: &[[&Rows; 2]],
        mut watch: impl FnMut(usize, ArrayView2<f32>),
    ) -> Array2<f32> {
        let width = self.vectors.dimensions();
        let mut lower = network.lower.start(pairs.len());
        let mut upper = network.upper.start(pairs.len());
        for token in 0..TOKENS {
            let mut embedded = Array2::zeros((pairs.len(), 2 * width));
            for (pair, side) in ndarray::indices((pairs.len(), 2)) {
                if let Some(row) = pairs[pair][side][token] {
                    embedded
                        .slice_mut(s![pair, side * width..(side + 1) * width])
                        .assign(&self.vectors.table().row(row));
                }
            }
            network.lower.step(embedded.view(), &mut lower);
            network.upper.step(lower[0].view(), &mut upper);
            watch(token, upper[0].view());
        }
        let [output, _] = upper;
        output
    }

    /// The first run's raw outputs, to hold against PyTorch's.
    pub fn raw_logits(&self, first: &str, second: &str) -> Vec<f32> {
        self.logits(
            &self.runs[0],
            &[[&rows(first, &self.vectors), &rows(second, &self.vectors)]],
        )
        .row(0)
        .to_vec()
    }
}

impl PairModel for Lstm {
    /// Reads the pair both ways round, so that swapping the sentences swaps before and after.
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<RelationProbabilities>> {
        let first = rows(first, &self.vectors);
        let second = rows(second, &self.vectors);
        let judge = |network: &Arc<Network>| {
            let logits = self.logits(network, &[[&first, &second], [&second, &first]]);
            let lead = (logits[[0, 0]] - logits[[0, 1]] - logits[[1, 0]] + logits[[1, 1]]) / 2.0;
            let neighbours = log_add(logits[[0, 0]], logits[[0, 1]]);
            Ok(RelationProbabilities::from_logits([
                neighbours + log_sigmoid(lead),
                neighbours + log_sigmoid(-lead),
                logits[[0, 2]],
            ]))
        };
        self.runs.iter().map(judge).collect()
    }
}

impl Model for Lstm {
    /// A row for each step of the first run, named by its two tokens with a tab between: the three relations'
    /// probabilities so far, and then the upper layer's state. The result is the last step's probabilities.
    fn ledger(&self, pair: [&str; 2]) -> Result<Ledger> {
        let network = &self.runs[0];
        let words = pair.map(|sentence| tokens(sentence).take(TOKENS).collect::<Vec<_>>());
        let word = |side: usize, token: usize| {
            (token + words[side].len())
                .checked_sub(TOKENS)
                .map_or("", |at| &*words[side][at])
        };
        let [first, second] = pair.map(|sentence| rows(sentence, &self.vectors));
        let mut ledger = Ledger::default();
        self.run(network, &[[&first, &second]], |token, state| {
            let logits = network.logits.apply(state);
            ledger.result =
                RelationProbabilities::from_logits(std::array::from_fn(|at| logits[[0, at]]))
                    .0
                    .into();
            if first[token].or(second[token]).is_some() {
                let row = ledger.result.iter().chain(state).copied().collect();
                ledger
                    .rows
                    .push((format!("{}\t{}", word(0, token), word(1, token)), row));
            }
        });
        Ok(ledger)
    }

    fn as_pair_model(self: Arc<Self>) -> Option<Arc<dyn PairModel>> {
        Some(self)
    }

    /// Uses the first run alone, since the cost grows with the square of the fragments.
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores> {
        let count = fragments.len();
        let sentences: Vec<_> = fragments
            .iter()
            .map(|fragment| rows(fragment, &self.vectors))
            .collect();
        let pairs: Vec<_> = ndarray::indices((count, count))
            .into_iter()
            .filter(|(i, j)| i != j)
            .collect();
        let mut earlier = Array2::zeros((count, count));
        for (index, batch) in pairs.chunks(PAIRS_A_BATCH).enumerate() {
            progress((index * PAIRS_A_BATCH) as f32 / pairs.len() as f32);
            let logits = self.logits(
                &self.runs[0],
                &batch
                    .iter()
                    .map(|&(i, j)| [&sentences[i], &sentences[j]])
                    .collect::<Vec<_>>(),
            );
            batch
                .iter()
                .zip(logits.column(ANYWHERE_BEFORE))
                .for_each(|(&pair, &logit)| earlier[pair] = logit);
        }
        Ok(Scores::from_precedence(
            (&earlier - &earlier.t()).mapv(|lead| log_sigmoid(lead / 2.0)),
        ))
    }
}
