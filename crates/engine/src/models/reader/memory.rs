//! The Reader's last few answers, since the Deep Reader starts from one each time that it has read more.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use super::Logits;
use crate::{Language, Result};

const KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct Memory(Mutex<VecDeque<(Language, Vec<String>, Logits)>>);

impl Memory {
    pub fn recall_or(&self, language: Language, fragments: &[&str], read: impl FnOnce() -> Result<Logits>) -> Result<Logits> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., logits)) = kept().iter().find(|(spoken, texts, _)| *spoken == language && texts == fragments) {
            return Ok(logits.clone());
        }
        let logits = read()?;
        let mut kept = kept();
        kept.push_front((language, fragments.iter().map(|&fragment| fragment.to_owned()).collect(), logits.clone()));
        kept.truncate(KEPT);
        Ok(logits)
    }
}
