//! Products with a matrix, which are nearly all of a network's work.

use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use wide::{bytemuck::cast, f32x4, f32x8, i16x8, i32x8};

use super::{
    activation::ROUNDER,
    entries,
    kernel::{self, Step, VALUE_ROWS, WEIGHT_ROWS},
};

const PANEL_ROWS: usize = 2 * WEIGHT_ROWS;
/// This much of a matrix meets all the values while it is in the second-level cache.
const BLOCK_BYTES: usize = 96 << 10;
/// A dot product is at most the product of its rows' lengths. This leaves room for rounding under `i32::MAX`.
const LARGEST_SUM: f32 = 2.1e9;

/// A linear layer, from `[n, width]` to `[n, height]`.
pub struct Matrix {
    panels: Vec<[Strip<WEIGHT_ROWS>; 2]>,
    /// A pair of vectors for each panel.
    bias: Vec<[f32x8; 2]>,
    height: usize,
    /// The length to which a row of values can be scaled without any sum overflowing.
    value_length: f32,
}

impl Matrix {
    /// Takes `[height, width]` weights, row after row, and each row's scale.
    pub(super) fn from_int8(weights: &[i8], scales: &[f32]) -> Self {
        let width = weights.len() / scales.len();
        let strips = weights
            .chunks(WEIGHT_ROWS * width)
            .zip(scales.chunks(WEIGHT_ROWS));
        let strips = strips.map(|(rows, scales)| Strip::exact(rows, scales, width));
        Self::new(strips, scales.len(), width, 128.0 * (width as f32).sqrt())
    }

    pub(super) fn from_floats(weights: ArrayView2<f32>) -> Self {
        let length = LARGEST_SUM.sqrt();
        let strips = weights
            .axis_chunks_iter(Axis(0), WEIGHT_ROWS)
            .map(|rows| Strip::rounded(rows, length));
        Self::new(strips, weights.nrows(), weights.ncols(), length)
    }

    fn new(
        mut strips: impl Iterator<Item = Strip<WEIGHT_ROWS>>,
        height: usize,
        width: usize,
        length: f32,
    ) -> Self {
        let panel = || {
            Some([
                strips.next()?,
                strips.next().unwrap_or_else(|| Strip::zeros(width)),
            ])
        };
        let panels: Vec<_> = std::iter::from_fn(panel).collect();
        Self {
            bias: vec![[f32x8::ZERO; 2]; panels.len()],
            panels,
            height,
            value_length: LARGEST_SUM / length,
        }
    }

    /// Takes `[output]`, which is added to every product.
    pub fn with_bias(mut self, bias: &Array1<f32>) -> Self {
        wide::bytemuck::cast_slice_mut(&mut self.bias)[..bias.len()]
            .copy_from_slice(entries(bias.view()));
        self
    }

    /// From `[row, input]` to `[row, output]`.
    pub fn apply(&self, values: ArrayView2<f32>) -> Array2<f32> {
        self.apply_then(values, |products| products)
    }

    /// Passes the products through a function before they leave the registers.
    pub(super) fn apply_then(
        &self,
        values: ArrayView2<f32>,
        then: impl Fn(f32x8) -> f32x8,
    ) -> Array2<f32> {
        let strips = values.axis_chunks_iter(Axis(0), VALUE_ROWS);
        let strips: Vec<Strip<VALUE_ROWS>> = strips
            .map(|rows| Strip::rounded(rows, self.value_length))
            .collect();
        let panels = self.panels.len();
        let panels_a_block = BLOCK_BYTES.div_ceil(2 * PANEL_ROWS * values.ncols());
        // [value row, panel]
        let mut products = vec![[[0.0; WEIGHT_ROWS]; 2]; strips.len() * VALUE_ROWS * panels];
        for start in (0..panels).step_by(panels_a_block) {
            for (strip, products) in strips
                .iter()
                .zip(products.chunks_exact_mut(VALUE_ROWS * panels))
            {
                for index in start..panels.min(start + panels_a_block) {
                    let panel = &self.panels[index];
                    let bias = &self.bias[index];
                    let sums = kernel::products(&strip.steps, [&panel[0].steps, &panel[1].steps]);
                    for (row, sums) in sums.iter().enumerate() {
                        for (half, products) in
                            products[row * panels + index].iter_mut().enumerate()
                        {
                            let scales = f32x8::from_array(panel[half].scales) * strip.scales[row];
                            *products =
                                then(sums[half].round_float() * scales + bias[half]).to_array();
                        }
                    }
                }
            }
        }
        Array2::from_shape_vec(
            (strips.len() * VALUE_ROWS, panels * PANEL_ROWS),
            products.into_flattened().into_flattened(),
        )
        .expect("there is a product for each row and column")
        .slice_move(s![..values.nrows(), ..self.height])
    }
}

