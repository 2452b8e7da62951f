//! Draft: the text is in its author's order. The page shows what it does, and the writer judges.

mod card_view;
mod checker;
mod column;
mod comparison;
mod editor;
mod mover;
mod moves;
mod notes;
mod open_draft;
mod opened_file;
mod outline;
mod passage;
mod prose_view;
mod saving;
mod state;
mod threads;
mod word_files;

use column::DraftColumn;
use leptos::prelude::*;
use opened_file::OpenedFile;
use state::{AllDrafts, Draft, SavedDrafts};
use unshuffle_engine::check_size;
use word_files::WordFiles;

use crate::{
    components::{
        buttons::undo_buttons,
        dialog::Dialog,
        intake::{Intake, Purpose},
    },
    services::{history::History, storage::Key},
    words::t,
};

const MOST_DRAFTS: usize = 4;

#[component]
pub fn DraftPage() -> impl IntoView {
    let history = History::<SavedDrafts>::new(Key::Tab("unshuffle.check.1"));
    let all_drafts = AllDrafts {
        history,
        word_files: WordFiles::default(),
        edits: Key::Tab("unshuffle.entry.check-edits.1").signal(),
        notes: RwSignal::default(),
        as_cards: RwSignal::new(false),
    };
    let last_file = Key::Tab("unshuffle.entry.check-file.1").signal::<OpenedFile>();
    let numbers = Memo::new(move |_| {
        history
            .present
            .read()
            .drafts
            .iter()
            .map(|draft| draft.number)
            .collect::<Vec<_>>()
    });
    let is_empty = Memo::new(move |_| numbers.read().is_empty());
    let adding = RwSignal::new(false);
    let add = t!(check.add_a_draft);
    let take = Callback::new(move |taken| {
        let original = last_file.read_untracked().original(taken);
        check_size(&original.outline)?;
        let number = numbers.read_untracked().last().map_or(1, |last| last + 1);
        adding.set(false);
        // A removed draft may have had this number.
        all_drafts.edits.write().retain(|(own, _)| *own != number);
        history.change(|work| {
            work.drafts.push(Draft {
                number,
                original,
                ..Draft::default()
            })
        });
        Ok(())
    });
    let on_file = Callback::new(move |opened| {
        last_file.set(OpenedFile::of(opened, all_drafts.word_files)?);
        Ok(())
    });
    let intake = move || {
        view! {
            <Intake
                key=Key::Tab("unshuffle.entry.check.1")
                purpose=Purpose::Draft
                action=t!(names.check)
                on_take=take
                on_file
                formatted_file=Signal::derive(move || last_file.read().formatted())
                example=t!(check.example)
            />
        }
        .into_any()
    };
    let view_button = move |(as_cards, label): (bool, &'static str)| {
        let is_chosen = move || (all_drafts.as_cards.get() == as_cards).to_string();
        view! {
            <button aria-pressed=is_chosen on:click=move |_| all_drafts.as_cards.set(as_cards)>
                {label}
            </button>
        }
    };
    let entrance = move || {
        view! {
            <p class="lede">{t!(check.lede)}</p>
            {intake()}
        }
    };
    view! {
        <section
            class="check"
            class:entrance=is_empty
            class:several=move || { numbers.read().len() > 1 }
        >
            <h1>{t!(check.heading)}</h1>
            <div class="toolbar tight" hidden=move || is_empty.get() && !history.has_steps()>
                {undo_buttons(history)}
                <div class="segments" hidden=is_empty>
                    {[(false, t!(check.essay)), (true, t!(check.cards))].map(view_button)}
                </div>
                <button
                    hidden=move || is_empty.get() || { numbers.read().len() >= MOST_DRAFTS }
                    on:click=move |_| adding.set(true)
                >
                    {add}
                </button>
            </div>
            {move || is_empty.get().then(entrance)}
            <div class="drafts">
                <For each=move || numbers.get() key=|number| *number let:number>
                    <DraftColumn all_drafts number />
                </For>
            </div>
            <Dialog title=add open=adding>
                {intake()}
            </Dialog>
        </section>
    }
}
