//! Reads and changes one text of the open set.

use leptos::prelude::*;
use unshuffle_classroom::{
    Error,
    set::Exercise,
    shelf::{SavedSet, SavedText},
};
use unshuffle_engine::ModelInput;
use unshuffle_text::Sheet;

use super::desk::Desk;
use crate::{
    components::messages::{alert, notice},
    pages::set::numbered_title,
    services::cues::Cues,
    words::{self, t},
};

/// A notice, or an error.
type Remark = Result<String, String>;

#[derive(Clone, Copy)]
pub struct TextHandle {
    pub desk: Desk,
    seed: u32,
    pub index: Memo<usize>,
    pub text: Memo<SavedText>,
    pub exercise: Memo<Result<Exercise, Error>>,
    /// It shows for as long as the text stays as it then was.
    remark: RwSignal<Option<(SavedText, Remark)>>,
}

pub fn each_text(
    desk: Desk,
    view: impl Fn(TextHandle) -> AnyView + Clone + Send + Sync + 'static,
) -> AnyView {
    let seeds = Memo::new(move |_| {
        desk.saved
            .read()
            .texts
            .iter()
            .map(|text| text.seed)
            .collect::<Vec<_>>()
    });
    view! {
        <For
            each=move || seeds.get()
            key=|seed| *seed
            children=move |seed| view(TextHandle::new(desk, seed))
        />
    }
    .into_any()
}

impl TextHandle {
    fn new(desk: Desk, seed: u32) -> Self {
        let index = Memo::new(move |_| {
            desk.saved
                .read()
                .texts
                .iter()
                .take_while(|text| text.seed != seed)
                .count()
        });
        let text = Memo::new(move |last: Option<&SavedText>| {
            let index = index.get();
            desk.saved
                .read()
                .texts
                .get(index)
                .or(last)
                .cloned()
                .unwrap_or_default()
        });
        let exercise = Memo::new(move |_| text.read().exercise());
        Self {
            desk,
            seed,
            index,
            text,
            exercise,
            remark: RwSignal::new(None),
        }
    }

    pub fn title(self) -> String {
        numbered_title(self.index.get(), self.text.read().sheet.title.as_deref())
    }

    fn within(self, saved: &mut SavedSet, change: impl FnOnce(&mut SavedText)) {
        if let Some(text) = saved.texts.iter_mut().find(|text| text.seed == self.seed) {
            change(text);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut SavedText)) {
        self.desk.change(|saved| self.within(saved, change));
    }

    pub fn retype(self, change: impl FnOnce(&mut SavedText)) {
        self.desk.retype(|saved| self.within(saved, change));
    }

    pub fn remove(self) {
        self.desk
            .change(|saved| saved.texts.retain(|text| text.seed != self.seed));
    }

    /// Takes the lettered sheet.
    pub fn edit(self, sheet: &Sheet) {
        let extras = move || {
            self.text.with_untracked(|text| {
                text.accepted.len() + text.notes.len() + text.form.iter().len()
            })
        };
        let before = extras();
        self.change(|text| text.edit(sheet));
        if extras() < before {
            self.say(Ok(t!(teach.edit_dropped_something).to_owned()));
        }
    }

    /// Takes orders of the sheet's cards, and says whether it could.
    pub fn accept(self, orders: &[Vec<usize>]) -> bool {
        let before = self.text.get_untracked();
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
        self.change(|text| text.accepted.clone_from(&after.accepted));
        self.remark.set(None);
        if after.names() != before.names() {
            self.say(Ok(t!(teach.dealt_anew).to_owned()));
        }
        true
    }

    pub fn say(self, remark: Remark) {
        self.remark.set(Some((self.text.get_untracked(), remark)));
    }

    pub fn remark(self) -> AnyView {
        let remark = move || {
            self.remark
                .get()
                .filter(|(then, _)| *then == *self.text.read())
        };
        (move || remark().map(|(_, remark)| remark.map_or_else(alert, notice))).into_any()
    }

    /// Gives the words for the cues of the join before a fragment. A text in another language has none.
    pub fn cue_sentences(self) -> impl Fn(usize) -> String + Copy + Send + Sync {
        let cues = Cues::new(move || ModelInput::of(&self.text.read().sheet));
        move |fragment| {
            cues.get()
                .iter()
                .filter(|cue| cue.fragment == fragment)
                .map(words::cue_sentence)
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}

/// Some of a text's cards, each with its letter.
pub fn passage(text: &SavedText, cards: &[usize]) -> AnyView {
    let sheet = text.lettered();
    let lines = cards
        .iter()
        .filter_map(|&card| sheet.cards.get(card))
        .map(|card| {
            view! {
                <p>
                    <b>{card.label.clone()}</b>
                    " "
                    <span>{card.text.clone()}</span>
                </p>
            }
        });
    view! {
        <div class="lettered" lang=sheet.language.to_string()>
            {lines.collect_view()}
        </div>
    }
    .into_any()
}
