//! Taking progress to another device.

use leptos::{html, prelude::*, task};
use unshuffle_classroom::practice::{AttemptLog, UnreadableFile};

use crate::{
    components::{
        intake::text_of,
        messages::{alert, notice},
    },
    services::export,
    words::{self, t},
};

pub fn transfer(progress: RwSignal<AttemptLog>) -> AnyView {
    let input = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new(None);
    let save = move |_| {
        export::save(
            "unshuffle-progress.json",
            "application/json",
            &progress.read().to_file(),
        )
    };
    let add = move |file: String| match progress.try_write()?.add_file(&file) {
        Ok(count) => Some(Ok(t!(practice.loaded, count))),
        Err(UnreadableFile::Damaged) => Some(Err(t!(practice.damaged_file).to_owned())),
        Err(UnreadableFile::Newer) => Some(Err(t!(practice.newer_file).to_owned())),
    };
    let load = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.item(0)) else {
            return;
        };
        // Picking the same file again must count as a change.
        input.set_value("");
        task::spawn_local(async move {
            outcome.try_set(
                text_of(&file)
                    .await
                    .map_or_else(|error| Some(Err(words::error(&error))), add),
            );
        });
    };
    view! {
        <div class="toolbar tight">
            <button hidden=move || progress.read().attempts().is_empty() on:click=save>
                {t!(practice.save)}
            </button>
            <input type="file" hidden node_ref=input on:change=load />
            <button on:click=move |_| {
                input.get().iter().for_each(|input| input.click())
            }>{t!(practice.load)}</button>
            <span class="quiet">{t!(practice.kept_here)}</span>
        </div>
        {move || outcome.get().map(|outcome| outcome.map_or_else(alert, notice))}
    }
    .into_any()
}
