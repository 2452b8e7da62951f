//! Small numeric helpers, safe from overflow.

use ndarray::{Array1, Array2, ArrayViewMut1};

/// The probability that has these log-odds.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// ln [`sigmoid`], which stays finite where that rounds to 0.
pub fn log_sigmoid(logit: f32) -> f32 {
    logit.min(0.0) - (-logit.abs()).exp().ln_1p()
}

/// ln(eᵃ + eᵇ)
pub(crate) fn log_add(a: f32, b: f32) -> f32 {
    let low = a.min(b);
    let high = a.max(b);
    if low == f32::NEG_INFINITY {
        high
    } else {
        high + (low - high).exp().ln_1p()
    }
}

/// Turns logits into log-probabilities, in place.
pub(crate) fn log_softmax(mut logits: ArrayViewMut1<f32>) {
    let total = logits.fold(f32::NEG_INFINITY, |total, &logit| log_add(total, logit));
    logits -= total;
}

/// [`log_softmax`] of each row.
pub(crate) fn log_softmax_rows(mut logits: Array2<f32>) -> Array2<f32> {
    logits.rows_mut().into_iter().for_each(log_softmax);
    logits
}

/// The index of the largest value; the first in a tie, and 0 if there are none.
pub fn arg_max(values: impl IntoIterator<Item = f32>) -> usize {
    let mut best = 0;
    let mut largest = f32::NEG_INFINITY;
    for (index, value) in values.into_iter().enumerate() {
        if value > largest {
            best = index;
            largest = value;
        }
    }
    best
}

/// Turns "which item stands at each place" into "at which place each item stands".
pub fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; permutation.len()];
    for (place, &item) in permutation.iter().enumerate() {
        inverse[item] = place;
    }
    inverse
}

/// Whether it holds each number below `count` exactly once.
pub fn is_permutation(order: &[usize], count: usize) -> bool {
    let mut sorted = order.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().eq(0..count)
}

/// Sums in eight lanes, which lets the compiler use SIMD without reordering any addition.
pub fn sum_over_pairs(a: &[f32], b: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    let (a_chunks, a_rest) = a.as_chunks::<8>();
    let (b_chunks, b_rest) = b.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..8 {
            lanes[lane] += term(a[lane], b[lane]);
        }
    }
    let rest = a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b));
    lanes.iter().sum::<f32>() + rest.sum::<f32>()
}

/// Conjugate gradients, for a symmetric positive definite matrix.
pub fn solve(matrix: &Array2<f32>, target: Array1<f32>) -> Array1<f32> {
    let mut solution = Array1::zeros(target.len());
    let mut direction = target.clone();
    let mut residual = target;
    let good_enough = 1e-10 * residual.dot(&residual);
    for _ in 0..2 * solution.len() {
        let error = residual.dot(&residual);
        let image = matrix.dot(&direction);
        if error <= good_enough.max(1e-20) {
            break;
        }
        let step = error / direction.dot(&image);
        solution.scaled_add(step, &direction);
        residual.scaled_add(-step, &image);
        direction = direction * (residual.dot(&residual) / error) + &residual;
    }
    solution
}
