//! The innermost loop of a matrix product, in 16-bit integers.
//!
//! WebAssembly has no fused multiply-add, but it can multiply eight pairs of 16-bit integers and add
//! neighbouring products, which is twice the work of a float multiplication. The sums are exact,
//! so every processor gives the same ones.

use wide::{bytemuck::cast, i16x8, i32x4, i32x8};

/// One call multiplies this many rows of values by twice this many of weights.
pub const VALUE_ROWS: usize = 4;
pub const WEIGHT_ROWS: usize = 8;

/// Two neighbouring entries of each of some rows.
pub type Step<const ROWS: usize> = [[i16; 2]; ROWS];
/// `[value row][weight strip]`, a lane for each row of the strip.
pub type Sums = [[i32x8; 2]; VALUE_ROWS];

/// The dot product of each row of values with each row of two strips of weights.
pub fn products(values: &[Step<VALUE_ROWS>], weights: [&[Step<WEIGHT_ROWS>]; 2]) -> Sums {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has the one feature that the function needs.
        #[expect(unsafe_code)]
        return unsafe { in_256_bits(values, weights) };
    }
    let [left, right] = weights.map(|strip| in_128_bits(values, strip));
    std::array::from_fn(|row| [left[row], right[row]])
}

/// Eight sums and their factors are all that fits in x86's sixteen registers.
fn in_128_bits(values: &[Step<VALUE_ROWS>], weights: &[Step<WEIGHT_ROWS>]) -> [i32x8; VALUE_ROWS] {
    let mut sums = [[i32x4::ZERO; 2]; VALUE_ROWS];
    for (values, &weights) in values.iter().zip(weights) {
        let weights: [i16x8; 2] = cast(weights);
        for (sums, &pair) in sums.iter_mut().zip(values) {
            let repeated: i16x8 = cast(i32x4::splat(cast(pair)));
            sums[0] += repeated.dot(weights[0]);
            sums[1] += repeated.dot(weights[1]);
        }
    }
    cast(sums)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn in_256_bits(values: &[Step<VALUE_ROWS>], [left, right]: [&[Step<WEIGHT_ROWS>]; 2]) -> Sums {
    use std::arch::x86_64::{
        _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32, _mm256_setzero_si256,
    };

    let mut sums = [[_mm256_setzero_si256(); 2]; VALUE_ROWS];
    for ((values, &left), &right) in values.iter().zip(left).zip(right) {
        for (sums, &pair) in sums.iter_mut().zip(values) {
            let repeated = _mm256_set1_epi32(cast(pair));
            sums[0] = _mm256_add_epi32(sums[0], _mm256_madd_epi16(repeated, cast(left)));
            sums[1] = _mm256_add_epi32(sums[1], _mm256_madd_epi16(repeated, cast(right)));
        }
    }
    cast(sums)
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    fn steps<const ROWS: usize>(rng: &mut fastrand::Rng) -> Vec<Step<ROWS>> {
        (0..37)
            .map(|_| from_fn(|_| from_fn(|_| rng.i16(-3000..3000))))
            .collect()
    }

    /// A strip's sums, one multiplication at a time.
    fn by_plain_loop(
        values: &[Step<VALUE_ROWS>],
        weights: &[Step<WEIGHT_ROWS>],
    ) -> [i32x8; VALUE_ROWS] {
        let mut sums = [[0; WEIGHT_ROWS]; VALUE_ROWS];
        for (values, weights) in values.iter().zip(weights) {
            for (sums, value) in sums.iter_mut().zip(values) {
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum += i32::from(value[0]) * i32::from(weight[0]);
                    *sum += i32::from(value[1]) * i32::from(weight[1]);
                }
            }
        }
        sums.map(i32x8::from)
    }

    #[test]
    fn the_kernel_of_a_browser_gives_the_sums_of_a_plain_loop() {
        let mut rng = fastrand::Rng::with_seed(1);
        let values = steps(&mut rng);
        let weights = steps(&mut rng);
        assert_eq!(
            in_128_bits(&values, &weights),
            by_plain_loop(&values, &weights)
        );
    }

    #[test]
    fn the_kernel_of_this_processor_gives_the_sums_of_a_plain_loop() {
        let mut rng = fastrand::Rng::with_seed(2);
        let values = steps(&mut rng);
        let left = steps(&mut rng);
        let right = steps(&mut rng);
        let sums = products(&values, [&left, &right]);
        assert_eq!(sums.map(|[left, _]| left), by_plain_loop(&values, &left));
        assert_eq!(sums.map(|[_, right]| right), by_plain_loop(&values, &right));
    }
}
