//! The innermost loops of a matrix product, in integers, with the best dot product that the processor has.
//!
//! The sums are exact, so every kernel gives the same ones, and a verdict is the same on every processor.

mod tiles;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::LazyLock;

use wide::{
    bytemuck::{cast, cast_slice, cast_slice_mut},
    i16x8, i32x4, i32x16,
};

/// Neighbouring entries of one row, which one lane of a vector multiplies at once.
pub type Word = i32;

/// An entry of a pair is no larger, so that a value and a weight add up within 16 bits.
pub const LARGEST_ENTRY: i16 = i16::MAX / 2;

/// How many entries make a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Packing {
    /// Of 16 bits. Every processor multiplies these twice as fast as floats.
    Pairs = 2,
    /// Of 8 bits, the values unsigned and the weights signed. With VNNI that is twice as fast again.
    Quads = 4,
}

/// One product of values with a matrix of weights.
pub struct Product<'a> {
    /// `[row, step]`, a word a step.
    pub values: &'a [Word],
    pub weights: &'a Panels,
    /// `[row, output]`, with as many outputs as the panels hold.
    pub sums: &'a mut [i32],
}

/// Rows of weights as `[panel, step, output in the panel]`, which is the order in which a kernel reads them.
pub struct Panels {
    /// Whole cache lines, so that no vector lies across two.
    lines: Vec<i32x16>,
    /// `[output]`: its row, [`crossed`].
    crossed: Vec<i32>,
    steps: usize,
    outputs_a_panel: usize,
    /// Up to a whole panel.
    pub outputs: usize,
}

impl Panels {
    /// Room for so many rows of an even number of words, laid out for one kernel.
    pub fn zeros(kernel: &Kernel, outputs: usize, steps: usize) -> Self {
        let outputs = outputs.next_multiple_of(kernel.outputs_a_panel);
        Self {
            lines: vec![i32x16::ZERO; (outputs * steps).div_ceil(16)],
            crossed: vec![0; outputs],
            steps,
            outputs_a_panel: kernel.outputs_a_panel,
            outputs,
        }
    }

    /// Puts in the row of one output.
    #[inline(always)]
    pub fn set(&mut self, output: usize, row: &[Word]) {
        let width = self.outputs_a_panel;
        let words: &mut [Word] = cast_slice_mut(&mut self.lines);
        let panel = &mut words[output / width * width * self.steps..];
        for (step, &word) in panel.chunks_exact_mut(width).zip(row) {
            step[output % width] = word;
        }
        self.crossed[output] = crossed(row);
    }

    fn words(&self) -> &[Word] {
        &cast_slice(&self.lines)[..self.outputs * self.steps]
    }
}

/// The dot product of a row's even words with its odd ones, as pairs. Winograd's inner product needs it.
#[inline(always)]
fn crossed(row: &[Word]) -> i32 {
    let (steps, _) = row.as_chunks();
    steps.iter().fold(0, |sum: i32, &[even, odd]| {
        let lows = i32::from(even as i16) * i32::from(odd as i16);
        sum.wrapping_add(lows)
            .wrapping_add((even >> 16) * (odd >> 16))
    })
}

/// The loops for one family of processors.
pub struct Kernel {
    pub name: &'static str,
    /// The lanes of two vectors.
    outputs_a_panel: usize,
    pairs: fn(&mut Product),
    quads: Option<fn(&mut Product)>,
}

/// For WebAssembly, NEON and SSE2. Eight sums and their factors are all that fits in x86's sixteen registers.
const PORTABLE: Kernel = Kernel {
    name: "128-bit vectors",
    outputs_a_panel: 8,
    pairs: |product| {
        tiles::multiply::<i32x4, 4, 1>(product, |sums, &[word], [weights]| {
            let repeated: i16x8 = cast(i32x4::splat(word));
            sums + repeated.dot(cast(weights))
        });
    },
    quads: None,
};

