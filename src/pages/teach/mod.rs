//! Teach: build sets of texts, hand them out, and collect the results.

mod accepted;
mod class_table;
mod collect;
mod desk;
mod editor;
mod fairness;
mod forms;
mod handle;
mod handout;
mod inbox;
mod mistakes;
mod notes;
mod open_set;
mod proposal;
mod shelf;
mod text_panel;
mod worksheet;

use desk::{Desk, Mode};
use leptos::prelude::*;

use crate::{
    components::{buttons::step_buttons, choice::segments},
    services::route::{self, Page},
    words::t,
};

/// A code in the address is a hand-in.
pub fn open(code: Option<String>) -> AnyView {
    let desk = Desk::open();
    if let Some(code) = code {
        desk.receive(&code);
        route::replace(&Page::Teach.href());
    }
    let views = vec![
        (Mode::Edit, t!(teach.edit_the_set)),
        (Mode::Collect, t!(class.collect_results)),
    ];
    let shown = move || [(desk.saved.read().key, desk.state.read().mode == Mode::Edit)];
    let body = move |(_, edits)| {
        if edits {
            editor::editor(desk)
        } else {
            collect::results(desk)
        }
    };
    let can_step = Callback::new(move |step| desk.can(step));
    let take_step = Callback::new(move |step| desk.take(step));
    view! {
        <div class="teach">
            <header>
                <h1>{t!(teach.heading)}</h1>
                <p class="lede">{t!(teach.lede)}</p>
                {shelf::list(desk)}
                <div class="toolbar modes">
                    {segments(
                        t!(teach.view),
                        views,
                        move || desk.state.read().mode,
                        move |view| desk.state.write().mode = view,
                    )} {step_buttons(can_step, take_step)}
                </div>
            </header>
            // Nothing of one set's view may live on in another's.
            <For each=shown key=|shown| *shown children=body />
            {proposal::dialog(desk)}
        </div>
    }
    .into_any()
}
