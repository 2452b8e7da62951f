//! Rows of floats as the integers that a kernel multiplies.

use ndarray::ArrayView2;
use wide::bytemuck::cast_slice_mut;

use super::{
    entries,
    kernel::{LARGEST_ENTRY, Packing, Word, vectorised},
    lanes::{fold, larger, nearest, smaller},
};

/// How finely the rows are rounded. Each has a scale of its own, so a row's products depend on no other row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grain {
    /// From 0 for a row's least entry to 255 for its greatest.
    Bytes(Packing),
    /// As finely as a pair allows, with no row longer than this.
    Fine { length: f32 },
}

impl Grain {
    pub fn packing(self) -> Packing {
        match self {
            Self::Bytes(packing) => packing,
            Self::Fine { .. } => Packing::Pairs,
        }
    }

    /// The words in a row of so many entries. A kernel may take two at once.
    pub fn steps(self, width: usize) -> usize {
        width.div_ceil(self.packing() as usize).next_multiple_of(2)
    }
}

/// What the integers of a row stand for: `zero + unit * integer`.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub zero: f32,
    pub unit: f32,
}

/// Rounded rows, which several matrices can share.
pub struct Rounded {
    pub(super) grain: Grain,
    /// `[row, step]`, padded with zeros.
    pub(super) words: Vec<Word>,
    pub(super) scales: Vec<Scale>,
}

impl Rounded {
    /// Takes `[row, width]`.
    pub(super) fn new(rows: ArrayView2<f32>, grain: Grain) -> Self {
        Self::by(
            rows,
            grain,
            #[inline(always)]
            |row, words| round(row, grain, words),
        )
    }

    /// Each entry's share of its row. Takes `[row, width]` of odds, of which a row's largest is 1.
    pub(super) fn shares(odds: ArrayView2<f32>, length: f32) -> Self {
        Self::by(
            odds,
            Grain::Fine { length },
            #[inline(always)]
            |row, words| round_shares(row, length, words),
        )
    }

    fn by(
        rows: ArrayView2<f32>,
        grain: Grain,
        round: impl Fn(&[f32], &mut [Word]) -> Scale,
    ) -> Self {
        let steps = grain.steps(rows.ncols());
        let mut words = vec![0; rows.nrows() * steps];
        let mut scales = Vec::with_capacity(rows.nrows());
        vectorised(
            #[inline(always)]
            || {
                for (row, words) in rows.outer_iter().zip(words.chunks_exact_mut(steps)) {
                    scales.push(round(entries(row), words));
                }
            },
        );
        Self {
            grain,
            words,
            scales,
        }
    }
}

#[inline(always)]
fn round(row: &[f32], grain: Grain, words: &mut [Word]) -> Scale {
    // It keeps a row of zeros from a division by zero.
    const TINY: f32 = 1e-12;
    let (zero, factor) = match grain {
        Grain::Bytes(_) => {
            let least = fold(row, f32::MAX, |entry| entry, smaller);
            let greatest = fold(row, f32::MIN, |entry| entry, larger);
            (least, f32::from(u8::MAX) / (greatest - least).max(TINY))
        }
        Grain::Fine { length } => {
            let largest = fold(row, TINY, f32::abs, larger);
            let squares = fold(row, 0.0, |entry| entry * entry, |a, b| a + b);
            let factor = f32::from(LARGEST_ENTRY) / largest;
            (0.0, factor.min(length / squares.sqrt()))
        }
    };
    pack(row, zero, factor, grain.packing(), words);
    Scale {
        zero,
        unit: factor.recip(),
    }
}

#[inline(always)]
fn round_shares(odds: &[f32], length: f32, words: &mut [Word]) -> Scale {
    let total = fold(odds, 0.0, |entry| entry, |a, b| a + b);
    // No entry is over 1, so the sum of the squares is at most the total.
    let factor = f32::from(LARGEST_ENTRY).min(length / total.sqrt());
    pack(odds, 0.0, factor, Packing::Pairs, words);
    Scale {
        zero: 0.0,
        unit: (factor * total).recip(),
    }
}

#[inline(always)]
fn pack(row: &[f32], zero: f32, factor: f32, packing: Packing, words: &mut [Word]) {
    let integers = row.iter().map(|entry| nearest((entry - zero) * factor));
    match packing {
        Packing::Pairs => {
            for (place, integer) in cast_slice_mut(words).iter_mut().zip(integers) {
                *place = integer as i16;
            }
        }
        Packing::Quads => {
            for (place, integer) in cast_slice_mut(words).iter_mut().zip(integers) {
                *place = integer as u8;
            }
        }
    }
}
