//! The ways to get a set to a class.

use leptos::prelude::*;
use unshuffle_classroom::lesson::{Lesson, moodle};

use super::{Plan, worksheet};
use crate::{
    components::{
        buttons::CopyButton,
        link_box::LinkBox,
        messages::{notice, refusal},
    },
    services::{
        export,
        route::{self, Page},
    },
    words::tr,
};

#[component]
pub fn Handout(plan: RwSignal<Plan>) -> impl IntoView {
    let lesson = Memo::new(move |_| plan.read().lesson().ok().filter(|lesson| !lesson.exercises.is_empty()));
    let ways = move || match lesson.get().map(|lesson| (lesson.pack(), lesson)) {
        Some((Ok(code), lesson)) => ways(lesson, Page::Set.href_with(&code)),
        Some((Err(error), _)) => refusal(error),
        None => notice(tr(
            "Once the set has playable texts, its link appears here.",
            "Sobald spielbare Texte da sind, erscheint hier der Link.",
        )),
    };
    view! {
        <aside>
            <section class="panel">
                <h2>{tr("Hand it out", "Verteilen")}</h2>
                <p class="quiet">{tr("A link contains its answers, so it is for practice and not for exams.", "Ein Link enthält seine Lösungen. Er taugt zum Üben, nicht für Prüfungen.")}</p>
                {ways}
            </section>
        </aside>
        {move || lesson.read().as_ref().map(worksheet::pages)}
    }
}

fn ways(lesson: Lesson, href: String) -> AnyView {
    let address = route::address_of(&href).replace('&', "&amp;").replace('"', "&quot;");
    let frame =
        format!(r#"<iframe src="{address}" title="Unshuffle" width="100%" height="720" style="border:0"></iframe>"#);
    let (error, message) = (RwSignal::new(None), lesson.title.clone());
    let loses_orders = lesson.exercises.iter().any(|exercise| !exercise.accepted.is_empty());
    let to_moodle = move |_| {
        error
            .set(moodle::export(&lesson).map(|xml| export::save("unshuffle-moodle.xml", "application/xml", &xml)).err())
    };
    view! {
        <LinkBox href=href.clone() message />
        <div class="actions">
            <a class="button" href=href>{tr("Try it", "Ausprobieren")}</a>
            <button on:click=|_| _ = window().print()>{tr("Print", "Drucken")}</button>
            <button on:click=to_moodle>"Moodle XML"</button>
            <CopyButton label=tr("Copy embed code", "Einbettcode kopieren") text=Callback::new(move |()| frame.clone()) />
        </div>
        {move || error.get().map(refusal)}
        <p class="quiet" hidden=!loses_orders>{tr("Moodle takes one right order a text, so it gets only the original.", "Moodle kennt pro Text nur eine Lösung und bekommt deshalb nur das Original.")}</p>
    }
    .into_any()
}
