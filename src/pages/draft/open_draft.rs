//! One draft, as its views share it. No move is made in it that its file could not take.

use leptos::prelude::*;
use unshuffle_protocol::{File, Question};
use unshuffle_text::{Format, Outline, Revision, manuscript};

use super::state::{AllDrafts, Draft};
use crate::{
    services::job::Job,
    words::{self, t},
};

/// A draft, its outline, and the file that its moves are tried in.
#[derive(Clone, Copy)]
pub struct OpenDraft {
    pub all_drafts: AllDrafts,
    pub draft: Memo<Draft>,
    /// With the moves made.
    pub outline: Memo<Outline>,
    pub medium: Memo<Medium>,
    /// The draft as it will be, if its file turns out to take the newest move.
    on_trial: RwSignal<Option<Draft>>,
    /// Why the last move was not made.
    pub refusal: RwSignal<Option<String>>,
}

/// What a draft's moves are made in.
#[derive(Clone, PartialEq)]
pub enum Medium {
    /// The page can make them itself.
    PlainText,
    /// Word or Markdown, for which the file reader is needed.
    File(File),
    /// A Word file that was too large to outlast a reload.
    LostFile,
}

impl OpenDraft {
    pub fn new(all_drafts: AllDrafts, number: usize) -> Self {
        // A removed draft stays readable until its views have gone.
        let draft = Memo::new(move |last: Option<&Draft>| {
            let saved = all_drafts.history.present.read();
            let own = saved.drafts.iter().find(|draft| draft.number == number);
            own.or(last).cloned().unwrap_or_default()
        });
        let original = Memo::new(move |_| draft.read().original.clone());
        let medium = Memo::new(move |_| {
            let original = original.read();
            let name = original.file.clone().unwrap_or_default();
            match original.format() {
                Format::Word => {
                    let file = all_drafts.word_files.find(&name, &original.written.text);
                    file.map_or(Medium::LostFile, Medium::File)
                }
                Format::Markdown => Medium::File(File {
                    name,
                    bytes: original.written.to_bytes(),
                }),
                Format::Text | Format::Html | Format::Pdf => Medium::PlainText,
            }
        });
        let open_draft = Self {
            all_drafts,
            draft,
            outline: Memo::new(move |_| original.read().outline.revised(&draft.read().revisions)),
            medium,
            on_trial: RwSignal::default(),
            refusal: RwSignal::default(),
        };
        open_draft.settle_trials();
        open_draft
    }

    fn settle_trials(self) {
        let trial = Job::new(true, move || {
            self.revising(self.on_trial.read().as_ref()?, false)
        });
        Effect::new(move || {
            if let Some(failure) = trial.failure() {
                self.refusal.set(Some(words::failure(&failure)));
                self.on_trial.set(None);
            } else if trial.is_done() {
                let passed = self.on_trial.write().take();
                passed.into_iter().for_each(|passed| self.replace(passed));
            }
        });
        // A trial was of the draft as it stood, and is void after an Undo or an edit.
        let void = move |_: &(), _: Option<&()>, _| {
            self.on_trial.set(None);
            self.refusal.set(None);
        };
        Effect::watch(move || self.draft.track(), void, false);
    }

    /// Asks for the draft's file with its moves made, if it has one.
    pub fn revising(self, draft: &Draft, tracked: bool) -> Option<Question> {
        let Medium::File(file) = self.medium.get() else {
            return None;
        };
        Some(Question::Revise {
            file,
            outline: draft.original.outline.clone(),
            revisions: draft.revisions.clone(),
            tracked,
        })
    }

    pub fn is_trying(self) -> bool {
        self.on_trial.read().is_some()
    }

    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.get_untracked();
        change(&mut draft);
        self.replace(draft);
    }

    fn replace(self, new: Draft) {
        self.all_drafts.history.change(|saved| {
            if let Some(own) = saved.drafts.iter_mut().find(|own| own.number == new.number) {
                *own = new;
            }
        });
    }

    /// Makes a move once it is known to change nothing but the order, and says whether that is at once.
    /// `dismissed` is a piece about which no finding is wanted afterwards.
    pub fn propose(self, revision: Revision, dismissed: Option<String>) -> bool {
        let mut draft = self.draft.get_untracked();
        revision.add_to(&mut draft.revisions);
        draft.dismissed.extend(dismissed);
        let original = &draft.original;
        let outcome = match &*self.medium.read_untracked() {
            Medium::PlainText => {
                manuscript::revise(&original.written.text, &original.outline, &draft.revisions)
                    .map_err(|error| words::error(&error.into()))
            }
            Medium::LostFile => Err(t!(check.pick_first).to_owned()),
            Medium::File(_) => {
                self.on_trial.set(Some(draft));
                return false;
            }
        };
        let is_made = outcome.is_ok();
        self.refusal.set(outcome.err());
        if is_made {
            self.replace(draft);
        }
        is_made
    }
}