/// Some rows in 16 bits, interleaved so that a product reads memory in order. Padding is zeros.
struct Strip<const ROWS: usize> {
    steps: Vec<Step<ROWS>>,
    scales: [f32; ROWS],
}

impl<const ROWS: usize> Strip<ROWS> {
    fn zeros(width: usize) -> Self {
        Self {
            steps: vec![[[0; 2]; ROWS]; width.next_multiple_of(8) / 2],
            scales: [0.0; ROWS],
        }
    }

    fn exact(rows: &[i8], scales: &[f32], width: usize) -> Self {
        let mut strip = Self::zeros(width);
        for (index, (row, &scale)) in rows.chunks(width).zip(scales).enumerate() {
            strip.set(index, scale, row, |lanes| {
                i16x8::from_array(lanes.map(i16::from))
            });
        }
        strip
    }

    /// As finely as is possible with no row longer than `length`.
    fn rounded(rows: ArrayView2<f32>, length: f32) -> Self {
        let mut strip = Self::zeros(rows.ncols());
        for (index, row) in rows.outer_iter().map(entries).enumerate() {
            let mut largest = f32x4::splat(1e-12);
            let mut squares = f32x4::ZERO;
            in_eights(row, |_, lanes| {
                let [low, high]: [f32x4; 2] = cast(lanes);
                largest = largest.fast_max(low.abs().fast_max(high.abs()));
                squares += low * low + high * high;
            });
            let factor = (f32::from(i16::MAX) / largest.reduce_max())
                .min(length / squares.reduce_add().sqrt());
            strip.set(index, factor.recip(), row, |lanes| {
                let rounded: i32x8 = cast(f32x8::from_array(lanes) * factor + ROUNDER);
                i16x8::from_i32x8_saturate(rounded - ROUNDER.to_bits().cast_signed())
            });
        }
        strip
    }

    fn set<T: Copy + Default>(
        &mut self,
        index: usize,
        scale: f32,
        row: &[T],
        convert: impl Fn([T; 8]) -> i16x8,
    ) {
        self.scales[index] = scale;
        let (steps, _) = self.steps.as_chunks_mut::<4>();
        in_eights(row, |at, lanes| {
            let pairs: [[i16; 2]; 4] = cast(convert(lanes));
            steps[at]
                .iter_mut()
                .zip(pairs)
                .for_each(|(step, pair)| step[index] = pair);
        });
    }
}

/// Visits a row eight entries at a time, the last of them padded with zeros.
#[inline(always)]
fn in_eights<T: Copy + Default>(row: &[T], mut visit: impl FnMut(usize, [T; 8])) {
    let (whole, rest) = row.as_chunks();
    whole
        .iter()
        .enumerate()
        .for_each(|(at, &lanes)| visit(at, lanes));
    if !rest.is_empty() {
        visit(
            whole.len(),
            std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or_default()),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_match_those_in_floats_for_any_shape() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, width, height) in ndarray::indices((10, 20, 20))
            .into_iter()
            .filter(|(_, w, h)| w * h > 0)
        {
            let scales: Vec<_> = (0..height).map(|row| 0.005 * (row % 5) as f32).collect();
            let weights: Vec<_> = (0..height * width).map(|_| rng.i8(..)).collect();
            let floats = Array2::from_shape_fn((height, width), |(i, j)| {
                scales[i] * f32::from(weights[i * width + j])
            });
            let values = Array2::from_shape_simple_fn((rows, width), || rng.f32() - 0.5);
            let bias = Array1::from_shape_simple_fn(height, || rng.f32());
            for matrix in [
                Matrix::from_int8(&weights, &scales),
                Matrix::from_floats(floats.view()),
            ] {
                let errors =
                    matrix.with_bias(&bias).apply(values.view()) - values.dot(&floats.t()) - &bias;
                assert!(
                    errors.dim() == (rows, height) && errors.iter().all(|error| error.abs() < 1e-3)
                );
            }
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow_and_zeros_stay_zeros() {
        let row = |value: f32| Array2::from_elem((1, 3072), value);
        for matrix in [
            Matrix::from_int8(&[i8::MIN; 3072], &[1.0]),
            Matrix::from_floats(row(-128.0).view()),
        ] {
            assert!((matrix.apply(row(-1.0).view())[[0, 0]] / (128.0 * 3072.0) - 1.0).abs() < 1e-3);
            assert_eq!(matrix.apply(row(0.0).view())[[0, 0]], 0.0);
        }
    }
}
