//! The whole shelf as a file: every set, with its results.

use serde::{Deserialize, Serialize};
use unshuffle_text::FileFault;

use super::{SavedSet, Shelf, ShelfKey};
use crate::{Error, Result, hand_in::HandIn, records::json, set::MOST_EXERCISES};

const VERSION: u32 = 1;

/// What tells this file from others, in every version.
#[derive(Deserialize)]
struct Header {
    unshuffle_sets: u32,
}

#[derive(Serialize, Deserialize)]
struct ShelfFile {
    /// The format's version.
    unshuffle_sets: u32,
    sets: Vec<SavedSet>,
    hand_ins: Vec<String>,
}

impl Shelf {
    /// What [`Self::from_file`] reads.
    pub fn to_file(&self) -> String {
        json(&ShelfFile {
            unshuffle_sets: VERSION,
            sets: self.sets.clone(),
            hand_ins: self.hand_ins.values().flatten().cloned().collect(),
        })
    }

    /// `None` for a file of another kind.
    pub fn from_file(file: &str) -> Option<Result<Self>> {
        if !file.contains("\"unshuffle_sets\"") {
            return None;
        }
        Some(match serde_json::from_str(file) {
            Ok(Header { unshuffle_sets }) if unshuffle_sets > VERSION => Err(Error::NewerLink),
            _ => Self::read(file).ok_or(FileFault::Damaged.into()),
        })
    }

    fn read(file: &str) -> Option<Self> {
        let ShelfFile { sets, hand_ins, .. } = serde_json::from_str(file).ok()?;
        if sets.iter().any(|saved| saved.texts.len() > MOST_EXERCISES) {
            return None;
        }
        let mut shelf = Self {
            sets,
            ..Self::default()
        };
        for code in hand_ins {
            shelf.keep(&HandIn::unpack(&code).ok()?);
        }
        Some(shelf)
    }

    /// Adds the other shelf's sets and codes, and replaces nothing. Gives the key that its last set has here.
    pub fn merge(&mut self, other: Self, mut fresh: impl FnMut() -> ShelfKey) -> Option<ShelfKey> {
        for &set in other.hand_ins.keys() {
            for hand_in in other.unpacked(set) {
                self.keep(&hand_in);
            }
        }
        let mut last = None;
        for saved in other.sets {
            let key = fresh();
            last = Some(self.add(SavedSet { key, ..saved }).0);
        }
        last
    }
}
