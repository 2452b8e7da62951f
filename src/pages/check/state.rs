//! The drafts that are being checked.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Result, manuscript,
    text::{Outline, Revision, Sheet, source::Article},
};

use crate::services::history::History;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedDrafts {
    pub drafts: Vec<Draft>,
}

/// What the drafts on the page share.
#[derive(Clone, Copy)]
pub struct AllDrafts {
    pub history: History<SavedDrafts>,
    /// Each draft's number and coherence, once all of it has been read.
    pub scores: RwSignal<Vec<(usize, f32)>>,
    pub as_cards: RwSignal<bool>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDraft")]
pub struct Draft {
    pub number: usize,
    pub original: Original,
    /// The moves made in it so far.
    pub revisions: Vec<Revision>,
    /// The sentences and paragraphs that the author wants to keep where they are.
    pub refused: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Original {
    /// As it was pasted or saved. Of a Word file, a PDF or a web page, this is the prose.
    pub text: String,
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
    fn from(
        StoredDraft {
            number,
            sheet,
            original,
            revisions,
            refused,
        }: StoredDraft,
    ) -> Self {
        Self {
            number,
            original: sheet.as_ref().map_or(original, Original::of_cards),
            revisions,
            refused,
        }
    }
}

impl Original {
    pub fn of_cards(sheet: &Sheet) -> Self {
        let outline = Outline::from(sheet.document());
        Self {
            text: outline.to_text(),
            outline,
            file: None,
            source: sheet.source.clone(),
        }
    }

    pub fn file_ends_in(&self, endings: &[&str]) -> bool {
        self.file.as_ref().is_some_and(|name| {
            endings
                .iter()
                .any(|ending| name.to_lowercase().ends_with(ending))
        })
    }

    pub fn is_word(&self) -> bool {
        self.file_ends_in(&[".docx"])
    }
}

impl Draft {
    pub fn text(&self) -> Result<String> {
        manuscript::revise(&self.original.text, &self.original.outline, &self.revisions)
    }
}

/// One draft, as its views share it.
#[derive(Clone, Copy)]
pub struct OpenDraft {
    pub all_drafts: AllDrafts,
    pub draft: Memo<Draft>,
    /// With the moves made.
    pub outline: Memo<Outline>,
}

impl OpenDraft {
    pub fn new(all_drafts: AllDrafts, number: usize) -> Self {
        // A removed draft stays readable until its views have gone.
        let draft = Memo::new(move |last: Option<&Draft>| {
            let saved = all_drafts.history.present.read();
            saved
                .drafts
                .iter()
                .find(|draft| draft.number == number)
                .or(last)
                .cloned()
                .unwrap_or_default()
        });
        let outline = Memo::new(move |_| {
            draft.with(|draft| draft.original.outline.revised(&draft.revisions))
        });
        Self {
            all_drafts,
            draft,
            outline,
        }
    }

    pub fn change(self, change: &dyn Fn(&mut Draft)) {
        let number = self.draft.read_untracked().number;
        self.all_drafts.history.change(|work| {
            work.drafts
                .iter_mut()
                .filter(|draft| draft.number == number)
                .for_each(change)
        });
    }

    pub fn apply(self, revision: Revision) {
        self.change(&|draft| revision.add_to(&mut draft.revisions));
    }
}
