//! GELU and softmax.

use ndarray::Array2;

use super::{
    entries_mut,
    kernel::vectorised,
    lanes::{ROUNDER, fold, larger, smaller},
};

/// The form of the activation that a base model was trained with.
#[derive(Clone, Copy)]
pub enum Gelu {
    /// x Φ(x), to within 2e-5 (BERT).
    Exact,
    /// The usual approximation by tanh (ALBERT).
    Tanh,
}

impl Gelu {
    /// Applies it to every entry.
    pub fn over(self, mut values: Array2<f32>) -> Array2<f32> {
        const EXACT: [f32; 4] = [-1.683_164_5e-5, -5.161_965e-4, 7.348_428e-2, 1.595_360_3];
        const TANH: [f32; 2] = [7.135_482e-2, 1.595_769];
        for row in values.outer_iter_mut().map(entries_mut) {
            vectorised(
                #[inline(always)]
                || match self {
                    Self::Exact => gate(row, EXACT),
                    Self::Tanh => gate(row, TANH),
                },
            );
        }
        values
    }
}

/// Both forms are x times the sigmoid of an odd polynomial.
#[inline(always)]
fn gate<const N: usize>(row: &mut [f32], coefficients: [f32; N]) {
    for x in row {
        let bounded = smaller(larger(*x, -5.5), 5.5);
        let slope = polynomial(bounded * bounded, coefficients);
        *x /= exp(-bounded * slope) + 1.0;
    }
}

/// The softmax of the entries times a sharpness, in their place, but scaled so that the largest is 1.
pub(super) fn odds(row: &mut [f32], sharpness: f32) {
    vectorised(
        #[inline(always)]
        || {
            let largest = fold(row, f32::MIN, |entry| entry, larger);
            for entry in row {
                // The floor keeps it within the range of `exp`.
                *entry = exp(larger((*entry - largest) * sharpness, -30.0));
            }
        },
    );
}

/// To within 3e-6 of itself, for |x| up to 80. It is half the work of one that is exact and takes any x.
#[inline(always)]
fn exp(x: f32) -> f32 {
    const POWERS_OF_TWO: [f32; 5] = [
        9.560_56e-3,
        5.591_746e-2,
        0.240_249_84,
        0.693_121_9,
        0.999_999_2,
    ];
    let exponent = x * std::f32::consts::LOG2_E;
    let rounded = exponent + ROUNDER;
    let power = polynomial(exponent - (rounded - ROUNDER), POWERS_OF_TWO);
    f32::from_bits(power.to_bits().wrapping_add(rounded.to_bits() << 23))
}

/// The highest power's coefficient comes first.
#[inline(always)]
fn polynomial<const N: usize>(x: f32, coefficients: [f32; N]) -> f32 {
    let horner = |sum, coefficient: &f32| sum * x + coefficient;
    coefficients[1..].iter().fold(coefficients[0], horner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gelu_matches_its_tables() {
        let x = ndarray::array![[-100.0, -3.0, -1.0, 0.0, 0.5, 2.0, 4.0, 100.0]];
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
            let errors = gelu.over(x.clone()) - ndarray::arr1(&expected);
            assert!(errors.iter().all(|error| error.abs() < 1e-4));
        }
    }

    #[test]
    fn odds_take_any_length_and_range() {
        for length in 1..20 {
            let logits: Vec<_> = (0..length)
                .map(|index| 500.0 - (index * index) as f32 / 2.0)
                .collect();
            let mut row = logits.clone();
            odds(&mut row, 1.0);
            assert!(
                row.iter()
                    .zip(logits)
                    .all(|(odds, logit)| (odds - (logit - 500.0).exp()).abs() < 1e-5)
            );
        }
    }
}
