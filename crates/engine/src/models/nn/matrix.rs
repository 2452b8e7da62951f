//! Products with a matrix, which are nearly all of a network's work.

use ndarray::{Array1, Array2, ArrayView2, s};
use wide::bytemuck::{cast, cast_slice_mut};

use super::{
    entries,
    kernel::{Kernel, Packing, Panels, Product, Word, vectorised},
    rounding::{Grain, Rounded, Scale},
};

/// A dot product is at most the product of its rows' lengths. This leaves room for rounding under `i32::MAX`.
const LARGEST_SUM: f32 = 2.1e9;
/// Its square root, for a product of two rows that are both rounded here.
const LONGEST_ROW: f32 = 45_825.0;

/// How finely a matrix needs its input.
#[derive(Clone, Copy)]
pub enum Input {
    EightBits,
    SixteenBits,
}

/// A linear layer, from `[n, width]` to `[n, height]`.
pub struct Matrix {
    kernel: &'static Kernel,
    grain: Grain,
    width: usize,
    weights: Panels,
    /// `[output]`: what 1 stands for in its row of weights.
    units: Vec<f32>,
    /// `[output]`: its row's product with a row of ones.
    totals: Vec<f32>,
    bias: Vec<f32>,
}

impl Matrix {
    /// Takes `[height, width]` weights, row after row, and each row's scale.
    pub(super) fn from_int8(weights: &[i8], scales: &[f32], input: Input) -> Self {
        Self::from_int8_for(Kernel::chosen(), weights, scales, input)
    }

    fn from_int8_for(
        kernel: &'static Kernel,
        weights: &[i8],
        scales: &[f32],
        input: Input,
    ) -> Self {
        let width = weights.len() / scales.len();
        let grain = match input {
            Input::EightBits => Grain::Bytes(kernel.packing_of_bytes()),
            Input::SixteenBits => Grain::Fine {
                length: LARGEST_SUM / (128.0 * (width as f32).sqrt()),
            },
        };
        let mut matrix = Self::zeros(kernel, grain, width, scales.to_vec());
        let mut words = vec![0; grain.steps(width)];
        for (output, row) in weights.chunks_exact(width).enumerate() {
            pack(row, grain.packing(), &mut words);
            matrix.weights.set(output, &words);
            let total: i32 = row.iter().copied().map(i32::from).sum();
            matrix.totals[output] = total as f32 * scales[output];
        }
        matrix
    }

    /// Takes `[height, width]`, and keeps 16 bits of it, as of the input.
    pub(super) fn from_floats(weights: ArrayView2<f32>) -> Self {
        let grain = Grain::Fine {
            length: LONGEST_ROW,
        };
        let Rounded { words, scales, .. } = Rounded::new(weights, grain);
        let units = scales.iter().map(|scale| scale.unit).collect();
        let mut matrix = Self::zeros(Kernel::chosen(), grain, weights.ncols(), units);
        let rows = words.chunks_exact(grain.steps(matrix.width));
        for (output, row) in rows.enumerate() {
            matrix.weights.set(output, row);
        }
        matrix
    }

    fn zeros(kernel: &'static Kernel, grain: Grain, width: usize, units: Vec<f32>) -> Self {
        let height = units.len();
        Self {
            kernel,
            grain,
            width,
            weights: Panels::zeros(kernel, height, grain.steps(width)),
            units,
            totals: vec![0.0; height],
            bias: vec![0.0; height],
        }
    }

    /// Takes `[output]`, which is added to every product.
    pub fn with_bias(mut self, bias: &Array1<f32>) -> Self {
        self.bias.copy_from_slice(entries(bias.view()));
        self
    }

    /// From `[row, input]` to `[row, output]`.
    pub fn apply(&self, values: ArrayView2<f32>) -> Array2<f32> {
        self.times(&self.round(values))
    }

    /// The weighted means of a matrix that was made [from floats](Self::from_floats). Takes `[row, input]` of odds up to 1.
    pub(super) fn means(&self, odds: ArrayView2<f32>) -> Array2<f32> {
        self.times(&Rounded::shares(odds, LONGEST_ROW))
    }

    /// The input as this matrix takes it, and any other of its width and kind.
    pub(super) fn round(&self, values: ArrayView2<f32>) -> Rounded {
        assert_eq!(values.ncols(), self.width);
        Rounded::new(values, self.grain)
    }

