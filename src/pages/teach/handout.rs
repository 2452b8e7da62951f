//! The ways to get a set to a class.

use leptos::prelude::*;
use unshuffle_classroom::set::{DealtSet, Exercise, h5p, moodle};

use super::{
    desk::{Desk, file_name},
    worksheet,
};
use crate::{
    components::{
        buttons::CopyButton,
        dialog::Dialog,
        link_box::{LinkBox, qr_code},
        messages::{notice, refusal},
    },
    pages::set::numbered_title,
    services::{
        export,
        route::{self, Page},
    },
    words::t,
};

const FRAME_ATTRIBUTES: &str = concat!(
    r#"title="Unshuffle" width="100%" height="720" "#,
    r#"allow="clipboard-write; web-share" style="border:0""#
);

fn playable(desk: Desk) -> Option<DealtSet> {
    desk.set.get().ok().filter(|set| !set.exercises.is_empty())
}

pub fn handout(desk: Desk) -> AnyView {
    let ways = move || match playable(desk).map(|set| (set.pack(), set)) {
        Some((Ok(code), set)) => ways(set, Page::Set.href_with(&code)),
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
    }
    .into_any()
}

pub fn printout(desk: Desk) -> AnyView {
    (move || playable(desk).as_ref().map(worksheet::pages)).into_any()
}

fn ways(set: DealtSet, href: String) -> AnyView {
    let address = route::address_of(&href);
    let frame = format!(
        r#"<iframe src="{}" {FRAME_ATTRIBUTES}></iframe>"#,
        address.replace('&', "&amp;").replace('"', "&quot;")
    );
    let message = set.title.clone();
    let file = file_name(&set.title);
    let loses_orders = set
        .exercises
        .iter()
        .any(|exercise| !exercise.accepted.is_empty());
    let loses_forms = set.exercises.iter().any(|exercise| exercise.form.is_some());
    let set = StoredValue::new(set);
    let error = RwSignal::new(None);
    let shows_qr = RwSignal::new(false);
    let shows_h5p = RwSignal::new(false);
    let to_moodle = move |_| {
        let xml = moodle::export(&set.read_value());
        error.set(
            xml.map(|xml| export::save("unshuffle-moodle.xml", "application/xml", &xml))
                .err(),
        );
    };
    view! {
        <LinkBox href=href.clone() message file />
        <button class="link enlarge" on:click=move |_| shows_qr.set(true)>
            {t!(teach.enlarge)}
        </button>
        <div class="actions">
            <a class="button" href=href>
                {t!(teach.try_it)}
            </a>
            <button on:click=|_| _ = window().print()>{t!(teach.print)}</button>
            <button on:click=to_moodle>"Moodle XML"</button>
            <button on:click=move |_| shows_h5p.set(true)>"H5P"</button>
            <CopyButton
                label=t!(teach.copy_embed_code)
                text=Callback::new(move |()| frame.clone())
            />
        </div>
        {move || error.get().map(refusal)}
        <p class="quiet" hidden=!loses_orders>
            {t!(teach.exports_take_one)}
        </p>
        <p class="quiet" hidden=!loses_forms>
            {t!(teach.exports_only_order)}
        </p>
        <Dialog title=t!(link.qr_code) open=shows_qr>
            {qr_code(address.clone())}
        </Dialog>
        <Dialog title="H5P" open=shows_h5p>
            {packages(&set.read_value())}
        </Dialog>
    }
    .into_any()
}

fn packages(set: &DealtSet) -> AnyView {
    let entry = |(index, exercise): (usize, &Exercise)| {
        let title = numbered_title(index, exercise.title());
        let Some(package) = h5p::export(set, index) else {
            return view! {
                <li class="quiet">
                    {t!(teach.too_few_for_h5p, title, least = h5p::LEAST_CARDS)}
                </li>
            }
            .into_any();
        };
        let name = format!("{}.h5p", file_name(&title));
        let save = move |_| export::save_bytes(&name, "application/octet-stream", &package);
        view! {
            <li>
                <button on:click=save>{t!(teach.save_title, title)}</button>
            </li>
        }
        .into_any()
    };
    view! {
        <p>{t!(teach.h5p_explained)}</p>
        <ul class="packages">{set.exercises.iter().enumerate().map(entry).collect_view()}</ul>
    }
    .into_any()
}
