//! A link, and the ways to hand it on.

use std::fmt::Write;

use leptos::prelude::*;
use unshuffle_classroom::link::SavedLink;
use unshuffle_protocol::{Answer, Question};

use super::{buttons::CopyButton, messages::notice};
use crate::{
    services::{export, job::Job, route},
    words::t,
};

/// Some chat apps cut messages at this length.
const SAFE_LINK_LENGTH: usize = 2000;

/// `message` goes with the link in the system's share sheet.
#[component]
pub fn LinkBox(href: String, message: String) -> impl IntoView {
    let link = StoredValue::new(route::address_of(&href));
    let length = link.read_value().len();
    let code = Job::new(true, move || Some(Question::QrCode(link.get_value())));
    let has_sheet = js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false);
    let open_sheet = move |_| {
        let data = web_sys::ShareData::new();
        data.set_text(&message);
        data.set_url(&link.read_value());
        // Closing the sheet rejects the promise, and is no error.
        let sheet = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data));
        leptos::task::spawn_local(async move { drop(sheet.await) });
    };
    let save = move |_| {
        export::save(&format!("puzzle{}", SavedLink::ENDING), "application/octet-stream", &SavedLink::write(&href))
    };
    let select_all = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let too_long = (length > SAFE_LINK_LENGTH).then(|| {
        view! {
            {notice(t!(link.too_long, length))}
            <button on:click=save>{t!(link.save_as_a_file)}</button>
        }
    });
    view! {
        <div class="copy">
            <input type="text" aria-label=t!(link.link) readonly value=link.get_value() on:focus=select_all />
            <CopyButton class="primary" label=t!(link.copy) text=Callback::new(move |()| link.get_value()) />
            {has_sheet.then(|| view! { <button on:click=open_sheet>{t!(link.send)}</button> })}
        </div>
        {too_long}
        {move || code.answer(Answer::try_as_qr_code).flatten().map(|modules| qr_code(&modules))}
    }
}

fn qr_code(modules: &[bool]) -> AnyView {
    const QUIET_ZONE: usize = 4;
    let width = modules.len().isqrt();
    let mut squares = String::new();
    for index in (0..modules.len()).filter(|&index| modules[index]) {
        write!(squares, "M{} {}h1v1h-1z", index % width + QUIET_ZONE, index / width + QUIET_ZONE).ok();
    }
    let side = width + 2 * QUIET_ZONE;
    view! {
        <svg
            class="qr"
            role="img"
            aria-label=t!(link.qr_code)
            viewBox=format!("0 0 {side} {side}")
            width=(4 * side).max(200)
        >
            <path d=squares />
        </svg>
    }
    .into_any()
}
