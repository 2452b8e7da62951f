//! Stand-ins for the Deep Reader's pair network.

use std::{
    f32::consts::LN_2,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use unshuffle_engine::{
    Engine, Library, Progress, Result,
    training::deep::{PairNetwork, Verdict, encoding::Encoding},
};
use unshuffle_models::BuiltIn;

/// Every relation is as likely.
pub const UNSURE: Verdict = Verdict {
    next: -2.0 * LN_2,
    later: -2.0 * LN_2,
    just_before: -2.0 * LN_2,
    earlier: -2.0 * LN_2,
};

/// The pair surely stands the other way round.
pub const CONTRARY: Verdict = Verdict {
    next: -60.0,
    later: -60.0,
    just_before: -LN_2,
    earlier: -LN_2,
};

/// Knows nothing of any pair, and counts those that it reads.
#[derive(Default)]
pub struct Clueless(AtomicUsize);

impl Clueless {
    pub fn engine(self: &Arc<Self>) -> Engine<BuiltIn> {
        Library::new(BuiltIn).with_pair_network(self.clone()).into()
    }

    pub fn pairs_read(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}

impl PairNetwork for Clueless {
    fn read(&self, pairs: &[Encoding], _: Progress) -> Result<Vec<Verdict>> {
        self.0.fetch_add(pairs.len(), Ordering::Relaxed);
        Ok(vec![UNSURE; pairs.len()])
    }
}
