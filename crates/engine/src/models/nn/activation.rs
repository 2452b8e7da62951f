//! GELU and softmax, a vector at a time.

use wide::{bytemuck::cast, f32x8, i32x8};

/// The form of the activation that a base model was trained with.
#[derive(Clone, Copy)]
pub enum Gelu {
    /// x Φ(x), to within 2e-5 (BERT).
    Exact,
    /// The usual approximation by tanh (ALBERT).
    Tanh,
}

impl Gelu {
    /// Both are x times the sigmoid of an odd polynomial.
    #[inline(always)]
    pub fn of(self, x: f32x8) -> f32x8 {
        let bounded = x.fast_max(f32x8::splat(-5.5)).fast_min(f32x8::splat(5.5));
        let square = bounded * bounded;
        let slope = match self {
            Self::Exact => polynomial(
                square,
                [-1.683_164_5e-5, -5.161_965e-4, 7.348_428e-2, 1.595_360_3],
            ),
            Self::Tanh => polynomial(square, [7.135_482e-2, 1.595_769]),
        };
        x / (exp(-bounded * slope) + 1.0)
    }

    /// Applies it to every entry.
    pub fn over(self, mut values: ndarray::Array2<f32>) -> ndarray::Array2<f32> {
        values
            .outer_iter_mut()
            .for_each(|row| change(super::entries_mut(row), 0.0, |lanes| self.of(lanes)));
        values
    }
}

pub(super) fn softmax(row: &mut [f32]) {
    let mut largest = f32x8::splat(f32::MIN);
    let mut total = f32x8::ZERO;
    change(row, f32::MIN, |lanes| {
        largest = largest.fast_max(lanes);
        lanes
    });
    let largest = largest.reduce_max();
    change(row, f32::MIN, |lanes| {
        // The floor keeps squares of the result from being denormal, which is slow.
        let powers = exp((lanes - largest).fast_max(f32x8::splat(-30.0)));
        total += powers;
        powers
    });
    let factor = total.reduce_add().recip();
    row.iter_mut().for_each(|entry| *entry *= factor);
}

#[inline(always)]
fn change(row: &mut [f32], padding: f32, mut function: impl FnMut(f32x8) -> f32x8) {
    let (whole, rest) = row.as_chunks_mut();
    whole
        .iter_mut()
        .for_each(|lanes| *lanes = function(f32x8::from_array(*lanes)).to_array());
    let last = function(f32x8::from_array(std::array::from_fn(|lane| {
        rest.get(lane).copied().unwrap_or(padding)
    })));
    rest.iter_mut()
        .zip(last.to_array())
        .for_each(|(entry, changed)| *entry = changed);
}

/// Adding this leaves a number's nearest integer in its low bits, sooner than WebAssembly converts it.
pub(super) const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// To within 3e-6 of itself, for |x| up to 80. It is half the work of one that is exact and takes any x.
#[inline(always)]
fn exp(x: f32x8) -> f32x8 {
    let exponent = x * std::f32::consts::LOG2_E;
    let rounded = exponent + ROUNDER;
    let fraction = exponent - (rounded - ROUNDER);
    let power = polynomial(
        fraction,
        [
            9.560_56e-3,
            5.591_746e-2,
            0.240_249_84,
            0.693_121_9,
            0.999_999_2,
        ],
    );
    cast(cast::<_, i32x8>(power) + (cast::<_, i32x8>(rounded) << 23))
}

/// The highest power's coefficient comes first.
#[inline(always)]
fn polynomial<const N: usize>(x: f32x8, coefficients: [f32; N]) -> f32x8 {
    coefficients[1..]
        .iter()
        .fold(f32x8::splat(coefficients[0]), |sum, &coefficient| {
            sum * x + coefficient
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gelu_matches_its_tables() {
        let x = f32x8::from_array([-100.0, -3.0, -1.0, 0.0, 0.5, 2.0, 4.0, 100.0]);
        for (gelu, expected) in [
            (
                Gelu::Exact,
                [
                    0.0, -0.004_05, -0.158_655, 0.0, 0.345_731, 1.954_5, 3.999_873, 100.0,
                ],
            ),
            (
                Gelu::Tanh,
                [
                    0.0, -0.003_637, -0.158_808, 0.0, 0.345_714, 1.954_598, 3.999_93, 100.0,
                ],
            ),
        ] {
            assert!(
                (gelu.of(x) - f32x8::from_array(expected))
                    .abs()
                    .reduce_max()
                    < 1e-4
            );
        }
    }

    #[test]
    fn softmax_takes_any_length_and_range() {
        for length in 1..20 {
            let logits: Vec<_> = (0..length)
                .map(|index| 500.0 - (index * index) as f32 / 2.0)
                .collect();
            let total: f32 = logits.iter().map(|logit| (logit - 500.0).exp()).sum();
            let mut row = logits.clone();
            softmax(&mut row);
            assert!(
                row.iter()
                    .zip(logits)
                    .all(|(share, logit)| (share - (logit - 500.0).exp() / total).abs() < 1e-5)
            );
        }
    }
}
