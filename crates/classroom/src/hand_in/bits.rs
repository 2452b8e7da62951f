//! Numbers in as few bits as they need, the highest bit first.

use std::collections::VecDeque;

/// A queue of bits: written at the back, and read from the front.
#[derive(Default)]
pub struct Bits(VecDeque<bool>);

impl Bits {
    pub fn of(bytes: &[u8]) -> Self {
        let mut bits = Self::default();
        bytes
            .iter()
            .for_each(|&byte| bits.put(byte.into(), u8::BITS));
        bits
    }

    /// Padded with zeros.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.0.resize(self.0.len().next_multiple_of(8), false);
        std::iter::from_fn(|| Some(self.take(u8::BITS)? as u8)).collect()
    }

    pub fn put(&mut self, number: usize, width: u32) {
        self.0
            .extend((0..width).rev().map(|bit| (number >> bit) & 1 == 1));
    }

    /// `None` once the bits run out.
    pub fn take(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |number, _| {
            Some((number << 1) | usize::from(self.0.pop_front()?))
        })
    }

    /// Each item as its rank among those that are left: a Lehmer code.
    pub fn put_permutation(&mut self, permutation: &[usize]) {
        for (index, item) in permutation.iter().enumerate() {
            let left = &permutation[index..];
            self.put(
                left.iter().filter(|other| *other < item).count(),
                width_for(left.len()),
            );
        }
    }

    /// Reads each item as its rank among those that are left.
    pub fn take_permutation(&mut self, count: usize) -> Option<Vec<usize>> {
        let mut left: VecDeque<_> = (0..count).collect();
        (0..count)
            .map(|_| left.remove(self.take(width_for(left.len()))?))
            .collect()
    }
}

fn width_for(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}
