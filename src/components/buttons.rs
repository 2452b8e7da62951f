//! Buttons that several pages have.

use gloo::timers::callback::Timeout;
use leptos::{ev, prelude::*, task};
use unshuffle_classroom::{inquiry::Inquiry, link};

use super::messages::refusal;
use crate::{
    services::{
        export,
        history::{History, Step},
        route::{self, Page},
    },
    words::{Named, t},
};

/// Says for a moment whether it worked.
#[component]
pub fn CopyButton(
    label: &'static str,
    text: Callback<(), String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let outcome = RwSignal::new(None);
    let copy = move |_| {
        let text = text.run(());
        task::spawn_local(async move {
            let copied = export::copy(&text).await;
            if !copied {
                window()
                    .prompt_with_message_and_default(t!(common.copy_this), &text)
                    .ok();
            }
            outcome.try_set(copied.then(|| t!(common.copied)));
            Timeout::new(2000, move || _ = outcome.try_set(None)).forget();
        });
    };
    view! {
        <button class=class aria-live="polite" on:click=copy>
            {move || outcome.get().unwrap_or(label)}
        </button>
    }
}

pub fn why_button(inquiry: Callback<(), Inquiry>) -> AnyView {
    let error = RwSignal::new(None);
    let open = move |_| match untrack(|| inquiry.run(())).checked() {
        Ok(inquiry) => route::go(&Page::Why.href_with(&link::pack(&inquiry))),
        Err(refused) => error.set(Some(refused)),
    };
    view! {
        <button class="why" on:click=open>
            {Page::Why.label()}
        </button>
        {move || error.get().map(refusal)}
    }
    .into_any()
}

pub fn undo_buttons<T: Clone + PartialEq + Send + Sync + 'static>(history: History<T>) -> AnyView {
    step_buttons(
        Callback::new(move |step| history.can(step)),
        Callback::new(move |step| history.take(step)),
    )
}

/// Also answers Ctrl+Z and Ctrl+Shift+Z, outside fields.
pub fn step_buttons(can: Callback<Step, bool>, take: Callback<Step>) -> AnyView {
    let keys = window_event_listener(ev::keydown, move |event| {
        let typing = event_target::<web_sys::Element>(&event)
            .closest("textarea, input, dialog")
            .is_ok_and(|field| field.is_some());
        if (event.ctrl_key() || event.meta_key())
            && event.key().eq_ignore_ascii_case("z")
            && !typing
        {
            event.prevent_default();
            take.run(if event.shift_key() {
                Step::Redo
            } else {
                Step::Undo
            });
        }
    });
    on_cleanup(move || keys.remove());
    let button = |(step, label): (Step, &'static str)| {
        view! {
            <button
                aria-disabled=move || (!can.run(step)).to_string()
                on:click=move |_| take.run(step)
            >
                {label}
            </button>
        }
    };
    let buttons = [(Step::Undo, t!(common.undo)), (Step::Redo, t!(common.redo))].map(button);
    view! { <div class="segments">{buttons}</div> }.into_any()
}
