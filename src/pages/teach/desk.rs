//! The teacher's sets, and the one that this tab has open.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    Error,
    hand_in::{BadCode, Find, Messages},
    set::DealtSet,
    shelf::{Receipt, SavedSet, Shelf, ShelfKey, Shelved},
};

use crate::{
    services::{
        fresh_number,
        history::{History, Step},
        storage::{Folder, Key},
    },
    words::t,
};

const SHELF: Folder = Folder {
    prefix: "unshuffle.shelf.2.",
    version_1: Key::Device("unshuffle.shelf.1"),
};
/// The one set that a device kept before there was a shelf.
const SINGLE_SET: Key = Key::Device("unshuffle.plan.1");

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Edit,
    Collect,
}

/// What this tab shows.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DeskState {
    #[serde(rename = "plan")]
    open: ShelfKey,
    #[serde(rename = "view")]
    pub mode: Mode,
    pub projector: bool,
    /// The open set after an edit that would void marks. The editor shows it until the teacher has decided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<SavedSet>,
}

/// All that Teach's views read and change.
#[derive(Clone, Copy)]
pub struct Desk {
    history: History<Shelf>,
    pub shelf: ReadSignal<Shelf>,
    pub state: RwSignal<DeskState>,
    /// The key of the blank set that an empty shelf shows. It is stored only once it is changed, so that several
    /// new tabs do not each add one.
    spare: StoredValue<ShelfKey>,
    /// The open set.
    pub saved: Memo<SavedSet>,
    /// The same, as students get it.
    pub set: Memo<Result<DealtSet, Error>>,
    /// What the last action did to the list of sets.
    pub news: RwSignal<Option<String>>,
    /// For the codes that came last.
    pub receipts: RwSignal<Vec<(Receipt, String)>>,
}

impl Desk {
    pub fn open() -> Self {
        let shelf = SHELF.signal::<Shelf>();
        if let Some(single) = SINGLE_SET.load::<SavedSet>() {
            if shelf.read_untracked().sets.is_empty() {
                shelf.write().sets.push(single.migrated());
            }
            SINGLE_SET.retire();
        }
        let state = Key::Tab("unshuffle.teach.1").signal::<DeskState>();
        let spare = StoredValue::new(fresh_number());
        let saved = Memo::new(move |last: Option<&SavedSet>| {
            let shelf = shelf.read();
            let state = state.read();
            let proposed = state.proposal.as_ref();
            let open = proposed
                .or_else(|| shelf.set(state.open))
                .or_else(|| shelf.set(last?.key))
                .or(shelf.sets.last());
            open.cloned()
                .unwrap_or_else(|| SavedSet::blank(spare.get_value()))
        });
        let desk = Self {
            history: History::of(SHELF.prefix, shelf, Shelf::rewind),
            shelf: shelf.read_only(),
            state,
            spare,
            saved,
            set: Memo::new(move |_| saved.read().dealt()),
            news: RwSignal::default(),
            receipts: RwSignal::default(),
        };
        desk.select(desk.key());
        desk
    }

    /// Of the open set.
    pub fn key(self) -> ShelfKey {
        self.saved.read_untracked().key
    }

    pub fn select(self, key: ShelfKey) {
        self.state.write().open = key;
        self.news.set(None);
        self.receipts.set(Vec::new());
    }

    /// The open set's key, once that set is on the shelf.
    fn shelved_key(self) -> ShelfKey {
        let key = self.key();
        if self.shelf.read_untracked().sets.is_empty() {
            self.spare.set_value(fresh_number());
            self.history.present.write().sets.push(SavedSet::blank(key));
        }
        key
    }

    /// One step of the history.
    pub fn change_shelf(self, change: impl FnOnce(&mut Shelf)) {
        self.history.change(change);
    }

    /// One step of the history, unless it would void collected marks: then it is only proposed.
    pub fn change(self, change: impl FnOnce(&mut SavedSet)) {
        let key = self.shelved_key();
        let mut after = self.shelf.get_untracked();
        after.edit(key, change);
        if self.shelf.read_untracked().marks_voided_by(&after) > 0 {
            self.state.write().proposal = after.set(key).cloned();
        } else {
            self.change_shelf(|shelf| *shelf = after);
        }
    }

    /// No step of the history, since a field has an undo of its own.
    pub fn retype(self, change: impl FnOnce(&mut SavedSet)) {
        let key = self.shelved_key();
        self.history.present.write().edit(key, change);
    }

