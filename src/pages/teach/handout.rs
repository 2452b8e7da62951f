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
    words::t,
};

#[component]
pub fn Handout(plan: RwSignal<Plan>) -> impl IntoView {
    let lesson = Memo::new(move |_| plan.read().lesson().ok().filter(|lesson| !lesson.exercises.is_empty()));
    let ways = move || match lesson.get().map(|lesson| (lesson.pack(), lesson)) {
        Some((Ok(code), lesson)) => ways(lesson, Page::Set.href_with(&code)),
        Some((Err(error), _)) => refusal(error),
        None => notice(t!(teach.no_link_yet)),
    };
    view! {
        <aside>
            <section class="panel">
                <h2>{t!(teach.hand_it_out)}</h2>
                <p class="quiet">{t!(teach.not_for_exams)}</p>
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
            <a class="button" href=href>{t!(teach.try_it)}</a>
            <button on:click=|_| _ = window().print()>{t!(teach.print)}</button>
            <button on:click=to_moodle>"Moodle XML"</button>
            <CopyButton label=t!(teach.copy_embed_code) text=Callback::new(move |()| frame.clone()) />
        </div>
        {move || error.get().map(refusal)}
        <p class="quiet" hidden=!loses_orders>{t!(teach.moodle_takes_one)}</p>
    }
    .into_any()
}
