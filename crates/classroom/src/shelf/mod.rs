//! All of a teacher's sets, and what has been handed in for them.

mod file;
mod rewind;
mod saved_set;
mod saved_text;
mod stored;

use std::collections::BTreeMap;

pub use saved_set::{SavedSet, ShelfKey};
pub use saved_text::SavedText;

use crate::{
    hand_in::{BadCode, Find, HandIn},
    set::{DealtSet, SetId, TextId},
};

/// What a teacher's device keeps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    pub sets: Vec<SavedSet>,
    /// Their codes, in the order of arrival. Those for a set that is not here wait for it.
    pub hand_ins: BTreeMap<SetId, Vec<String>>,
}

/// What became of a set that came from a link or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelved {
    Known,
    Added,
    /// The shelf has another version, and keeps both.
    AddedBeside,
}

/// What became of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Receipt {
    Added,
    /// Added as well, under a name that was there already.
    SameName,
    /// Added, but the set's texts have changed since.
    OtherVersion,
    Repeat,
    /// Filed with the saved set that it answers.
    OtherSet,
    /// Kept until its set is opened.
    UnknownSet,
    Damaged,
    Newer,
}

impl Receipt {
    /// Whether the code is missing from the open set's results.
    pub fn is_warning(self) -> bool {
        matches!(
            self,
            Self::OtherSet | Self::UnknownSet | Self::Damaged | Self::Newer
        )
    }
}

impl Shelf {
    pub fn set(&self, key: ShelfKey) -> Option<&SavedSet> {
        self.sets.iter().find(|saved| saved.key == key)
    }

    /// The version of a set that came last.
    pub fn latest_version(&self, set: SetId) -> Option<&SavedSet> {
        self.versions(set).last()
    }

    fn versions(&self, set: SetId) -> impl Iterator<Item = &SavedSet> {
        self.sets.iter().filter(move |saved| saved.id == set)
    }

    /// Changes one set, and then brings its deals and corrections up to date.
    pub fn edit(&mut self, key: ShelfKey, change: impl FnOnce(&mut SavedSet)) {
        if let Some(saved) = self.sets.iter_mut().find(|saved| saved.key == key) {
            saved.edit(change);
        }
    }

    /// Adds a link's set, unless it is here. `fresh` is a random number.
    pub fn open(&mut self, set: &DealtSet, fresh: ShelfKey) -> (ShelfKey, Shelved) {
        self.add(SavedSet::of(set, fresh))
    }

    fn add(&mut self, saved: SavedSet) -> (ShelfKey, Shelved) {
        if let Some(known) = self.sets.iter_mut().find(|own| own.reads_like(&saved)) {
            known.learn_corrections(&saved);
            return (known.key, Shelved::Known);
        }
        let shelved = match self.latest_version(saved.id) {
            Some(_) => Shelved::AddedBeside,
            None => Shelved::Added,
        };
        let key = saved.key;
        self.sets.push(saved);
        (key, shelved)
    }

    /// Its hand-ins go with the last version of a set.
    pub fn delete(&mut self, key: ShelfKey) {
        let Some(id) = self.set(key).map(|saved| saved.id) else {
            return;
        };
        self.sets.retain(|saved| saved.key != key);
        if self.latest_version(id).is_none() {
            self.hand_ins.remove(&id);
        }
    }

    /// Those that were collected for a set, in the order of arrival.
    pub fn codes(&self, set: SetId) -> &[String] {
        self.hand_ins.get(&set).map_or(&[], Vec::as_slice)
    }

    fn unpacked(&self, set: SetId) -> impl Iterator<Item = HandIn> {
        self.codes(set).iter().flat_map(|code| HandIn::unpack(code))
    }

    /// Takes a code off the shelf.
    pub fn withdraw(&mut self, code: &str) {
        for codes in self.hand_ins.values_mut() {
            codes.retain(|own| own != code);
        }
    }

    /// Whether a set in a message is worth opening: it is new here, or it marks an answer that no saved version does.
    pub fn needs(&self, set: &DealtSet, finds: &[Find]) -> bool {
        let known = self.markable(set.id);
        let hand_ins = finds.iter().flatten();
        let mut answered = hand_ins
            .filter(|hand_in| hand_in.set() == set.id)
            .flat_map(HandIn::texts);
        let linked = set.text_ids();
        known.is_empty() || answered.any(|text| linked.contains(&text) && !known.contains(&text))
    }

    /// The texts that some version of a set can mark.
    fn markable(&self, set: SetId) -> Vec<TextId> {
        self.versions(set).flat_map(SavedSet::markable).collect()
    }

    /// How many collected answers have a mark now, and would be on the shelf `after` without one.
    pub fn marks_voided_by(&self, after: &Self) -> usize {
        let voided_in = |set: SetId| {
            if self.versions(set).eq(after.versions(set)) {
                return 0;
            }
            let kept = after.markable(set);
            let mut lost = self.markable(set);
            lost.retain(|text| !kept.contains(text));
            let voided = |hand_in: HandIn| hand_in.texts().filter(|id| lost.contains(id)).count();
            after.unpacked(set).map(voided).sum()
        };
        after.hand_ins.keys().copied().map(voided_in).sum()
    }

    /// Whether the code was new.
    fn keep(&mut self, hand_in: &HandIn) -> bool {
        let code = hand_in.pack();
        let codes = self.hand_ins.entry(hand_in.set()).or_default();
        let is_new = !codes.contains(&code);
        if is_new {
            codes.push(code);
        }
        is_new
    }

    /// Keeps every sound hand-in, and says of each find what became of it and whose it is.
    pub fn collect(&mut self, finds: Vec<Find>, open: &SavedSet) -> Vec<(Receipt, String)> {
        let texts = open.text_ids();
        let mut people: Vec<_> = self.unpacked(open.id).map(|own| own.person()).collect();
        let mut file = |hand_in: HandIn| {
            let name = hand_in.name().to_owned();
            let is_new = self.keep(&hand_in);
            if hand_in.set() != open.id {
                let other = self.latest_version(hand_in.set());
                return match other.map(|saved| saved.title.trim()) {
                    Some("") => (Receipt::OtherSet, name),
                    Some(title) => (Receipt::OtherSet, format!("{name} ({title})")),
                    None => (Receipt::UnknownSet, name),
                };
            }
            let person = hand_in.person();
            let receipt = if !is_new {
                Receipt::Repeat
            } else if people.contains(&person) {
                Receipt::SameName
            } else if !open.corrected(hand_in, &texts).answers_exactly(&texts) {
                Receipt::OtherVersion
            } else {
                Receipt::Added
            };
            people.push(person);
            (receipt, name)
        };
        let receipt = |find| match find {
            Ok(hand_in) => file(hand_in),
            Err((BadCode::Damaged, context)) => (Receipt::Damaged, context),
            Err((BadCode::Newer, context)) => (Receipt::Newer, context),
        };
        finds.into_iter().map(receipt).collect()
    }
}
