//! A model's tables as probabilities, for heat maps.

use ndarray::Array2;

use crate::{
    Scores,
    search::Posterior,
    support::math::{log_softmax_rows, sigmoid},
};

/// The cells of a heat map.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// From 0 to 1, and `None` where the cell makes no sense.
    pub shares: Array2<Option<f32>>,
    /// Whether the shares are the search's, because the model has no such table or it does not decide alone.
    pub from_search: bool,
}

impl Table {
    /// `[fragment, place]`
    pub fn of_positions(scores: &Scores, posterior: &Posterior) -> Self {
        let shares = scores.position.clone().map_or_else(
            || posterior.places.clone(),
            |table| log_softmax_rows(table).exp(),
        );
        Self {
            shares: shares.mapv(Some),
            from_search: scores.position.is_none(),
        }
    }

    /// `[from, to]`, n + 1 each way. The last row is the start of the text, and the last column its end.
    pub fn of_transitions(scores: &Scores, posterior: &Posterior) -> Self {
        let count = scores.count;
        // Beside precedences, a transition table is one weighted term, and says too little by itself.
        let from_search = scores.transition.is_none() || scores.precedence.is_some();
        let fragment = |index| Some(index).filter(|&index| index < count);
        let logits = Array2::from_shape_fn((count + 1, count + 1), |(from, to)| {
            match (fragment(from), fragment(to)) {
                _ if from == to => f32::NEG_INFINITY,
                (from, to) if !from_search => scores.transition(from, to),
                (Some(from), Some(to)) => posterior.joins[[from, to]].ln(),
                (Some(last), None) => posterior.places[[last, count - 1]].ln(),
                (None, _) => posterior.places[[to, 0]].ln(),
            }
        });
        Self {
            shares: off_diagonal(&log_softmax_rows(logits).exp()),
            from_search,
        }
    }

    /// `[earlier, later]`, if the model has such a table.
    pub fn of_precedence(scores: &Scores) -> Option<Self> {
        let table = scores.precedence.as_ref()?;
        Some(Self {
            shares: off_diagonal(&(table - &table.t()).mapv(sigmoid)),
            from_search: false,
        })
    }
}

fn off_diagonal(shares: &Array2<f32>) -> Array2<Option<f32>> {
    Array2::from_shape_fn(shares.dim(), |(row, column)| {
        (row != column).then(|| shares[[row, column]])
    })
}
