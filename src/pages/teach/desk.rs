//! The teacher's sets, and the one that this tab has open.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    Error,
    hand_in::{BadCode, Find, find_all},
    lesson::Lesson,
    plan::{Opened, Plan, PlanKey, Receipt, Shelf},
};

use crate::{
    services::{
        fresh_seed,
        history::{History, Step},
        storage::Key,
    },
    words::t,
};

const SHELF: Key = Key::Device("unshuffle.shelf.1");
/// The one set that version 1 kept.
const SINGLE_PLAN: Key = Key::Device("unshuffle.plan.1");

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Edit,
    Collect,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Place {
    plan: PlanKey,
    pub view: View,
    pub projector: bool,
}

#[derive(Clone, Copy)]
pub struct Desk {
    history: History<Shelf>,
    pub shelf: ReadSignal<Shelf>,
    pub place: RwSignal<Place>,
    pub plan: Memo<Plan>,
    pub lesson: Memo<Result<Lesson, Error>>,
    /// What the last action did to the list of sets.
    pub news: RwSignal<Option<String>>,
    /// For the codes that came last.
    pub receipts: RwSignal<Vec<(Receipt, String)>>,
}

pub fn fresh_number() -> u32 {
    fastrand::Rng::with_seed(fresh_seed()).u32(..)
}

impl Desk {
    pub fn open() -> Self {
        let history = History::rewinding(SHELF, Shelf::rewind);
        let (shelf, place) = (
            history.present,
            Key::Tab("unshuffle.teach.1").signal::<Place>(),
        );
        if shelf.read_untracked().plans.is_empty() {
            let first = SINGLE_PLAN
                .load()
                .map_or_else(|| Plan::blank(fresh_number()), Plan::migrated);
            shelf.write().plans.push(first);
        }
        let plan = Memo::new(move |last: Option<&Plan>| {
            let shelf = shelf.read();
            let open = shelf
                .plan(place.read().plan)
                .or_else(|| shelf.plan(last?.key));
            open.or(shelf.plans.last()).cloned().unwrap_or_default()
        });
        let (lesson, news, receipts) = (
            Memo::new(move |_| plan.read().lesson()),
            RwSignal::default(),
            RwSignal::default(),
        );
        let desk = Self {
            history,
            shelf: shelf.read_only(),
            place,
            plan,
            lesson,
            news,
            receipts,
        };
        desk.select(desk.key());
        desk
    }

    pub fn key(self) -> PlanKey {
        self.plan.read_untracked().key
    }

    pub fn select(self, key: PlanKey) {
        self.place.write().plan = key;
        self.news.set(None);
        self.receipts.set(Vec::new());
    }

    /// One step of the history. The shelf is never left without a set to work on.
    pub fn change_shelf(self, change: impl FnOnce(&mut Shelf)) {
        self.history.change(|shelf| {
            change(shelf);
            ensure_a_plan(shelf);
        });
    }

    pub fn change(self, change: impl FnOnce(&mut Plan)) {
        let key = self.key();
        self.change_shelf(|shelf| change_plan(shelf, key, change));
    }

    /// No step of the history, since a field has an undo of its own.
    pub fn retype(self, change: impl FnOnce(&mut Plan)) {
        let key = self.key();
        self.history
            .present
            .update(|shelf| change_plan(shelf, key, change));
    }

    pub fn can(self, step: Step) -> bool {
        self.history.can(step)
    }

    /// Opens the set that the step changes, so that none changes unseen.
    pub fn take(self, step: Step) {
        let before = self.shelf.get_untracked();
        self.history.take(step);
        self.history.present.update(ensure_a_plan);
        let after = self.shelf.get_untracked();
        let differs = |plan: &&Plan| {
            !before.plans.contains(plan) || before.codes(plan.id) != after.codes(plan.id)
        };
        self.select(
            after
                .plans
                .iter()
                .find(differs)
                .map_or_else(|| self.key(), |plan| plan.key),
        );
    }

    pub fn add(self, plan: Plan) {
        let key = plan.key;
        self.change_shelf(|shelf| shelf.plans.push(plan));
        self.select(key);
        self.place.write().view = View::Edit;
    }

    /// It takes the place of a set in which nothing has been done yet.
    pub fn open_lesson(self, lesson: &Lesson) {
        let (untouched, mut outcome) = (Plan::blank(self.key()), None);
        self.change_shelf(|shelf| {
            shelf.plans.retain(|plan| *plan != untouched);
            outcome = Some(shelf.open(lesson, fresh_number()));
        });
        if let Some((key, opened)) = outcome {
            self.select(key);
            self.news.set(
                (opened == Opened::AddedBeside).then(|| t!(teach.both_versions_kept).to_owned()),
            );
        }
    }

    pub fn collect(self, finds: Vec<Find>) {
        let (plan, mut receipts) = (self.plan.get_untracked(), Vec::new());
        self.change_shelf(|shelf| receipts = shelf.collect(finds, &plan));
        self.receipts.set(receipts);
    }

    /// The code of a hand-in's link, which opens the set that it answers.
    pub fn receive(self, code: &str) {
        let find = find_all(code)
            .into_iter()
            .next()
            .unwrap_or_else(|| Err((BadCode::Damaged, code.chars().take(12).collect())));
        let other_set = find
            .as_ref()
            .ok()
            .map(|hand_in| hand_in.set())
            .filter(|&set| set != self.plan.read_untracked().id);
        if let Some(key) =
            other_set.and_then(|set| Some(self.shelf.read_untracked().plan_for(set)?.key))
        {
            self.select(key);
        }
        self.place.write().view = View::Collect;
        self.collect(vec![find]);
    }
}

fn change_plan(shelf: &mut Shelf, key: PlanKey, change: impl FnOnce(&mut Plan)) {
    if let Some(plan) = shelf.plans.iter_mut().find(|plan| plan.key == key) {
        change(plan);
    }
}

fn ensure_a_plan(shelf: &mut Shelf) {
    if shelf.plans.is_empty() {
        shelf.plans.push(Plan::blank(fresh_number()));
    }
}

pub fn title_of(plan: &Plan) -> String {
    Some(plan.title.trim())
        .filter(|title| !title.is_empty())
        .unwrap_or(t!(teach.untitled))
        .to_owned()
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
