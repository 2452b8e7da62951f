//! One item, as it is put to the learner.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unshuffle_text::{Document, cues::Cue};

use super::Skill;
use crate::{
    dealer::Dealer,
    form::{Form, Kind},
    items::Item,
    puzzle::Puzzle,
    set::Exercise,
};

/// A hash of the sentences, so that an item is known again on any device and in any bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ItemId(u32);

impl ItemId {
    /// From its sentences alone, so that it is the same on every device.
    pub fn of(document: &Document) -> Self {
        let hash = Sha256::digest(document.sentences().join("\t"));
        Self(u32::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

/// A dealt item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: Puzzle,
    /// `None` where all the cards are put in order.
    pub form: Option<Form>,
    /// It was missed some days ago.
    pub is_returning: bool,
    /// Each with the fragment whose join to the one before calls for it.
    pub skills: Vec<(usize, Skill)>,
}

impl Task {
    /// `None` for a text that makes no exam item.
    pub fn deal(Item { document, form }: Item, is_returning: bool, rng: &mut Rng) -> Option<Self> {
        Some(Self {
            puzzle: Dealer::default().deal(document, rng.u64(..)).ok()?,
            form,
            is_returning,
            skills: Vec::new(),
        })
    }

    /// Unless it has a form of its own. `rivals` are its likeliest wrong orders.
    pub fn in_form(self, kind: Kind, rivals: &[Vec<usize>], seed: u64) -> Self {
        let form = self
            .form
            .or_else(|| Form::of(kind, self.puzzle.card_count(), rivals, seed));
        Self { form, ..self }
    }

    /// To be shown and marked as a set's text is.
    pub fn exercise(&self) -> Exercise {
        Exercise::of(self.puzzle.clone(), self.form.clone())
    }

    /// Notes which skills the cues call for.
    pub fn with_cues(self, cues: &[Cue]) -> Self {
        let mut skills: Vec<_> = cues
            .iter()
            .map(|cue| (cue.fragment, cue.kind.into()))
            .collect();
        skills.dedup();
        Self { skills, ..self }
    }
}
