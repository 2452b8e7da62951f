//! The Reader's latest passes. The Deep Reader starts from them each time that it has read more, and a reading that
//! has paused goes on from them.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use sha2::{Digest, Sha256};

use super::Logits;
use crate::Language;

/// More than any one question takes, in at most 4 MB.
const KEPT: usize = 400;

pub(super) type Key = [u8; 32];

#[derive(Default)]
pub(crate) struct Memory {
    passes: Mutex<VecDeque<(Key, Logits)>>,
    /// Whether a text of several passes gives [`crate::Error::Paused`] after each new one.
    pub pauses: bool,
}

pub(super) fn key(language: Language, fragments: &[&str]) -> Key {
    let add = |hash: Sha256, text: &&str| {
        hash.chain_update(text.len().to_le_bytes())
            .chain_update(text)
    };
    fragments
        .iter()
        .fold(Sha256::new_with_prefix([language as u8]), add)
        .finalize()
        .into()
}

impl Memory {
    pub fn pausing() -> Self {
        Self {
            pauses: true,
            ..Self::default()
        }
    }

    pub(super) fn recall(&self, key: Key) -> Option<Logits> {
        let passes = self.passes.lock().unwrap_or_else(PoisonError::into_inner);
        passes
            .iter()
            .find(|(own, _)| *own == key)
            .map(|(_, logits)| logits.clone())
    }

    pub(super) fn keep(&self, key: Key, logits: Logits) {
        let mut passes = self.passes.lock().unwrap_or_else(PoisonError::into_inner);
        passes.push_front((key, logits));
        passes.truncate(KEPT);
    }
}
