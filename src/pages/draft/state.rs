//! The drafts that are being checked, as they are stored.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_text::{Article, Format, Outline, Revision, Sheet, Written};

use super::{comparison::Remark, word_files::WordFiles};
use crate::services::history::History;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedDrafts {
    pub drafts: Vec<Draft>,
}

/// What the drafts on the page share.
#[derive(Clone, Copy)]
pub struct AllDrafts {
    pub history: History<SavedDrafts>,
    pub word_files: WordFiles,
    /// Each draft's number, and what is typed under "Edit the text" but has not yet become that draft.
    pub edits: RwSignal<Vec<(usize, String)>>,
    /// Each draft's number and what was noted in it, once all of it has been read.
    pub notes: RwSignal<Vec<(usize, Vec<Remark>)>>,
    pub as_cards: RwSignal<bool>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDraft")]
pub struct Draft {
    pub number: usize,
    pub original: Original,
    /// The moves made in it so far.
    pub revisions: Vec<Revision>,
    /// The sentences and paragraphs that the author wants to keep where they are, and the keys of dismissed notes.
    #[serde(rename = "refused")]
    pub dismissed: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Original {
    /// As it was pasted or saved. Of a Word file, a PDF or a web page, this is the prose.
    #[serde(flatten)]
    pub written: Written,
    pub outline: Outline,
    pub file: Option<String>,
    pub source: Option<Article>,
}

/// Version 1 kept only a sheet of cards.
#[derive(Deserialize)]
struct StoredDraft {
    number: usize,
    sheet: Option<Sheet>,
    #[serde(default)]
    original: Original,
    #[serde(default)]
    revisions: Vec<Revision>,
    refused: Vec<String>,
}

impl From<StoredDraft> for Draft {
    fn from(stored: StoredDraft) -> Self {
        Self {
            number: stored.number,
            original: stored
                .sheet
                .as_ref()
                .map_or(stored.original, Original::of_cards),
            revisions: stored.revisions,
            dismissed: stored.refused,
        }
    }
}

impl Original {
    pub fn of_cards(sheet: &Sheet) -> Self {
        let outline = Outline::from(sheet.document());
        Self {
            written: Written {
                text: outline.to_text(),
                ..Written::default()
            },
            outline,
            file: None,
            source: sheet.source.clone(),
        }
    }

    /// What was pasted counts as plain text.
    pub fn format(&self) -> Format {
        Format::named(self.file.as_deref().unwrap_or_default()).unwrap_or(Format::Text)
    }
}
