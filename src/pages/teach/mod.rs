//! Teach: build sets of texts, hand them out, and collect the results.

mod accepted;
mod class_table;
mod collect;
mod desk;
mod editor;
mod fairness;
mod findings;
mod handle;
mod handout;
mod item;
mod notes;
mod open_set;
mod shelf;
mod worksheet;

use desk::{Desk, View};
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
        (View::Edit, t!(teach.edit_the_set)),
        (View::Collect, t!(class.collect_results)),
    ];
    let shown = move || [(desk.plan.read().key, desk.place.read().view == View::Edit)];
    let (can_step, take_step) = (
        Callback::new(move |step| desk.can(step)),
        Callback::new(move |step| desk.take(step)),
    );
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
                        move || desk.place.read().view,
                        move |view| desk.place.write().view = view,
                    )}
                    {step_buttons(can_step, take_step)}
                </div>
            </header>
            // Nothing of one set's view may live on in another's.
            <For
                each=shown
                key=|shown| *shown
                children=move |(_, edits)| if edits { editor::editor(desk) } else { collect::results(desk) }
            />
        </div>
    }
    .into_any()
}
