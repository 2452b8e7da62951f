//! The verdicts that are known, and what is done about a pair that has none yet.

use std::{
    collections::HashSet,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use sha2::{Digest, Sha256};

use super::{Verdict, encoding::Encoding};
use crate::{Result, models::Progress, support::recent::Recent};

/// Enough for all that training measures, at 48 bytes each.
const KEPT: usize = 200_000;

/// Whatever reads pairs: the real [`Network`](super::Network), one that also keeps a journal, or a test's.
pub trait PairNetwork: Send + Sync {
    /// A verdict for each pair.
    fn read(&self, pairs: &[Encoding], progress: Progress) -> Result<Vec<Verdict>>;
}

/// Far smaller than the pair that it stands for.
type Key = [u8; 32];

fn key(Encoding { pieces, marks }: &Encoding) -> Key {
    let mut hash = Sha256::new();
    for number in pieces.iter().chain(marks) {
        hash.update(number.to_le_bytes());
    }
    hash.finalize().into()
}

/// The only cache of verdicts. They outlast a call, so an edit or a second try reads only what is new.
pub struct Verdicts(Recent<Key, Verdict>);

impl Default for Verdicts {
    fn default() -> Self {
        Self(Recent::new(KEPT))
    }
}

impl Verdicts {
    /// Notes what the network made of a pair.
    pub fn insert(&self, pair: &Encoding, verdict: Verdict) {
        self.0.insert(key(pair), verdict);
    }

    fn get(&self, pair: &Encoding) -> Option<Verdict> {
        self.0.get(&key(pair))
    }

    /// Has the network read those of the pairs that have no verdict, each once.
    pub(crate) fn fill(
        &self,
        pairs: &[Encoding],
        network: &dyn PairNetwork,
        progress: Progress,
    ) -> Result<()> {
        let mut seen = HashSet::new();
        let unread = pairs
            .iter()
            .filter(|pair| self.get(pair).is_none() && seen.insert(*pair));
        let unread: Vec<_> = unread.cloned().collect();
        for (pair, verdict) in unread.iter().zip(network.read(&unread, progress)?) {
            self.insert(pair, verdict);
        }
        Ok(())
    }

    /// A verdict for each pair, unless it is unread and is to be supplied later.
    pub(super) fn on(
        &self,
        pairs: &[Encoding],
        supply: &Supply,
        progress: Progress,
    ) -> Result<Vec<Option<Verdict>>> {
        if let Supply::Now(network) = supply {
            self.fill(pairs, &**network, progress)?;
        }
        let verdicts: Vec<_> = pairs.iter().map(|pair| self.get(pair)).collect();
        if let Supply::Later(requests) = supply {
            requests.note(pairs, &verdicts);
        }
        Ok(verdicts)
    }
}

/// Where the verdict on an unread pair comes from.
#[derive(Clone)]
pub(crate) enum Supply {
    /// For training and measuring, which use the model by itself.
    Now(Arc<dyn PairNetwork>),
    /// For the engine's step, whose caller has them read.
    Later(Arc<Requests>),
}

/// The pairs that one step has asked for.
#[derive(Default)]
pub(crate) struct Requests(Mutex<Asked>);

#[derive(Default)]
struct Asked {
    all: HashSet<Key>,
    /// In the order of asking.
    unread: Vec<Encoding>,
}

impl Requests {
    fn lock(&self) -> MutexGuard<'_, Asked> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, pairs: &[Encoding], verdicts: &[Option<Verdict>]) {
        let mut asked = self.lock();
        for (pair, verdict) in pairs.iter().zip(verdicts) {
            if asked.all.insert(key(pair)) && verdict.is_none() {
                asked.unread.push(pair.clone());
            }
        }
    }

    /// Whether a pair was asked for that has no verdict yet.
    pub fn lacks_any(&self) -> bool {
        !self.lock().unread.is_empty()
    }

    /// The unread pairs and the number of the others. It then starts afresh.
    pub fn take(&self) -> (Vec<Encoding>, usize) {
        let Asked { all, unread } = mem::take(&mut *self.lock());
        let read = all.len() - unread.len();
        (unread, read)
    }
}