impl Kernel {
    /// The fastest that gives the sums of a plain loop on this very machine.
    pub fn chosen() -> &'static Self {
        static CHOSEN: LazyLock<&Kernel> = LazyLock::new(|| {
            let mut sound = Kernel::supported().filter(|kernel| kernel.matches_a_plain_loop(0));
            sound.next().unwrap_or(&PORTABLE)
        });
        &CHOSEN
    }

    /// Those that this processor can run, the fastest first.
    pub fn supported() -> impl Iterator<Item = &'static Self> {
        #[cfg(target_arch = "x86_64")]
        let special = x86::supported();
        #[cfg(not(target_arch = "x86_64"))]
        let special = std::iter::empty();
        special.chain([&PORTABLE])
    }

    /// The tightest in which it takes entries of eight bits.
    pub fn packing_of_bytes(&self) -> Packing {
        self.quads.map_or(Packing::Pairs, |_| Packing::Quads)
    }

    /// Overwrites the product's sums.
    pub fn multiply(&self, packing: Packing, product: &mut Product) {
        match packing {
            Packing::Pairs => (self.pairs)(product),
            Packing::Quads => self.quads.expect("the kernel named this packing")(product),
        }
    }

    /// On random words, in a shape that leaves a part of a tile and of a panel over.
    fn matches_a_plain_loop(&self, seed: u64) -> bool {
        const ROWS: usize = 11;
        const STEPS: usize = 18;
        const OUTPUTS: usize = 37;
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut random_word = |_| cast([(); 2].map(|()| rng.i16(-LARGEST_ENTRY..=LARGEST_ENTRY)));
        let mut random_row = |_| -> [Word; STEPS] { std::array::from_fn(&mut random_word) };
        let values: Vec<_> = (0..ROWS).map(&mut random_row).collect();
        let rows: Vec<_> = (0..OUTPUTS).map(&mut random_row).collect();
        let mut weights = Panels::zeros(self, OUTPUTS, STEPS);
        for (output, row) in rows.iter().enumerate() {
            weights.set(output, row);
        }

        let matches_in = |packing| {
            let mut sums = vec![0; ROWS * weights.outputs];
            let product = &mut Product {
                values: values.as_flattened(),
                weights: &weights,
                sums: &mut sums,
            };
            self.multiply(packing, product);
            ndarray::indices((ROWS, OUTPUTS)).into_iter().all(|(i, j)| {
                sums[i * weights.outputs + j] == plain_dot(packing, &values[i], &rows[j])
            })
        };
        matches_in(Packing::Pairs) && matches_in(self.packing_of_bytes())
    }
}

/// One multiplication at a time.
fn plain_dot(packing: Packing, values: &[Word], weights: &[Word]) -> i32 {
    fn dot<V: Copy + Into<i32>, W: Copy + Into<i32>>(values: &[V], weights: &[W]) -> i32 {
        let terms = values.iter().zip(weights);
        terms.fold(0, |sum, (&v, &w)| sum.wrapping_add(v.into() * w.into()))
    }
    match packing {
        Packing::Pairs => dot::<i16, i16>(cast_slice(values), cast_slice(weights)),
        Packing::Quads => dot::<u8, i8>(cast_slice(values), cast_slice(weights)),
    }
}

/// Does some work on floats with wider vectors than the build may assume, where the processor has them.
///
/// Only what is inlined into the work gains. Rust neither reorders nor fuses floats, so the result is the same.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    return x86::vectorised(work);
    #[cfg(not(target_arch = "x86_64"))]
    work()
}

/// VNNI's shapes and sums in plain Rust, so that all around those kernels is tested on any machine.
#[cfg(test)]
pub const IMITATION_OF_VNNI: Kernel = {
    fn imitate(packing: Packing, product: &mut Product) {
        tiles::multiply::<[i32; 16], 6, 1>(product, |sums, &[word], [weights]| {
            let dot = |lane: usize| plain_dot(packing, &[word], &[weights[lane]]);
            std::array::from_fn(|lane| sums[lane].wrapping_add(dot(lane)))
        });
    }
    Kernel {
        name: "an imitation of VNNI",
        outputs_a_panel: 32,
        pairs: |product| imitate(Packing::Pairs, product),
        quads: Some(|product| imitate(Packing::Quads, product)),
    }
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_of_this_machine_gives_the_sums_of_a_plain_loop() {
        for kernel in Kernel::supported().chain([&IMITATION_OF_VNNI]) {
            for seed in 0..20 {
                assert!(kernel.matches_a_plain_loop(seed), "{}", kernel.name);
            }
        }
    }

    #[test]
    fn a_kernel_with_other_sums_is_found_out() {
        let wrong = Kernel {
            quads: Some(PORTABLE.pairs),
            ..PORTABLE
        };
        assert!(!wrong.matches_a_plain_loop(0));
    }
}
