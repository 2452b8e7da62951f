use leptos::{prelude::*, task};
use wasm_bindgen_futures::JsFuture;

use super::Game;
use crate::components::dialog::Dialog;

/// Some chat apps cut messages at this length.
const SAFE_LINK_LENGTH: usize = 2000;

#[component]
pub fn ShareButton(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="share" on:click=move |_| open.set(true)>"Share"</button>
        <Dialog title="Send this puzzle" open><Link link=untrack(|| game.link()) /></Dialog>
    }
}

#[component]
fn Link(link: String) -> impl IntoView {
    let outcome = RwSignal::new("");
    let (length, link) = (link.len(), StoredValue::new(link));
    let copy = move |_| {
        task::spawn_local(async move {
            // Pages on plain HTTP have no clipboard.
            let clipboard = window().navigator().clipboard();
            let copied =
                !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&link.get_value())).await.is_ok();
            outcome.try_set(if copied {
                "Copied."
            } else {
                "The browser would not copy it. Select the address and copy it yourself."
            });
        });
    };
    let select_all = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <p>"Whoever opens this gets the same cards in the same shuffle. The address holds the whole text, and no server stores it."</p>
        <div class="copy">
            <input type="text" aria-label="Link" readonly value=link.get_value() on:focus=select_all />
            <button class="primary" on:click=copy>"Copy"</button>
        </div>
        <p class="quiet" role="status">{outcome}</p>
        {(length > SAFE_LINK_LENGTH).then(|| view! { <p class="notice">{format!("It has {length} characters, and some chat apps stop at 2,000. Email is safer.")}</p> })}
    }
}
