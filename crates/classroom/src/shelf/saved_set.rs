//! A set as its teacher edits it.

use serde::{Deserialize, Serialize};

use super::SavedText;
use crate::{
    Result,
    hand_in::HandIn,
    set::{DealtSet, Grading, SetId, TextId, text_ids},
};

/// Tells the sets of one device apart. Two versions of a set share their [`SetId`].
pub type ShelfKey = u32;

/// Unlike a [`DealtSet`], it may be unfinished: it may have no texts, or one that cannot be dealt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedSet {
    #[serde(default)]
    pub key: ShelfKey,
    #[serde(default)]
    pub id: SetId,
    pub title: String,
    pub instruction: String,
    pub grading: Grading,
    pub opponent: bool,
    #[serde(default)]
    pub second_try: bool,
    #[serde(rename = "items")]
    pub texts: Vec<SavedText>,
    /// A text's id before and after a correction. An answer to either wording counts for the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<[TextId; 2]>,
}

impl SavedSet {
    /// `fresh` is a random number.
    pub fn blank(fresh: u32) -> Self {
        Self {
            key: fresh,
            id: fresh,
            ..Self::default()
        }
    }

    /// Its cards keep their letters.
    pub fn of(set: &DealtSet, key: ShelfKey) -> Self {
        let texts = set.exercises.iter().zip(0..);
        Self {
            key,
            id: set.id,
            title: set.title.clone(),
            instruction: set.instruction.clone(),
            grading: set.grading,
            opponent: set.opponent,
            second_try: set.second_try,
            texts: texts
                .map(|(exercise, seed)| SavedText::of(exercise, seed))
                .collect(),
            corrections: Vec::new(),
        }
    }

    /// The set that students get.
    pub fn dealt(&self) -> Result<DealtSet> {
        let exercises = self.texts.iter().map(SavedText::exercise);
        Ok(DealtSet {
            id: self.id,
            title: self.title.clone(),
            instruction: self.instruction.clone(),
            grading: self.grading,
            opponent: self.opponent,
            second_try: self.second_try,
            exercises: exercises.collect::<Result<_>>()?,
        })
    }

    /// Whether both make the same link or, where they make none, are the same in the editor.
    pub(super) fn reads_like(&self, other: &Self) -> bool {
        if self.id != other.id {
            return false;
        }
        match (self.dealt(), other.dealt()) {
            (Ok(own), Ok(other)) => own == other,
            _ => self.title == other.title && self.texts == other.texts,
        }
    }

    /// Makes a change, deals the texts that it leaves without a deal, and notes which it only corrects.
    pub fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.clone();
        change(self);
        if self.texts == before.texts {
            return;
        }
        for text in &mut self.texts {
            text.ensure_a_deal(self.grading);
        }
        let earlier = before.identified();
        let mut corrections = Vec::new();
        for (text, id) in self.identified() {
            let original = earlier.iter().find(|(old, _)| text.corrects(old));
            corrections.extend(original.map(|&(_, old_id)| [old_id, id]));
        }
        self.corrections.extend(corrections);
    }

    /// Changes the grading, and deals anew each text that would then give needless points away.
    pub fn regrade(&mut self, grading: Grading) {
        self.grading = grading;
        for text in &mut self.texts {
            let mut again = text.clone();
            again.deal_again(grading, text.seed.into());
            if again.free_points(grading) < text.free_points(grading) {
                *text = again;
            }
        }
    }

    /// The texts that can be dealt, each with the id that a code has for it.
    fn identified(&self) -> Vec<(&SavedText, TextId)> {
        let (texts, exercises): (Vec<_>, Vec<_>) = self
            .texts
            .iter()
            .filter_map(|text| Some((text, text.exercise().ok()?)))
            .unzip();
        texts.into_iter().zip(text_ids(&exercises)).collect()
    }

    pub(super) fn text_ids(&self) -> Vec<TextId> {
        self.identified().into_iter().map(|(_, id)| id).collect()
    }

    /// The ids of its texts, in all their wordings.
    pub(super) fn markable(&self) -> Vec<TextId> {
        let ids = self.text_ids().into_iter();
        ids.flat_map(|id| self.wordings(id)).collect()
    }

    /// The id, and then those that corrections lead to or from.
    fn wordings(&self, id: TextId) -> Vec<TextId> {
        let mut found = vec![id];
        let leads_on = |found: &[TextId], &[old, new]: &[TextId; 2]| match (
            found.contains(&old),
            found.contains(&new),
        ) {
            (true, false) => Some(new),
            (false, true) => Some(old),
            _ => None,
        };
        while let Some(next) = self
            .corrections
            .iter()
            .find_map(|pair| leads_on(&found, pair))
        {
            found.push(next);
        }
        found
    }

    pub(super) fn learn_corrections(&mut self, other: &Self) {
        for pair in &other.corrections {
            if !self.corrections.contains(pair) {
                self.corrections.push(*pair);
            }
        }
    }

    /// The hand-in as if it answered the present wording of the texts, whose ids are given.
    pub fn corrected(&self, hand_in: HandIn, present: &[TextId]) -> HandIn {
        hand_in.with_text_ids(|id| {
            let mut wordings = self.wordings(id).into_iter();
            wordings.find(|id| present.contains(id)).unwrap_or(id)
        })
    }
}
