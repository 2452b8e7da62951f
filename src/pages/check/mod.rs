//! Check: the text is in its author's order. See its joins, take or refuse moves, and compare drafts.

mod draft;
mod passage;
mod passage_view;
mod state;

use draft::DraftColumn;
use leptos::prelude::*;
use state::{AllDrafts, Draft, SavedDrafts};
use unshuffle_engine::review;

use crate::{
    components::{
        buttons::undo_buttons,
        dialog::Dialog,
        intake::{Intake, Purpose, Taken},
    },
    services::{history::History, storage::Key},
    words::t,
};

const MOST_DRAFTS: usize = 4;

fn example() -> &'static str {
    t!(check.example)
}

#[component]
pub fn Check() -> impl IntoView {
    let history = History::<SavedDrafts>::new(Key::Tab("unshuffle.check.1"));
    let all_drafts = AllDrafts {
        history,
        scores: RwSignal::default(),
        may_load: RwSignal::new(!crate::services::job::saves_data()),
    };
    let numbers =
        Memo::new(move |_| history.present.read().drafts.iter().map(|draft| draft.number).collect::<Vec<_>>());
    let is_empty = Memo::new(move |_| numbers.read().is_empty());
    let (adding, add) = (RwSignal::new(false), t!(check.add_a_draft));
    let take = Callback::new(move |Taken { sheet, document, .. }| {
        review::check_size(&document)?;
        let number = numbers.read_untracked().last().map_or(1, |last| last + 1);
        adding.set(false);
        history.change(|work| work.drafts.push(Draft { number, sheet, refused: Vec::new() }));
        Ok(())
    });
    let intake = move || {
        view! {
            <Intake
                key=Key::Tab("unshuffle.entry.check.1")
                purpose=Purpose::Draft
                action=t!(names.check)
                on_take=take
                example=example()
            />
        }
        .into_any()
    };
    let entrance = move || {
        view! {
            <p class="lede">{t!(check.lede)}</p>
            {intake()}
        }
    };
    view! {
        <section class="check" class:entrance=is_empty class:several=move || { numbers.read().len() > 1 }>
            <h1>{t!(check.heading)}</h1>
            <div class="toolbar" hidden=move || is_empty.get() && !history.has_steps()>
                {undo_buttons(history)}
                <button
                    hidden=move || is_empty.get() || { numbers.read().len() >= MOST_DRAFTS }
                    on:click=move |_| adding.set(true)
                >
                    {add}
                </button>
            </div>
            {move || is_empty.get().then(entrance)}
            <p class="quiet" hidden=is_empty>{t!(check.coherence_explained)}</p>
            <div class="drafts">
                <For each=move || numbers.get() key=|number| *number let:number><DraftColumn all_drafts number /></For>
            </div>
            <Dialog title=add open=adding>{intake()}</Dialog>
        </section>
    }
}
