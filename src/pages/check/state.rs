//! The drafts that are being checked.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Document, review::Review, search::Move, text::Sheet};

use super::passage::{Passage, Scope};
use crate::{
    components::foreign::LanguageGate,
    services::{history::History, job::Job},
};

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
    /// Whether the Reader may be fetched.
    pub may_load: RwSignal<bool>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub number: usize,
    pub sheet: Sheet,
    /// The sentences and paragraphs that the author wants to keep where they are.
    pub refused: Vec<String>,
}

/// What a draft's passages share.
#[derive(Clone, Copy)]
pub struct OpenDraft {
    pub all_drafts: AllDrafts,
    pub gate: LanguageGate,
    pub draft: Memo<Draft>,
    pub document: Memo<Document>,
    pub passages: Memo<Vec<Passage>>,
    /// Each passage on show adds its job and its review.
    pub readings: RwSignal<Vec<(Job, Memo<Option<Review>>)>>,
}

impl OpenDraft {
    pub fn change(self, change: &dyn Fn(&mut Draft)) {
        let number = self.draft.read_untracked().number;
        self.all_drafts
            .history
            .change(|work| work.drafts.iter_mut().filter(|draft| draft.number == number).for_each(change));
    }

    pub fn apply(self, scope: Scope, step: Move) {
        let mut document = self.document.get_untracked();
        match scope {
            Scope::Sentences(paragraph) => {
                document.paragraphs[paragraph] = step.applied_to(&document.paragraphs[paragraph])
            }
            Scope::Paragraphs => document.paragraphs = step.applied_to(&document.paragraphs),
        }
        self.change(&|draft| draft.sheet = Sheet::of_sentences(&document));
    }
}
