//! Check: the text is in its author's order. See its joins, take or refuse moves, and compare drafts.

mod draft;
mod passage;

use draft::{Draft, DraftColumn};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::review;

use crate::{
    components::{
        buttons::undo_buttons,
        dialog::Dialog,
        intake::{Intake, Purpose, Taken},
    },
    services::{history::History, storage::Key},
    words::tr,
};

const MOST_DRAFTS: usize = 4;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Work {
    drafts: Vec<Draft>,
}

#[derive(Clone, Copy)]
struct Desk {
    history: History<Work>,
    /// Each draft's number and coherence, once all of it has been read.
    scores: RwSignal<Vec<(usize, f32)>>,
    /// Whether the Reader may be fetched.
    may_load: RwSignal<bool>,
}

fn example() -> &'static str {
    tr(
        "The town library closed for repairs in January. First, workers replaced the roof and painted every room. Finally, in June, the doors opened again. They also built a new corner for children.\n\nOn the first morning, a long queue formed outside. The mayor arrived at nine and cut a ribbon. Everyone cheered and hurried inside.",
        "Sie war im Januar wegen Bauarbeiten geschlossen worden. Die Stadtbücherei ist seit Montag wieder geöffnet. Zunächst erneuerten Handwerker das Dach. Außerdem entstand eine neue Ecke für Kinder.\n\nAm ersten Morgen bildete sich eine lange Schlange. Die Bürgermeisterin durchschnitt ein Band und dankte den Bauleuten. Danach lieh sie selbst das erste Buch aus.",
    )
}

#[component]
pub fn Check() -> impl IntoView {
    let history = History::new(Key::Tab("unshuffle.check.1").signal::<Work>());
    let desk =
        Desk { history, scores: RwSignal::default(), may_load: RwSignal::new(!crate::services::job::saves_data()) };
    let numbers =
        Memo::new(move |_| history.present.read().drafts.iter().map(|draft| draft.number).collect::<Vec<_>>());
    let is_empty = Memo::new(move |_| numbers.read().is_empty());
    let (adding, add) = (RwSignal::new(false), tr("Add a draft", "Entwurf hinzufügen"));
    let take = Callback::new(move |Taken { sheet, document, .. }| {
        review::check_size(&document)?;
        let number = numbers.read_untracked().last().map_or(1, |last| last + 1);
        adding.set(false);
        history.change(|work| work.drafts.push(Draft { number, sheet, refused: Vec::new() }));
        Ok(())
    });
    let intake = move || {
        view! { <Intake key=Key::Tab("unshuffle.entry.check.1") purpose=Purpose::Draft action=tr("Check", "Prüfen") on_take=take example=example() /> }.into_any()
    };
    let entrance = move || {
        view! {
            <p class="lede">{tr(
                "Bring a paragraph or a whole essay. See how well each sentence leads to the next, and what might stand better elsewhere.",
                "Bring einen Absatz oder einen ganzen Aufsatz mit. Sieh, wie gut jeder Satz zum nächsten führt und was woanders besser stünde.",
            )}</p>
            {intake()}
        }
    };
    view! {
        <section class="check" class:entrance=is_empty class:several=move || { numbers.read().len() > 1 }>
            <h1>{tr("Does it flow?", "Fließt der Text?")}</h1>
            <div class="toolbar" hidden=move || is_empty.get() && !history.has_steps()>
                {undo_buttons(history)}
                <button hidden=move || is_empty.get() || { numbers.read().len() >= MOST_DRAFTS } on:click=move |_| adding.set(true)>{add}</button>
            </div>
            {move || is_empty.get().then(entrance)}
            <p class="quiet" hidden=is_empty>{tr(
                "Coherence is how clearly the Reader prefers this order to a shuffle of the same sentences: 0.5 is not at all, and 1 is beyond doubt.",
                "Die Kohärenz sagt, wie klar der Reader diese Reihenfolge einer Mischung derselben Sätze vorzieht: 0,5 heißt gar nicht, 1 ohne Zweifel.",
            )}</p>
            <div class="drafts"><For each=move || numbers.get() key=|number| *number let:number><DraftColumn desk number /></For></div>
            <Dialog title=add open=adding>{intake()}</Dialog>
        </section>
    }
}
