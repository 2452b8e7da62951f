//! Arithmetic in the forms that the compiler turns into vector instructions, of whatever width.

use std::{array::from_fn, hint::black_box};

/// Enough to keep two 256-bit units busy. Sums depend on it, so it is the same for every processor.
const LANES: usize = 16;

/// Adding this leaves a number's nearest integer in its low bits, sooner than WebAssembly converts it.
pub const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// For |x| up to 2²².
#[inline(always)]
pub fn nearest(x: f32) -> i32 {
    (x + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// One instruction, where `f32::max` needs three for its care of NaN.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// Likewise for `f32::min`.
#[inline(always)]
pub fn smaller(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// Combines a term for each entry. `start` must leave any term as it is.
#[inline(always)]
pub fn fold(
    row: &[f32],
    start: f32,
    term: impl Fn(f32) -> f32,
    combine: impl Fn(f32, f32) -> f32,
) -> f32 {
    let (whole, rest) = row.as_chunks::<LANES>();
    let mut lanes = [start; LANES];
    for chunk in whole {
        for lane in 0..LANES {
            lanes[lane] = combine(lanes[lane], term(chunk[lane]));
        }
    }
    for (lane, &entry) in lanes.iter_mut().zip(rest) {
        *lane = combine(*lane, term(entry));
    }
    // Otherwise the compiler would make the loop above as narrow as the last step below.
    let lanes = black_box(lanes);
    // By halves, since one lane after another would take longer than all the rest of a short row.
    let eight: [f32; 8] = from_fn(|at| combine(lanes[at], lanes[at + 8]));
    let four: [f32; 4] = from_fn(|at| combine(eight[at], eight[at + 4]));
    combine(combine(four[0], four[2]), combine(four[1], four[3]))
}
