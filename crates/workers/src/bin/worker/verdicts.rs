//! The Deep Reader's back end in the browser: it knows the pairs that the pool has read, and notes the others.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use unshuffle_engine::{
    Result,
    models::{
        Progress,
        deep::{Backend, Verdict, encoding::Encoding},
    },
};

#[derive(Default)]
pub struct SharedVerdicts(Mutex<Verdicts>);

#[derive(Default)]
pub struct Verdicts {
    /// They outlast a question, so an edit or a second try reads only what is new.
    pub known: HashMap<Encoding, Verdict>,
    /// Every pair that the engine has asked for since this was emptied, those that matter most first.
    pub wanted: Vec<Encoding>,
}

impl SharedVerdicts {
    pub fn get(&self) -> MutexGuard<'_, Verdicts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backend for SharedVerdicts {
    fn read(&self, pairs: &[Encoding], _: Progress) -> Result<Vec<Option<Verdict>>> {
        let mut verdicts = self.get();
        verdicts.wanted.extend_from_slice(pairs);
        Ok(pairs
            .iter()
            .map(|pair| verdicts.known.get(pair).copied())
            .collect())
    }
}
