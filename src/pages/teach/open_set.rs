//! Opening a set's link or file for editing, or a file of sets with their results.

use leptos::{ev, html, prelude::*, task};
use unshuffle_classroom::{hand_in::Messages, shelf::Shelf};

use super::desk::Desk;
use crate::{
    components::{dialog::Dialog, intake::text_of, messages::alert},
    words::{self, t},
};

pub fn open_set_button(desk: Desk) -> AnyView {
    let is_open = RwSignal::new(false);
    let title = t!(teach.open_a_set);
    view! {
        <button on:click=move |_| is_open.set(true)>{title}</button>
        <Dialog title open=is_open>
            {form(desk, is_open)}
        </Dialog>
    }
    .into_any()
}

fn open(desk: Desk, text: &str) -> Result<(), String> {
    let explain = |fault| words::error(&fault);
    if let Some(shelf) = Shelf::from_file(text) {
        desk.open_shelf(shelf.map_err(explain)?);
    } else {
        let linked = Messages::read(text).sets.into_iter().next();
        desk.open_set(&linked.ok_or(t!(teach.not_a_set))?.map_err(explain)?);
    }
    Ok(())
}

fn form(desk: Desk, is_open: RwSignal<bool>) -> AnyView {
    let link = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    let picker = NodeRef::<html::Input>::new();
    let open = move |text: &str| match open(desk, text) {
        Ok(()) => is_open.set(false),
        Err(complaint) => error.set(Some(complaint)),
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        open(&link.get_untracked());
    };
    let picked = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.item(0)) else {
            return;
        };
        // Picking the same file again must count as a change.
        input.set_value("");
        task::spawn_local_scoped_with_cancellation(async move {
            match text_of(&file).await {
                Ok(text) => open(&text),
                Err(fault) => error.set(Some(words::error(&fault))),
            }
        });
    };
    view! {
        <p>{t!(teach.open_explained)}</p>
        <form class="copy" on:submit=submit>
            <input
                type="text"
                aria-label=t!(teach.a_sets_link)
                placeholder=t!(teach.a_sets_link)
                bind:value=link
            />
            <button class="primary">{t!(teach.open)}</button>
        </form>
        <input type="file" hidden node_ref=picker on:change=picked />
        <button
            class="link"
            on:click=move |_| picker.get_untracked().iter().for_each(|picker| picker.click())
        >
            {t!(intake.open_a_file)}
        </button>
        {move || error.get().map(alert)}
    }
    .into_any()
}
