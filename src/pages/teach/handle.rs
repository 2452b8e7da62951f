//! Reads and changes one text of the open set.

use leptos::prelude::*;
use unshuffle_classroom::{
    Error,
    lesson::Exercise,
    plan::{Item, Plan},
};
use unshuffle_engine::text::Sheet;
use unshuffle_protocol::{Answer, Text};

use super::desk::Desk;
use crate::{
    components::{
        explained::cues_question,
        messages::{alert, notice},
    },
    pages::set::numbered_title,
    services::job::Job,
    words::{self, t},
};

/// A notice, or an error.
type Remark = Result<String, String>;

#[derive(Clone, Copy)]
pub struct ItemHandle {
    pub desk: Desk,
    seed: u32,
    pub index: Memo<usize>,
    pub item: Memo<Item>,
    pub exercise: Memo<Result<Exercise, Error>>,
    /// It shows for as long as the item stays as it then was.
    remark: RwSignal<Option<(Item, Remark)>>,
}

pub fn each_item(
    desk: Desk,
    view: impl Fn(ItemHandle) -> AnyView + Clone + Send + Sync + 'static,
) -> AnyView {
    let seeds = Memo::new(move |_| {
        desk.plan
            .read()
            .items
            .iter()
            .map(|item| item.seed)
            .collect::<Vec<_>>()
    });
    view! { <For each=move || seeds.get() key=|seed| *seed children=move |seed| view(ItemHandle::new(desk, seed)) /> }
        .into_any()
}

impl ItemHandle {
    fn new(desk: Desk, seed: u32) -> Self {
        let index = Memo::new(move |_| {
            desk.plan
                .read()
                .items
                .iter()
                .take_while(|item| item.seed != seed)
                .count()
        });
        let item = Memo::new(move |last: Option<&Item>| {
            let index = index.get();
            desk.plan
                .read()
                .items
                .get(index)
                .or(last)
                .cloned()
                .unwrap_or_default()
        });
        let exercise = Memo::new(move |_| item.read().exercise());
        Self {
            desk,
            seed,
            index,
            item,
            exercise,
            remark: RwSignal::new(None),
        }
    }

    pub fn title(self) -> String {
        numbered_title(self.index.get(), self.item.read().sheet.title.as_deref())
    }

    fn within(self, plan: &mut Plan, change: impl FnOnce(&mut Item)) {
        if let Some(item) = plan.items.iter_mut().find(|item| item.seed == self.seed) {
            change(item);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Item)) {
        self.desk.change(|plan| self.within(plan, change));
    }

    pub fn retype(self, change: impl FnOnce(&mut Item)) {
        self.desk.retype(|plan| self.within(plan, change));
    }

    pub fn remove(self) {
        self.desk
            .change(|plan| plan.items.retain(|item| item.seed != self.seed));
    }

    /// Takes the lettered sheet.
    pub fn edit(self, sheet: &Sheet) {
        let extras = move || {
            self.item
                .with_untracked(|item| item.accepted.len() + item.notes.len())
        };
        let before = extras();
        self.change(|item| item.edit(sheet));
        if extras() < before {
            self.say(Ok(t!(teach.edit_dropped_something).to_owned()));
        }
    }

    /// Takes orders of the sheet's cards, and says whether it could.
    pub fn accept(self, orders: &[Vec<usize>]) -> bool {
        let before = self.item.get_untracked();
        let mut after = before.clone();
        for order in orders {
            after
                .accepted
                .extend((!after.accepted.contains(order)).then(|| order.clone()));
        }
        if let Err(error) = after.exercise() {
            self.say(Err(words::error(&error)));
            return false;
        }
        self.change(|item| item.accepted.clone_from(&after.accepted));
        self.remark.set(None);
        if after.names() != before.names() {
            self.say(Ok(t!(teach.dealt_anew).to_owned()));
        }
        true
    }

    pub fn say(self, remark: Remark) {
        self.remark.set(Some((self.item.get_untracked(), remark)));
    }

    pub fn remark(self) -> AnyView {
        let remark = move || {
            self.remark
                .get()
                .filter(|(then, _)| *then == *self.item.read())
        };
        (move || remark().map(|(_, remark)| remark.map_or_else(alert, notice))).into_any()
    }

    /// Gives the words for the cues of the join before a fragment. A text in another language has none.
    pub fn cue_sentences(self) -> impl Fn(usize) -> String + Copy + Send + Sync {
        let job = Job::new(true, move || {
            Some(cues_question(Text::of(&self.item.read().sheet)))
        });
        move |fragment| {
            let cues = job.answer(Answer::try_as_cues).unwrap_or_default();
            cues.iter()
                .filter(|cue| cue.fragment == fragment)
                .map(words::cue_sentence)
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}

/// Some of an item's cards, each with its letter.
pub fn passage(item: &Item, cards: &[usize]) -> AnyView {
    let sheet = item.lettered();
    let lines = cards
        .iter()
        .filter_map(|&card| sheet.cards.get(card))
        .map(|card| {
            view! { <p><b>{card.label.clone()}</b> " " <span>{card.text.clone()}</span></p> }
        });
    view! { <div class="lettered" lang=sheet.language.to_string()>{lines.collect_view()}</div> }
        .into_any()
}
