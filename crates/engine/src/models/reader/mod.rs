//! The Reader: a small transformer that sees all the fragments at once. `neural/reader.py` trains it.

mod calibration;
mod clues;
pub mod encoding;
mod network;
pub mod pieces;

use std::sync::Arc;

pub use calibration::Calibration;
use encoding::Encoding;
use ndarray::{Array2, Axis};
use network::Pass;
pub(crate) use network::{Network, WIDTH};
use pieces::Tokenizer;
use sha2::{Digest, Sha256};

use super::{Model, PairModel, Progress, RelationProbabilities};
use crate::{Result, Scores, support::recent::Recent};
use unshuffle_text::Language;

pub const FRAGMENTS_A_PASS: usize = 32;
pub const EMBEDDING_WIDTH: usize = 256;

/// More than any one call takes, in at most 4 MB.
pub(crate) const PASSES_KEPT: usize = 200;

/// The latest passes, by the hash of their input. Each step of a call starts from them again.
pub(crate) type Passes = Recent<[u8; 32], Logits>;

/// The Reader of one language.
pub struct Reader {
    pub(crate) language: Language,
    pub(crate) tokenizer: Arc<Tokenizer>,
    pub(crate) network: Arc<Network>,
    pub(crate) calibration: Calibration,
    pub(crate) passes: Arc<Passes>,
}

/// What the network makes of n fragments.
#[derive(Clone)]
pub struct Logits {
    /// `[i, j]`, antisymmetric: i comes somewhere before j.
    pub precedence: Array2<f32>,
    /// `[i, j]`: j comes directly after i.
    pub adjacency: Array2<f32>,
    /// `[fragment, 2]`: it opens the text; it closes it.
    pub ends: Array2<f32>,
}

impl Reader {
    /// Takes the fragments in the order given, and at most [`FRAGMENTS_A_PASS`] of them.
    pub fn pass(&self, fragments: &[&str]) -> Result<Pass> {
        self.network
            .run(&Encoding::new(fragments, &self.tokenizer, self.language))
    }

    /// What the network holds of each fragment, in the light of the others, before it compares them.
    pub fn embed(&self, fragments: &[impl AsRef<str>]) -> Result<Array2<f32>> {
        Ok(self
            .pass(&fragments.iter().map(AsRef::as_ref).collect::<Vec<_>>())?
            .embeddings)
    }

    /// `[piece, WIDTH]`: the word embeddings of one sentence, before any layer.
    pub(crate) fn words(&self, sentence: &str) -> Result<Array2<f32>> {
        let encoding = Encoding::new(&[sentence], &self.tokenizer, self.language);
        self.network.words.look_up(&encoding.pieces)
    }

    /// A pass's logits, and whether they are new.
    fn recall_or_pass(&self, fragments: &[&str]) -> Result<(Logits, bool)> {
        let mut hash = Sha256::new_with_prefix([self.language as u8]);
        for text in fragments {
            hash.update(text.len().to_le_bytes());
            hash.update(text);
        }
        let key = hash.finalize().into();
        if let Some(logits) = self.passes.get(&key) {
            return Ok((logits, false));
        }
        let Pass { logits, .. } = self.pass(fragments)?;
        self.passes.insert(key, logits.clone());
        Ok((logits, true))
    }

    /// Of a text that takes several passes, makes the first that is not remembered, and gives the share that is then made.
    pub(crate) fn make_next_pass(&self, fragments: &[&str]) -> Result<Option<f32>> {
        let passes = members_of_passes(fragments.len());
        for (done, members) in passes.iter().enumerate() {
            let texts: Vec<_> = members.iter().map(|&index| fragments[index]).collect();
            let (_, is_new) = self.recall_or_pass(&texts)?;
            if is_new {
                return Ok(Some((done + 1) as f32 / passes.len() as f32));
            }
        }
        Ok(None)
    }

    /// Where there are several passes, each logit is the mean of those that saw it.
    pub fn logits(&self, fragments: &[&str], progress: Progress) -> Result<Logits> {
        let n = fragments.len();
        let passes = members_of_passes(n);
        if passes.is_empty() {
            return Ok(self.recall_or_pass(fragments)?.0);
        }
        let mut total = Logits {
            precedence: Array2::zeros((n, n)),
            adjacency: Array2::zeros((n, n)),
            ends: Array2::zeros((n, 2)),
        };
        let mut seen = Array2::<f32>::zeros((n, n));
        for (done, members) in passes.iter().enumerate() {
            let texts: Vec<_> = members.iter().map(|&index| fragments[index]).collect();
            let (logits, is_new) = self.recall_or_pass(&texts)?;
            if is_new {
                progress((done + 1) as f32 / passes.len() as f32);
            }
            for (row, &i) in members.iter().enumerate() {
                total.ends.row_mut(i).scaled_add(1.0, &logits.ends.row(row));
                for (column, &j) in members.iter().enumerate() {
                    total.precedence[[i, j]] += logits.precedence[[row, column]];
                    total.adjacency[[i, j]] += logits.adjacency[[row, column]];
                    seen[[i, j]] += 1.0;
                }
            }
        }
        Ok(Logits {
            precedence: total.precedence / &seen,
            adjacency: total.adjacency / &seen,
            ends: total.ends / seen.diag().insert_axis(Axis(1)),
        })
    }
}

/// None for fragments that fit one pass. More go in blocks of half a pass, and every two blocks are read together.
fn members_of_passes(fragments: usize) -> Vec<Vec<usize>> {
    if fragments <= FRAGMENTS_A_PASS {
        return Vec::new();
    }
    let blocks = fragments.div_ceil(FRAGMENTS_A_PASS / 2);
    let members = |(a, b)| {
        (0..fragments)
            .filter(|index| [a, b].contains(&(index % blocks)))
            .collect()
    };
    let couples = ndarray::indices((blocks, blocks))
        .into_iter()
        .filter(|(a, b)| a < b);
    couples.map(members).collect()
}

impl Model for Reader {
    fn as_pair_model(self: Arc<Self>) -> Option<Arc<dyn PairModel>> {
        Some(self)
    }

    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores> {
        Ok(self.calibration.scores(&self.logits(fragments, progress)?))
    }
}

impl PairModel for Reader {
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<RelationProbabilities>> {
        let Pass { relations, .. } = self.pass(&[first, second])?;
        Ok(vec![RelationProbabilities::from_logits(
            std::array::from_fn(|relation| relations[[0, 1, relation]]),
        )])
    }
}
