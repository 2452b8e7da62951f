//! Modaresi, Liebeck and Conrad's network. `neural/lstm.py` trains it.

use std::sync::Arc;

use ndarray::{Array2, Array4, s};

use super::{
    Judgement, Model, PairModel, Progress,
    network::{Network, input},
};
use crate::{
    Result, Scores,
    math::{log_add, log_sigmoid},
    text,
    vectors::Vectors,
};

pub const TOKENS: usize = 40;
const PAIRS_A_BATCH: usize = 64;
/// The network's outputs: the three relations, and whether the first comes anywhere before the second.
const LOGITS: usize = 4;
const ANYWHERE_BEFORE: usize = 3;

/// Each token's row in the vectors, padded in front with `None`.
pub type Rows = [Option<usize>; TOKENS];

pub fn rows(sentence: &str, vectors: &Vectors) -> Rows {
    let unknown = vectors.row_of(Vectors::UNKNOWN);
    let found: Vec<_> = text::tokens(sentence).take(TOKENS).map(|token| vectors.row_of(&token).or(unknown)).collect();
    let mut rows = [None; TOKENS];
    rows[TOKENS - found.len()..].copy_from_slice(&found);
    rows
}

/// Two LSTMs, of 128 and 64 units, over two sentences joined word by word.
pub struct Lstm {
    pub(crate) vectors: Arc<Vectors>,
    pub(crate) runs: Vec<Arc<Network>>,
}

impl Lstm {
    /// `[pair, LOGITS]`
    fn logits(&self, network: &Network, pairs: &[[&Rows; 2]]) -> Result<Array2<f32>> {
        let width = self.vectors.dimensions();
        let mut embedded = Array4::zeros((TOKENS, pairs.len(), 2, width));
        for (token, pair, side) in ndarray::indices((TOKENS, pairs.len(), 2)) {
            if let Some(row) = pairs[pair][side][token] {
                embedded.slice_mut(s![token, pair, side, ..]).assign(&self.vectors.table().row(row));
            }
        }
        let (values, _) = embedded.into_raw_vec_and_offset();
        let [logits] = network.run(vec![input(&[TOKENS, pairs.len(), 2 * width], &values)])?;
        logits.shaped((pairs.len(), LOGITS))
    }

    /// The first run's raw outputs, to hold against PyTorch's.
    pub fn raw_logits(&self, first: &str, second: &str) -> Result<Vec<f32>> {
        Ok(self.logits(&self.runs[0], &[[&rows(first, &self.vectors), &rows(second, &self.vectors)]])?.row(0).to_vec())
    }
}

impl PairModel for Lstm {
    /// Reads the pair both ways round, so that swapping the sentences swaps before and after.
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<Judgement>> {
        let (first, second) = (rows(first, &self.vectors), rows(second, &self.vectors));
        let judge = |network: &Arc<Network>| {
            let logits = self.logits(network, &[[&first, &second], [&second, &first]])?;
            let lead = (logits[[0, 0]] - logits[[0, 1]] - logits[[1, 0]] + logits[[1, 1]]) / 2.0;
            let neighbours = log_add(logits[[0, 0]], logits[[0, 1]]);
            Ok(Judgement::from_logits([
                neighbours + log_sigmoid(lead),
                neighbours + log_sigmoid(-lead),
                logits[[0, 2]],
            ]))
        };
        self.runs.iter().map(judge).collect()
    }
}

impl Model for Lstm {
    /// Uses the first run alone, since the cost grows with the square of the fragments.
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores> {
        let count = fragments.len();
        let sentences: Vec<_> = fragments.iter().map(|fragment| rows(fragment, &self.vectors)).collect();
        let pairs: Vec<_> = ndarray::indices((count, count)).into_iter().filter(|(i, j)| i != j).collect();
        let mut earlier = Array2::zeros((count, count));
        for (index, batch) in pairs.chunks(PAIRS_A_BATCH).enumerate() {
            progress((index * PAIRS_A_BATCH) as f32 / pairs.len() as f32);
            let logits = self.logits(
                &self.runs[0],
                &batch.iter().map(|&(i, j)| [&sentences[i], &sentences[j]]).collect::<Vec<_>>(),
            )?;
            batch.iter().zip(logits.column(ANYWHERE_BEFORE)).for_each(|(&pair, &logit)| earlier[pair] = logit);
        }
        Ok(Scores::from_precedence((&earlier - &earlier.t()).mapv(|lead| log_sigmoid(lead / 2.0))))
    }
}
