//! A sentence embedding that knows paraphrases: three layers of its own, on the Reader's word embeddings.
//!
//! The Reader's layers have learned where a sentence stands, and forgotten much of what it means.
//! `neural/paraphrase.py` distils these.

use std::sync::Arc;

use ndarray::{Array1, Array2, Axis};
use unshuffle_text::Language;

use super::{
    Reader,
    nn::{Asking, Embedding, Family, Layer, Matrix, Norm, Sequence, Weights},
    reader::WIDTH,
};
use crate::{Damage, Result, support::recent::Recent};

const LAYERS: usize = 3;

/// The sentences of several stretches of a draft, in at most 4 MB.
pub(crate) const EMBEDDINGS_KEPT: usize = 2000;

/// The latest sentences' embeddings.
pub(crate) type Embeddings = Recent<(Language, String), Array1<f32>>;

/// The sentence embedding of one language.
pub struct Embedder {
    pub(crate) reader: Arc<Reader>,
    pub(crate) network: Arc<Network>,
    pub(crate) known: Arc<Embeddings>,
}

impl Embedder {
    /// `[sentence, dimension]`. Each is read alone, so that an edit leaves the others' embeddings standing.
    pub fn embed(&self, sentences: &[String]) -> Result<Array2<f32>> {
        let mut embeddings = Array2::zeros((sentences.len(), WIDTH));
        for (mut row, sentence) in embeddings.outer_iter_mut().zip(sentences) {
            let key = (self.reader.language, sentence.clone());
            if let Some(known) = self.known.get(&key) {
                row.assign(&known);
                continue;
            }
            row.assign(&self.network.run(self.reader.words(sentence)?)?);
            self.known.insert(key, row.to_owned());
        }
        Ok(embeddings)
    }
}

pub(crate) struct Network {
    positions: Embedding,
    input_norm: Norm,
    layers: Vec<Layer>,
    output: Matrix,
}

impl Network {
    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let weights = Weights::from_onnx(bytes)?;
        let root = weights.root();
        let layer = |index| {
            Layer::load(
                &root.child("layers").child(index),
                WIDTH,
                Family::MiniLm,
                0.0,
            )
        };
        Ok(Self {
            positions: root.embedding("positions", WIDTH)?,
            input_norm: root.norm("input_norm", WIDTH, 1e-12)?,
            layers: (0..LAYERS).map(layer).collect::<Result<_, _>>()?,
            output: root.linear("output", WIDTH, WIDTH)?,
        })
    }

    /// From one sentence's `[piece, WIDTH]` to `[WIDTH]`.
    fn run(&self, words: Array2<f32>) -> Result<Array1<f32>> {
        let length = words.nrows();
        let positions = self.positions.look_up(&Vec::from_iter(0..length as u32))?;
        let whole = [Sequence {
            rows: 0..length,
            owners: None,
        }];
        let hidden = self.input_norm.apply(words + positions);
        let hidden = self.layers.iter().fold(hidden, |hidden, layer| {
            layer.apply(hidden, &whole, Asking::All)
        });
        let mean = (hidden.sum_axis(Axis(0)) / length as f32).insert_axis(Axis(0));
        Ok(self.output.apply(mean.view()).row(0).to_owned())
    }
}
