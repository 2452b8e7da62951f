//! A link, and the ways to hand it on.

use std::fmt::Write;

use leptos::prelude::*;
use unshuffle_classroom::link::SavedLink;
use unshuffle_protocol::{Question, Reply};

use super::{
    buttons::CopyButton,
    messages::{alert, notice},
};
use crate::{
    services::{export, job::Job, route},
    words::t,
};

/// Discord takes no longer message, and Slack cuts one at about twice this.
const SAFE_LINK_LENGTH: usize = 2000;

#[component]
pub fn LinkBox(
    href: String,
    /// Goes with the link in the system's share sheet.
    message: String,
    /// With a name for its file, even a short link can be saved.
    #[prop(optional)]
    file: Option<String>,
) -> impl IntoView {
    let link = StoredValue::new(route::address_of(&href));
    let length = link.read_value().len();
    let has_sheet = js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false);
    let refusal = RwSignal::new(None);
    let open_sheet = move |_| {
        let message = message.clone();
        let link = link.get_value();
        leptos::task::spawn_local(async move {
            let is_refused = !export::share(&message, &link).await;
            refusal.try_set(is_refused.then(|| t!(link.cannot_send).to_owned()));
        });
    };
    let is_long = length > SAFE_LINK_LENGTH;
    let save_button = (is_long || file.is_some()).then(|| {
        let name = file.unwrap_or_else(|| "puzzle".into()) + SavedLink::ENDING;
        let save =
            move |_| export::save(&name, "application/octet-stream", &SavedLink::write(&href));
        view! { <button on:click=save>{t!(link.save_as_a_file)}</button> }
    });
    view! {
        <div class="copy">
            <input
                type="text"
                aria-label=t!(link.link)
                readonly
                value=link.get_value()
                on:focus=select_all
            />
            <CopyButton
                class="primary"
                label=t!(link.copy)
                text=Callback::new(move |()| link.get_value())
            />
            {has_sheet.then(|| view! { <button on:click=open_sheet>{t!(link.send)}</button> })}
        </div>
        {move || refusal.get().map(alert)}
        {is_long.then(|| notice(t!(link.too_long, length)))}
        {save_button}
        {qr_code(link.get_value())}
    }
}

pub fn select_all(event: leptos::ev::FocusEvent) {
    event_target::<web_sys::HtmlInputElement>(&event).select();
}

/// Or why there is none.
pub fn qr_code(link: String) -> AnyView {
    let length = link.len();
    let job = Job::new(true, move || Some(Question::QrCode(link.clone())));
    let code = move || {
        let modules = job.reply(Reply::try_as_qr_code)?;
        Some(modules.map_or_else(
            || notice(t!(link.too_long_for_qr, length)),
            |modules| drawing(&modules),
        ))
    };
    code.into_any()
}

fn drawing(modules: &[bool]) -> AnyView {
    const QUIET_ZONE: usize = 4;
    let width = modules.len().isqrt();
    let mut squares = String::new();
    for index in (0..modules.len()).filter(|&index| modules[index]) {
        write!(
            squares,
            "M{} {}h1v1h-1z",
            index % width + QUIET_ZONE,
            index / width + QUIET_ZONE
        )
        .ok();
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
