//! Products with an int8 matrix, which are nearly all of the Reader's work.
//!
//! WebAssembly has no fused multiply-add, but it has a dot product of eight 16-bit integers,
//! which does twice the work of a float multiplication. So the other factor is rounded to 16 bits.

use std::array;

use wide::{f32x8, i16x8, i32x4};

use crate::Damage;

const LANES: usize = 8;
/// One step multiplies this many rows of values by this many of weights. Their sums fit in x86's registers.
const VALUE_ROWS: usize = 4;
const WEIGHT_ROWS: usize = 2;

pub(super) struct Matrix {
    strips: Vec<Strip<WEIGHT_ROWS>>,
    width: usize,
}

impl Matrix {
    /// Takes `[row, column]` weights and each row's scale.
    pub fn new(weights: &[i8], scales: &[f32]) -> Result<Self, Damage> {
        let width = weights.len().checked_div(scales.len()).unwrap_or(0);
        let fits = width > 0 && width.is_multiple_of(LANES) && scales.len().is_multiple_of(WEIGHT_ROWS);
        Damage::unless(fits, "a matrix has an unusable shape")?;
        let strip = |(rows, scales): (&[i8], &[f32])| {
            let mut strip = Strip::zeros(width);
            for (index, (row, &scale)) in rows.chunks(width).zip(scales).enumerate() {
                strip.set(index, scale, row.as_chunks().0.iter().map(|lanes| i16x8::from_array(lanes.map(i16::from))));
            }
            strip
        };
        let strips = weights.chunks(WEIGHT_ROWS * width).zip(scales.chunks(WEIGHT_ROWS)).map(strip).collect();
        Ok(Self { strips, width })
    }

    pub fn height(&self) -> usize {
        self.strips.len() * WEIGHT_ROWS
    }

    /// A linear layer without its bias: from `[n, width]` to `[n, height]`.
    pub fn apply(&self, values: &[f32]) -> Vec<f32> {
        let height = self.height();
        let mut products = vec![0.0; values.len() / self.width * height];
        for (rows, products) in values.chunks(VALUE_ROWS * self.width).zip(products.chunks_mut(VALUE_ROWS * height)) {
            let rounded = Strip::<VALUE_ROWS>::rounded(rows, self.width);
            for (column, weights) in self.strips.iter().enumerate() {
                for (row, dots) in products.chunks_exact_mut(height).zip(rounded.dots(weights)) {
                    row.as_chunks_mut().0[column] = dots;
                }
            }
        }
        products
    }
}

/// Some rows, interleaved a vector at a time, so that a product reads memory in order.
struct Strip<const ROWS: usize> {
    steps: Vec<[i16x8; ROWS]>,
    scales: [f32; ROWS],
}

impl<const ROWS: usize> Strip<ROWS> {
    fn zeros(width: usize) -> Self {
        Self { steps: vec![[i16x8::ZERO; ROWS]; width / LANES], scales: [0.0; ROWS] }
    }

    fn set(&mut self, index: usize, scale: f32, row: impl Iterator<Item = i16x8>) {
        self.scales[index] = scale;
        self.steps.iter_mut().zip(row).for_each(|(step, lanes)| step[index] = lanes);
    }

    /// As finely as is possible without a row's sum overflowing.
    fn rounded(rows: &[f32], width: usize) -> Self {
        let levels = (i32::MAX as usize / (128 * width)).min(i16::MAX as usize) as f32;
        let mut strip = Self::zeros(width);
        for (index, row) in rows.chunks(width).enumerate() {
            let vectors = || row.as_chunks().0.iter().map(|&lanes| f32x8::from_array(lanes));
            let largest = vectors().fold(f32x8::ZERO, |largest, lanes| largest.fast_max(lanes.abs()));
            let scale = largest.to_array().into_iter().fold(f32::EPSILON, f32::max) / levels;
            let round = |lanes: f32x8| i16x8::from_i32x8_saturate((lanes * scale.recip()).fast_round_int());
            strip.set(index, scale, vectors().map(round));
        }
        strip
    }

    /// The dot product of each of these rows with each of the other's.
    fn dots<const OTHERS: usize>(&self, other: &Strip<OTHERS>) -> [[f32; OTHERS]; ROWS] {
        let mut sums = [[i32x4::ZERO; OTHERS]; ROWS];
        for (ours, theirs) in self.steps.iter().zip(&other.steps) {
            for (sums, ours) in sums.iter_mut().zip(ours) {
                for (sum, theirs) in sums.iter_mut().zip(theirs) {
                    *sum += ours.dot(*theirs);
                }
            }
        }
        array::from_fn(|i| array::from_fn(|j| sums[i][j].reduce_add() as f32 * self.scales[i] * other.scales[j]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_match_those_in_floats_for_any_number_of_rows() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (scales, width) = ([0.01, 0.02, 0.0, 0.005], 24);
        let weights: Vec<_> = (0..scales.len() * width).map(|_| rng.i8(..)).collect();
        let matrix = Matrix::new(&weights, &scales).unwrap();
        for rows in 0..10 {
            let values: Vec<_> = (0..rows * width).map(|_| rng.f32() - 0.5).collect();
            let products = matrix.apply(&values);
            assert_eq!(products.len(), rows * scales.len());
            for (at, product) in products.into_iter().enumerate() {
                let (row, column) = (at / scales.len(), at % scales.len());
                let term = |k: usize| values[row * width + k] * f32::from(weights[column * width + k]);
                assert!((product - scales[column] * (0..width).map(term).sum::<f32>()).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow_and_zeros_stay_zeros() {
        let matrix = Matrix::new(&[i8::MIN; 2 * 1536], &[1.0; 2]).unwrap();
        assert!((matrix.apply(&[-1.0; 1536])[0] - 128.0 * 1536.0).abs() < 1.0);
        assert_eq!(matrix.apply(&[0.0; 1536]), [0.0; 2]);
    }
}
