//! Small numeric helpers, safe from overflow.

use ndarray::{Array1, Array2, ArrayViewMut1};

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub fn log_sigmoid(logit: f32) -> f32 {
    logit.min(0.0) - (-logit.abs()).exp().ln_1p()
}

/// ln(eᵃ + eᵇ)
pub(crate) fn log_add(a: f32, b: f32) -> f32 {
    let (low, high) = (a.min(b), a.max(b));
    if low == f32::NEG_INFINITY {
        high
    } else {
        high + (low - high).exp().ln_1p()
    }
}

pub(crate) fn log_softmax(mut logits: ArrayViewMut1<f32>) {
    let total = logits.fold(f32::NEG_INFINITY, |total, &logit| log_add(total, logit));
    logits -= total;
}

pub(crate) fn log_softmax_rows(mut logits: Array2<f32>) -> Array2<f32> {
    logits.rows_mut().into_iter().for_each(log_softmax);
    logits
}

/// The index of the largest value; the first in a tie, and 0 if there are none.
pub fn arg_max(values: impl IntoIterator<Item = f32>) -> usize {
    let first_largest =
        |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    values
        .into_iter()
        .enumerate()
        .fold((0, f32::NEG_INFINITY), first_largest)
        .0
}

/// Turns "which item stands at each place" into "at which place each item stands".
pub fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; permutation.len()];
    for (place, &item) in permutation.iter().enumerate() {
        inverse[item] = place;
    }
    inverse
}

pub fn is_permutation(order: &[usize], count: usize) -> bool {
    let mut sorted = order.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().eq(0..count)
}

/// Sums in eight lanes, which lets the compiler use SIMD without reordering any addition.
pub fn sum_over_pairs(a: &[f32], b: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    let ((a_chunks, a_rest), (b_chunks, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..8 {
            lanes[lane] += term(a[lane], b[lane]);
        }
    }
    lanes.iter().sum::<f32>()
        + a_rest
            .iter()
            .zip(b_rest)
            .map(|(&a, &b)| term(a, b))
            .sum::<f32>()
}

/// Conjugate gradients, for a symmetric positive definite matrix.
pub fn solve(matrix: &Array2<f32>, target: Array1<f32>) -> Array1<f32> {
    let mut solution = Array1::zeros(target.len());
    let (mut direction, mut residual) = (target.clone(), target);
    let good_enough = 1e-10 * residual.dot(&residual);
    for _ in 0..2 * solution.len() {
        let (error, image) = (residual.dot(&residual), matrix.dot(&direction));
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
