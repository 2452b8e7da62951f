//! What the sentences of a stretch are about. Digressions and repeats are sought in this.

use std::ops::Range;

use ndarray::{Array2, Axis, s};
use rustc_hash::FxHashMap;
use unshuffle_text::{Outline, cues::traits};

use crate::{
    Result,
    check::{stretch::Stretch, topics::unit_rows},
    models::{paraphrase::Embedder, vectors::Vectors},
};

/// A sentence or a paragraph with fewer terms says too little to be compared.
pub(super) const FEWEST_TERMS: usize = 4;
/// Cosines differ by tenths. At this scale the fit's penalty weighs on them as on any other clue.
pub(super) const SCALE: f32 = 10.0;

/// What each sentence of a stretch is about, by its words and by its embedding.
pub struct Meanings {
    pub(super) stretch: Stretch,
    /// `[sentence, term]`: a weight that rises steeply with the term's rarity in the language.
    pub(super) terms: Array2<f32>,
    /// `[sentence, dimension]`, of unit length.
    pub(super) embeddings: Array2<f32>,
    /// For each sentence, `[word, dimension]`: the unit vectors of its known terms.
    pub(super) word_vectors: Vec<Array2<f32>>,
}

impl Meanings {
    /// Embeds the sentences that are new to the embedder.
    pub fn of(outline: &Outline, vectors: &Vectors, embedder: &Embedder) -> Result<Self> {
        let stretch = Stretch::of(outline);
        let traits = traits(&stretch.sentences, stretch.language);
        let mut columns = FxHashMap::default();
        for (_, root) in traits.iter().flat_map(|own| &own.terms) {
            let next = columns.len();
            columns.entry(root).or_insert(next);
        }
        let mut terms = Array2::zeros((traits.len(), columns.len()));
        let mut word_vectors = Vec::new();
        for (sentence, own) in traits.iter().enumerate() {
            let mut rows = Vec::new();
            for (word, root) in &own.terms {
                terms[[sentence, columns[root]]] = vectors.rarity(word).powi(4);
                rows.extend(vectors.row_of(word));
            }
            word_vectors.push(unit_rows(vectors.table().select(Axis(0), &rows)));
        }
        Ok(Self {
            embeddings: unit_rows(embedder.embed(&stretch.sentences)?),
            stretch,
            terms,
            word_vectors,
        })
    }

    pub(super) fn count_terms(&self, sentences: Range<usize>) -> usize {
        let weights = self.terms.slice(s![sentences, ..]);
        weights.iter().filter(|&&weight| weight > 0.0).count()
    }
}

/// `[row, other row]`, and 0 for a row with itself.
pub(super) fn cosines(rows: Array2<f32>) -> Array2<f32> {
    let rows = unit_rows(rows);
    let mut cosines = rows.dot(&rows.t());
    cosines.diag_mut().fill(0.0);
    cosines
}
