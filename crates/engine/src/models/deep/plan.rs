//! Which pairs the Deep Reader reads, and in what order.

use crate::{
    models::reader::Logits,
    support::math::{log_softmax_rows, sigmoid},
};

/// That is every pair of up to nine fragments.
const PAIRS_A_FRAGMENT: usize = 4;

/// A pair is worth reading if the Reader cannot tell which of the two is first, or thinks that they
/// may touch. Each is read only the way round that the Reader expects: both ways is
/// twice the work for little gain.
pub fn most_doubtful_first(logits: &Logits) -> Vec<(usize, usize)> {
    let n = logits.precedence.nrows();
    let mut adjacency = logits.adjacency.clone();
    adjacency.diag_mut().fill(f32::NEG_INFINITY);
    let successors = log_softmax_rows(adjacency).mapv(f32::exp);
    let doubt = |&(i, j): &(usize, usize)| {
        sigmoid(-logits.precedence[[i, j]].abs()) + 2.0 * (successors[[i, j]] + successors[[j, i]])
    };
    let as_expected = |(i, j): (usize, usize)| {
        if logits.precedence[[i, j]] >= 0.0 {
            (i, j)
        } else {
            (j, i)
        }
    };
    let mut pairs: Vec<_> = ndarray::indices((n, n))
        .into_iter()
        .filter(|(i, j)| i < j)
        .map(as_expected)
        .collect();
    pairs.sort_by(|a, b| doubt(b).total_cmp(&doubt(a)));
    pairs.truncate(PAIRS_A_FRAGMENT * n);
    pairs
}

#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;

    /// Sure of everything but how fragments 1 and 2 stand to each other.
    fn logits(n: usize) -> Logits {
        let mut precedence =
            Array2::from_shape_fn((n, n), |(i, j)| 5.0 * (j as f32 - i as f32).signum());
        precedence[[1, 2]] = 0.0;
        Logits {
            precedence,
            adjacency: Array2::zeros((n, n)),
            ends: Array2::zeros((n, 2)),
        }
    }

    #[test]
    fn short_texts_are_read_whole_and_long_ones_in_linear_time_with_doubts_first() {
        for (fragments, pairs) in [(3, 3), (8, 28), (20, 80), (200, 800)] {
            let plan = most_doubtful_first(&logits(fragments));
            assert_eq!((plan.len(), plan[0]), (pairs, (1, 2)));
        }
    }
}
