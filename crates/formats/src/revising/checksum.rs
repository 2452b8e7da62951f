//! Tells whether two files hold the same things, whatever their order.

use std::hash::{DefaultHasher, Hash, Hasher};

/// The sum of the hashes of some things.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Checksum(u64);

impl Checksum {
    pub fn add(&mut self, thing: impl Hash) {
        self.0 = self.0.wrapping_add(hash(thing));
    }
}

pub fn hash(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}
