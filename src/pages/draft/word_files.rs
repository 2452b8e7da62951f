//! The Word files that drafts came from.

use std::cell::RefCell;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::ManifestEntry;
use unshuffle_protocol::File;

use crate::services::storage::Key;

const STORED: Key = Key::Tab("unshuffle.check-files.1");
/// One for each draft, and one that is about to become a draft.
const MOST_FILES: usize = 5;
/// The tab's storage holds about 5 million characters, and the drafts need theirs. A larger file lasts until a reload.
const MOST_STORED_CHARACTERS: usize = 2_000_000;

#[derive(Clone, Serialize, Deserialize)]
struct Kept {
    name: String,
    /// It tells two files of one name apart.
    prose_sha256: String,
    base64: String,
}

thread_local! {
    /// The newest first.
    static KEPT: RefCell<Vec<Kept>> = RefCell::new(STORED.load().unwrap_or_default());
}

#[derive(Clone, Copy, Default)]
pub struct WordFiles {
    changes: Trigger,
}

fn sha256(prose: &str) -> String {
    ManifestEntry::of(prose.as_bytes()).sha256
}

impl WordFiles {
    pub fn keep(self, File { name, bytes }: File, prose: &str) {
        let latin_1: String = bytes.into_iter().map(char::from).collect();
        let file = Kept {
            name,
            prose_sha256: sha256(prose),
            base64: window().btoa(&latin_1).unwrap_or_default(),
        };
        KEPT.with_borrow_mut(|kept| {
            kept.retain(|other| other.name != file.name || other.prose_sha256 != file.prose_sha256);
            kept.insert(0, file);
            kept.truncate(MOST_FILES);
            store_those_that_fit(kept);
        });
        self.changes.notify();
    }

    pub fn find(self, name: &str, prose: &str) -> Option<File> {
        self.changes.track();
        let prose_sha256 = sha256(prose);
        KEPT.with_borrow(|kept| {
            let own = kept
                .iter()
                .find(|it| it.name == name && it.prose_sha256 == prose_sha256)?;
            let latin_1 = window().atob(&own.base64).ok()?;
            Some(File {
                name: own.name.clone(),
                bytes: latin_1.chars().map(|byte| byte as u8).collect(),
            })
        })
    }
}

fn store_those_that_fit(files: &[Kept]) {
    let mut room = MOST_STORED_CHARACTERS;
    let mut fitting = Vec::new();
    for file in files {
        if let Some(left) = room.checked_sub(file.base64.len()) {
            room = left;
            fitting.push(file);
        }
    }
    STORED.save(&fitting);
}
