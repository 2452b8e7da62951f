//! The open set's settings and texts.

use leptos::prelude::*;
use unshuffle_classroom::{
    lesson::{Grading, MOST_EXERCISES},
    plan::{Item, Plan},
};
use unshuffle_engine::VariantArray;

use super::{
    desk::{Desk, fresh_number},
    handle::each_item,
    handout, item,
};
use crate::{
    components::{
        choice::{Switch, menu},
        chooser::Chooser,
        dialog::Dialog,
        intake::Taken,
    },
    services::storage::Key,
    words::{Named, t},
};

pub const TITLE_FIELD: &str = "set-title";

pub fn editor(desk: Desk) -> AnyView {
    let (adding, add) = (RwSignal::new(false), t!(teach.add_a_text));
    let take = Callback::new(move |Taken { sheet, .. }| {
        let item = Item {
            seed: fresh_number(),
            sheet,
            ..Item::default()
        };
        item.exercise()?;
        desk.change(|plan| plan.items.push(item));
        adding.set(false);
        Ok(())
    });
    let count = Memo::new(move |_| desk.plan.read().items.len());
    let is_full = move || count.get() >= MOST_EXERCISES;
    view! {
        <div class="columns">
            <section>
                {settings(desk)}
                {each_item(desk, item::panel)}
                <div class="actions">
                    <button class:primary=move || count.get() == 0 hidden=is_full on:click=move |_| adding.set(true)>
                        {add}
                    </button>
                    <span class="quiet" hidden=move || !is_full()>{t!(teach.set_is_full)}</span>
                </div>
                <Dialog title=add open=adding>
                    <Chooser key=Key::Tab("unshuffle.entry.teach.1") action=t!(teach.add) on_take=take />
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
                      own: fn(&mut Plan) -> &mut String| {
        view! {
            <label class="line">
                <span class="eyebrow">{label}</span>
                <input
                    type="text"
                    id=id
                    placeholder=placeholder
                    prop:value=move || own(&mut desk.plan.get()).clone()
                    on:input=move |event| desk.retype(|plan| *own(plan) = event_target_value(&event))
                />
            </label>
        }
    };
    let switch = move |label, own: fn(&mut Plan) -> &mut bool| {
        let on = Signal::derive(move || *own(&mut desk.plan.get()));
        view! { <Switch label on on_change=move |on| desk.change(|plan| *own(plan) = on) /> }
    };
    view! {
        {field(Some(TITLE_FIELD), t!(teach.title), t!(teach.title_placeholder), |plan| &mut plan.title)}
        {field(None, t!(teach.instruction), t!(set.default_instruction), |plan| &mut plan.instruction)}
        <div class="toolbar">
            {menu(
                t!(teach.grading),
                Grading::options(Grading::VARIANTS),
                move || desk.plan.read().grading,
                move |grading| desk.change(|plan| plan.grading = grading),
            )}
            {switch(t!(teach.allow_a_second_try), |plan| &mut plan.second_try)}
            {switch(t!(teach.reader_plays), |plan| &mut plan.opponent)}
        </div>
    }
    .into_any()
}