    /// As [`apply`](Self::apply), for input that is rounded already.
    pub(super) fn times(&self, values: &Rounded) -> Array2<f32> {
        assert_eq!(values.grain, self.grain);
        let shape = (values.scales.len(), self.weights.outputs);
        // It holds the integer sums first, and each then becomes a float in its place.
        let mut products = vec![0.0_f32; shape.0 * shape.1];
        let product = &mut Product {
            values: &values.words,
            weights: &self.weights,
            sums: cast_slice_mut(&mut products),
        };
        self.kernel.multiply(self.grain.packing(), product);
        vectorised(
            #[inline(always)]
            || {
                for (row, &scale) in products.chunks_exact_mut(shape.1).zip(&values.scales) {
                    self.turn_into_floats(row, scale);
                }
            },
        );
        Array2::from_shape_vec(shape, products)
            .expect("there is a product for each row and column")
            .slice_move(s![.., ..self.units.len()])
    }

    #[inline(always)]
    fn turn_into_floats(&self, sums: &mut [f32], input: Scale) {
        let outputs = self.units.iter().zip(&self.totals).zip(&self.bias);
        for (entry, ((unit, total), bias)) in sums.iter_mut().zip(outputs) {
            let sum: i32 = cast(*entry);
            *entry = sum as f32 * (input.unit * unit) + (input.zero * total + bias);
        }
    }
}

fn pack(row: &[i8], packing: Packing, words: &mut [Word]) {
    match packing {
        Packing::Quads => cast_slice_mut(words)[..row.len()].copy_from_slice(row),
        Packing::Pairs => {
            for (place, &weight) in cast_slice_mut(words).iter_mut().zip(row) {
                *place = i16::from(weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::kernel::IMITATION_OF_VNNI, *};

    #[test]
    fn products_match_those_in_floats_for_any_shape_and_are_the_same_with_every_kernel() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let [rows, width, height] = [rng.usize(..16), rng.usize(1..40), rng.usize(1..40)];
            let scales: Vec<_> = (0..height).map(|row| 0.002 * (row % 5) as f32).collect();
            let weights: Vec<_> = (0..height * width).map(|_| rng.i8(..)).collect();
            let floats = Array2::from_shape_fn((height, width), |(i, j)| {
                scales[i] * f32::from(weights[i * width + j])
            });
            let values = Array2::from_shape_simple_fn((rows, width), || rng.f32() - 0.3);
            let bias = Array1::from_shape_simple_fn(height, || rng.f32());
            let apply = |matrix: Matrix| matrix.with_bias(&bias).apply(values.view());
            let is_within = |tolerance, products: &Array2<f32>| {
                let errors = products - values.dot(&floats.t()) - &bias;
                errors.dim() == (rows, height) && errors.iter().all(|error| error.abs() < tolerance)
            };

            assert!(is_within(1e-3, &apply(Matrix::from_floats(floats.view()))));
            for (input, tolerance) in [(Input::EightBits, 3e-2), (Input::SixteenBits, 1e-3)] {
                let by = |kernel| apply(Matrix::from_int8_for(kernel, &weights, &scales, input));
                let products = by(&IMITATION_OF_VNNI);
                assert!(is_within(tolerance, &products));
                assert!(Kernel::supported().all(|kernel| by(kernel) == products));
            }
        }
    }

    #[test]
    fn means_are_weighted_by_the_odds_however_many_there_are() {
        for length in [1, 3, 40, 4000] {
            let odds = Array2::from_shape_fn((1, length), |(_, at)| [1.0, 0.9][at % 2]);
            let values = Array2::from_shape_fn((1, length), |(_, at)| [5.0, 4.0][at % 2]);
            let mean = Matrix::from_floats(values.view()).means(odds.view())[[0, 0]];
            assert!((mean - (&odds * &values).sum() / odds.sum()).abs() < 1e-2);
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow_and_zeros_stay_zeros() {
        let row = |value: f32| Array2::from_elem((1, 3072), value);
        for matrix in [
            Matrix::from_int8(&[i8::MIN; 3072], &[1.0], Input::EightBits),
            Matrix::from_int8(&[i8::MIN; 3072], &[1.0], Input::SixteenBits),
            Matrix::from_floats(row(-128.0).view()),
        ] {
            assert!((matrix.apply(row(-1.0).view())[[0, 0]] / (128.0 * 3072.0) - 1.0).abs() < 1e-3);
            assert_eq!(matrix.apply(row(0.0).view())[[0, 0]], 0.0);
        }
    }
}
