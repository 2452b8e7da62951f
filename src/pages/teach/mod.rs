//! Teach: build a set of texts, see whether it is fair, and hand it out.

mod fairness;
mod handle;
mod handout;
mod item;
mod worksheet;

use handout::Handout;
use item::ItemPanel;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    Error,
    lesson::{Exercise, Grading, Lesson, MOST_EXERCISES},
};
use unshuffle_engine::{VariantArray, text::Sheet};

use crate::{
    components::{
        buttons::undo_buttons,
        choice::{Switch, menu},
        chooser::Chooser,
        dialog::Dialog,
        intake::Taken,
    },
    services::{fresh_seed, history::History, storage::Key},
    words::{Named, t},
};

/// A lesson in the making.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Plan {
    title: String,
    instruction: String,
    grading: Grading,
    opponent: bool,
    items: Vec<Item>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Item {
    /// Decides the shuffle, and tells the items apart.
    seed: u32,
    /// In the true order.
    sheet: Sheet,
    first_is_given: bool,
    accepted: Vec<Vec<usize>>,
}

impl Item {
    fn exercise(&self) -> Result<Exercise, Error> {
        Exercise::deal(&self.sheet, self.first_is_given, &self.accepted, self.seed.into())
    }
}

impl Plan {
    fn lesson(&self) -> Result<Lesson, Error> {
        let exercises = self.items.iter().map(Item::exercise).collect::<Result<_, _>>()?;
        Ok(Lesson {
            title: self.title.clone(),
            instruction: self.instruction.clone(),
            grading: self.grading,
            opponent: self.opponent,
            exercises,
        })
    }
}

#[component]
pub fn Teach() -> impl IntoView {
    let history = History::<Plan>::new(Key::Device("unshuffle.plan.1"));
    let (plan, adding, add) = (history.present, RwSignal::new(false), t!(teach.add_a_text));
    let take = Callback::new(move |Taken { sheet, .. }| {
        let item = Item { seed: fastrand::Rng::with_seed(fresh_seed()).u32(..), sheet, ..Item::default() };
        item.exercise()?;
        history.change(|plan| plan.items.push(item));
        adding.set(false);
        Ok(())
    });
    let field = move |label: &'static str, placeholder: &'static str, own: fn(&mut Plan) -> &mut String| {
        view! {
            <label class="line">
                <span class="eyebrow">{label}</span>
                <input
                    type="text"
                    placeholder=placeholder
                    prop:value=move || own(&mut plan.get()).clone()
                    on:input=move |event| *own(&mut plan.write()) = event_target_value(&event)
                />
            </label>
        }
    };
    let seeds = Memo::new(move |_| plan.read().items.iter().map(|item| item.seed).collect::<Vec<_>>());
    let is_full = move || seeds.read().len() >= MOST_EXERCISES;
    view! {
        <div class="columns teach">
            <section>
                <h1>{t!(teach.heading)}</h1>
                <p class="lede">{t!(teach.lede)}</p>
                {field(t!(teach.title), t!(teach.title_placeholder), |plan| &mut plan.title)}
                {field(t!(teach.instruction), t!(teach.instruction_placeholder), |plan| &mut plan.instruction)}
                <div class="toolbar">
                    {menu(
                        t!(teach.grading),
                        Grading::options(Grading::VARIANTS),
                        move || plan.read().grading,
                        move |grading| history.change(|plan| plan.grading = grading),
                    )}
                    <Switch
                        label=t!(teach.reader_plays)
                        on=Signal::derive(move || plan.read().opponent)
                        on_change=move |on| history.change(|plan| plan.opponent = on)
                    />
                </div>
                <For each=move || seeds.get() key=|seed| *seed let:seed><ItemPanel history seed /></For>
                <div class="actions">
                    <button
                        class:primary=move || seeds.read().is_empty()
                        hidden=is_full
                        on:click=move |_| adding.set(true)
                    >
                        {add}
                    </button>
                    <span class="quiet" hidden=move || !is_full()>{t!(teach.set_is_full)}</span>
                    {undo_buttons(history)}
                </div>
                <Dialog title=add open=adding>
                    <Chooser key=Key::Tab("unshuffle.entry.teach.1") action=t!(teach.add) on_take=take />
                </Dialog>
            </section>
            <Handout plan />
        </div>
    }
}
