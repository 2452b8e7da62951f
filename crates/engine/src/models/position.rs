//! What the position models share: their training data, and serving any number of fragments.

use std::sync::Arc;

use ndarray::Array2;

use crate::{Scores, models::vectors::Vectors, support::math::log_softmax_rows};
use unshuffle_text::{Cut, Document};

/// Training articles in k equal parts. Part i stood at place i mod k.
pub struct Parts {
    pub(crate) places: usize,
    pub(crate) texts: Vec<String>,
    /// `[part, dimension]`
    pub(crate) sums: Array2<f32>,
    pub(crate) vectors: Arc<Vectors>,
}

impl Parts {
    /// Leaves out articles with fewer sentences than places, and is `None` if that is all of them.
    pub fn new(articles: &[Document], places: usize, vectors: Arc<Vectors>) -> Option<Self> {
        let texts: Vec<String> = articles
            .iter()
            .filter_map(|article| article.cut(Cut::parts(places)).ok())
            .flatten()
            .collect();
        (places > 1 && !texts.is_empty()).then(|| Self {
            places,
            sums: vectors.sums(&texts),
            texts,
            vectors,
        })
    }

    /// Each part with its place.
    pub fn labelled(&self) -> impl Iterator<Item = (&str, usize)> + Clone {
        self.texts
            .iter()
            .map(String::as_str)
            .zip((0..self.places).cycle())
    }
}

/// From `[fragment, k]` log-probabilities to scores for as many places as there are fragments.
///
/// Each place reads the k values at its share of the way through the text, along a line between
/// the nearest two. The line runs on past both ends, so that the first few places do not tie.
pub(super) fn stretch(trained: &Array2<f32>) -> Scores {
    let (count, k) = trained.dim();
    Scores::from_positions(log_softmax_rows(Array2::from_shape_fn(
        (count, count),
        |(fragment, place)| {
            let at = (place as f32 + 0.5) * k as f32 / count as f32 - 0.5;
            let left = (at as usize).min(k.saturating_sub(2));
            let low = trained[[fragment, left]];
            let high = trained[[fragment, (left + 1).min(k - 1)]];
            low + (high - low) * (at - left as f32)
        },
    )))
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;
    use crate::Search;

    #[test]
    fn k_fragments_keep_their_probabilities() {
        let trained = array![[0.7_f32, 0.2, 0.1], [0.1, 0.1, 0.8], [0.3, 0.4, 0.3]].mapv(f32::ln);
        let stretched = stretch(&trained).position.unwrap();
        assert!((stretched - trained).iter().all(|error| error.abs() < 1e-5));
    }

    #[test]
    fn more_fragments_than_places_are_ranked_by_earliness() {
        let earliness = [0.6_f32, 0.99, 0.2, 0.9, 0.01, 0.4];
        let trained = Array2::from_shape_fn((6, 2), |(fragment, place)| {
            (place as f32 - earliness[fragment]).abs().ln()
        });
        assert_eq!(Search::Best.run(&stretch(&trained)), [1, 3, 0, 5, 2, 4]);
    }
}
