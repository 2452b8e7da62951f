//! What the Deep Reader says of one sentence coming after another.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::clues::clues;
use crate::{
    Result,
    math::log_add,
    models::{
        Progress,
        deep::{Backend, Verdict, encoding::Encoding},
    },
};

/// Two sentences of a stretch, by their numbers. There is none at the edge of a paragraph or of the stretch.
pub(super) type Join = Option<(usize, usize)>;

clues! {
    /// All are 0 where there is no join.
    pub struct JoinClues {
        exists: f32,
        /// The log-odds that the second sentence comes next.
        follows: f32,
        /// The log-odds that the two are neighbours, either way round.
        touches: f32,
    }
}

impl JoinClues {
    pub(super) fn of(verdict: Option<Verdict>) -> Self {
        verdict.map_or_else(Self::default, |verdict| Self {
            exists: 1.0,
            follows: strength(verdict),
            touches: log_add(verdict.next, verdict.just_before)
                - log_add(verdict.later, verdict.earlier),
        })
    }
}

/// The log-odds that the second sentence comes next, less those of a network that cannot tell.
pub(super) fn strength(
    Verdict {
        next,
        later,
        just_before,
        earlier,
    }: Verdict,
) -> f32 {
    next - log_add(later, log_add(just_before, earlier)) + 3.0_f32.ln()
}

/// Reads no pair twice, and counts those that the browser's workers have yet to read.
pub(super) struct Notebook {
    backend: Arc<dyn Backend>,
    verdicts: Mutex<HashMap<Encoding, Option<Verdict>>>,
    misses: Mutex<usize>,
}

fn open<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Notebook {
    pub fn new(backend: Arc<dyn Backend>) -> Self {
        Self {
            backend,
            verdicts: Mutex::default(),
            misses: Mutex::default(),
        }
    }

    /// The outcome of some work, unless it asked for a pair that is still unread.
    pub fn if_all_read<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        let before = *open(&self.misses);
        let outcome = work()?;
        Ok((*open(&self.misses) == before).then_some(outcome))
    }

    /// How many different pairs have been read, and how many asked for.
    pub fn tally(&self) -> (usize, usize) {
        let verdicts = open(&self.verdicts);
        (verdicts.values().flatten().count(), verdicts.len())
    }
}

impl Backend for Notebook {
    fn read(&self, pairs: &[Encoding], progress: Progress) -> Result<Vec<Option<Verdict>>> {
        let (mut verdicts, mut new) = (open(&self.verdicts), Vec::new());
        for pair in pairs {
            if !verdicts.contains_key(pair) {
                verdicts.insert(pair.clone(), None);
                new.push(pair.clone());
            }
        }
        let read = self.backend.read(&new, progress)?;
        verdicts.extend(new.into_iter().zip(read));
        let found: Vec<_> = pairs.iter().map(|pair| verdicts[pair]).collect();
        *open(&self.misses) += found.iter().filter(|verdict| verdict.is_none()).count();
        Ok(found)
    }
}
