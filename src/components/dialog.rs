use leptos::{html, prelude::*};

use crate::words::t;

/// A modal dialog. The browser keeps the focus inside it, closes it on Escape, and gives the focus back.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        <dialog node_ref=dialog aria-label=title on:close=move |_| open.set(false)>
            <header>
                <h2>{title}</h2>
                <button class="icon" aria-label=t!(common.close) on:click=move |_| open.set(false)>
                    "✕"
                </button>
            </header>
            {move || open.get().then(|| children())}
        </dialog>
    }
}