    pub fn can(self, step: Step) -> bool {
        self.history.can(step)
    }

    /// Opens the set that the step changes, so that none changes unseen. No step voids collected marks.
    pub fn take(self, step: Step) {
        let before = self.shelf.get_untracked();
        let keeps_marks = |after: &Shelf| before.marks_voided_by(after) == 0;
        if !self.history.take_if(step, keeps_marks) {
            return self.news.set(Some(t!(teach.step_would_void).to_owned()));
        }
        let after = self.shelf.get_untracked();
        let differs = |saved: &&SavedSet| {
            !before.sets.contains(saved) || before.codes(saved.id) != after.codes(saved.id)
        };
        let changed = after.sets.iter().find(differs);
        self.select(changed.map_or_else(|| self.key(), |saved| saved.key));
    }

    /// Puts a new set on the shelf, and opens it for editing.
    pub fn add(self, saved: SavedSet) {
        let key = saved.key;
        self.change_shelf(|shelf| shelf.sets.push(saved));
        self.select(key);
        self.state.write().mode = Mode::Edit;
    }

    /// Shelves and opens a link's set.
    pub fn open_set(self, set: &DealtSet) {
        let mut shelved = Shelved::Known;
        self.bring_in(|shelf| {
            let key;
            (key, shelved) = shelf.open(set, fresh_number());
            Some(key)
        });
        if shelved == Shelved::AddedBeside {
            self.news.set(Some(t!(teach.both_versions_kept).to_owned()));
        }
    }

    /// Adds the sets and results of a file.
    pub fn open_shelf(self, other: Shelf) {
        let sets = other.sets.len();
        let codes: usize = other.hand_ins.values().map(Vec::len).sum();
        self.bring_in(|shelf| shelf.merge(other, fresh_number));
        self.news.set(Some(t!(teach.file_opened, sets, codes)));
    }

    /// What `add` brings takes the place of an open set in which nothing has been done yet.
    fn bring_in(self, add: impl FnOnce(&mut Shelf) -> Option<ShelfKey>) {
        let untouched = SavedSet::blank(self.key());
        let mut added = None;
        self.change_shelf(|shelf| {
            shelf.sets.retain(|saved| *saved != untouched);
            added = add(shelf);
        });
        self.select(added.unwrap_or_else(|| self.key()));
    }

    /// Opens the sets that the messages bring, and keeps their codes.
    pub fn collect(self, Messages { finds, sets }: Messages) {
        let open = self.saved.get_untracked();
        for set in sets.iter().flatten() {
            // Messages often quote a link, which is news only if their codes need it.
            if finds.is_empty() || self.shelf.read_untracked().needs(set, &finds) {
                self.open_set(set);
            }
        }
        let answers = |id| finds.iter().flatten().any(|hand_in| hand_in.set() == id);
        let now_open = self.saved.read_untracked().id;
        if now_open != open.id && answers(open.id) && !answers(now_open) {
            self.select(open.key);
        }
        self.keep(finds);
    }

    /// No step of the history, so that Undo never takes a hand-in away.
    fn keep(self, finds: Vec<Find>) {
        let open = self.saved.get_untracked();
        let receipts = self.history.present.write().collect(finds, &open);
        self.receipts.set(receipts);
    }

    /// The code of a hand-in's link, which opens the set that it answers.
    pub fn receive(self, code: &str) {
        let damaged = || Err((BadCode::Damaged, code.chars().take(12).collect()));
        let find = Messages::read(code).finds.into_iter().next();
        let find = find.unwrap_or_else(damaged);
        if let Ok(hand_in) = &find
            && hand_in.set() != self.saved.read_untracked().id
            && let Some(answered) = self.shelf.get_untracked().latest_version(hand_in.set())
        {
            self.select(answered.key);
        }
        self.state.write().mode = Mode::Collect;
        self.keep(vec![find]);
    }
}

/// A blank title is put in words.
pub fn title_of(saved: &SavedSet) -> String {
    match saved.title.trim() {
        "" => t!(teach.untitled).to_owned(),
        title => title.to_owned(),
    }
}

/// For the files that a set is saved in.
pub fn file_name(title: &str) -> String {
    let words: Vec<_> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        "unshuffle".into()
    } else {
        words.join("-").chars().take(50).collect()
    }
}
