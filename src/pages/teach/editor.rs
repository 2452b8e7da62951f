//! The open set's settings and texts.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::{
    Error,
    items::Item,
    set::{Grading, MOST_EXERCISES},
    shelf::{SavedSet, SavedText},
};

use super::{desk::Desk, handle::each_text, handout, text_panel};
use crate::{
    components::{
        choice::{Switch, menu},
        chooser::Chooser,
        dialog::Dialog,
        intake::{Purpose, Taken},
    },
    services::{fresh_number, storage::Key},
    words::{Named, t},
};

pub const TITLE_FIELD: &str = "set-title";

pub fn editor(desk: Desk) -> AnyView {
    let adding = RwSignal::new(false);
    let add = t!(teach.add_a_text);
    let take = Callback::new(move |Taken { sheet, paper, .. }| {
        let of_item = |item| SavedText::of_item(item, fresh_number());
        let texts = match paper.0.is_empty() {
            true => vec![SavedText {
                seed: fresh_number(),
                sheet,
                ..SavedText::default()
            }],
            false => Item::all(&paper).into_iter().map(of_item).collect(),
        };
        match desk.saved.read_untracked().texts.len() + texts.len() {
            _ if texts.is_empty() => return Err(Error::NoUsableQuestion),
            total if total > MOST_EXERCISES => return Err(Error::TooManyTexts(total)),
            _ => texts
                .iter()
                .try_for_each(|text| text.exercise().map(drop))?,
        }
        desk.change(|saved| saved.texts.extend(texts));
        adding.set(false);
        Ok(())
    });
    let count = Memo::new(move |_| desk.saved.read().texts.len());
    let is_full = move || count.get() >= MOST_EXERCISES;
    view! {
        <div class="columns">
            <section>
                {settings(desk)} {each_text(desk, text_panel::panel)} <div class="actions">
                    <button
                        class:primary=move || count.get() == 0
                        hidden=is_full
                        on:click=move |_| adding.set(true)
                    >
                        {add}
                    </button>
                    <span class="quiet" hidden=move || !is_full()>
                        {t!(teach.set_is_full)}
                    </span>
                </div> <Dialog title=add open=adding>
                    <Chooser
                        key=Key::Tab("unshuffle.entry.teach.1")
                        purpose=Purpose::Exercises
                        action=t!(teach.add)
                        on_take=take
                    />
                </Dialog>
            </section>
            {handout::handout(desk)}
        </div>
        {handout::printout(desk)}
    }
    .into_any()
}

fn settings(desk: Desk) -> AnyView {
    let field = move |id,
                      label: &'static str,
                      placeholder: &'static str,
                      own: fn(&mut SavedSet) -> &mut String| {
        view! {
            <label class="line">
                <span class="eyebrow">{label}</span>
                <input
                    type="text"
                    id=id
                    placeholder=placeholder
                    prop:value=move || own(&mut desk.saved.get()).clone()
                    on:input=move |event| {
                        desk.retype(|saved| *own(saved) = event_target_value(&event))
                    }
                />
            </label>
        }
    };
    let switch = move |label, own: fn(&mut SavedSet) -> &mut bool| {
        let on = Signal::derive(move || *own(&mut desk.saved.get()));
        view! { <Switch label on on_change=move |on| desk.change(|saved| *own(saved) = on) /> }
    };
    view! {
        {field(
            Some(TITLE_FIELD),
            t!(teach.title),
            t!(teach.title_placeholder),
            |saved| &mut saved.title,
        )}
        {field(
            None,
            t!(teach.instruction),
            t!(set.default_instruction),
            |saved| &mut saved.instruction,
        )}
        <div class="toolbar">
            {menu(
                t!(teach.grading),
                Grading::options(Grading::VARIANTS),
                move || desk.saved.read().grading,
                move |grading| regrade(desk, grading),
            )} {switch(t!(teach.allow_a_second_try), |saved| &mut saved.second_try)}
            {switch(t!(teach.reader_plays), |saved| &mut saved.opponent)}
        </div>
    }
    .into_any()
}

/// Once a set has results, its worksheets are out, and the letters stay.
fn regrade(desk: Desk, grading: Grading) {
    let before = desk.saved.get_untracked();
    if desk.shelf.read_untracked().codes(before.id).is_empty() {
        desk.change(|saved| saved.regrade(grading));
    } else {
        desk.change(|saved| saved.grading = grading);
    }
    let is_dealt_anew = desk.saved.read_untracked().texts != before.texts;
    let news = is_dealt_anew.then(|| t!(teach.dealt_again).to_owned());
    desk.news.set(news);
}
