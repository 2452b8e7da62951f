//! What every page says when the browser's storage fails it.

use leptos::prelude::*;

use super::messages::alert;
use crate::{
    services::{
        export,
        storage::{self, damage},
    },
    words::t,
};

/// That work is not being saved, or that some which was saved is damaged.
pub fn storage_notices() -> AnyView {
    let is_failing = Memo::new(|_| storage::is_failing());
    let notices = move || {
        let unsaved = is_failing.get().then(unsaved);
        (unsaved, (damage::count() > 0).then(damaged))
    };
    notices.into_any()
}

fn unsaved() -> AnyView {
    view! { <div class="unsaved">{alert(t!(errors.unsaved).into())}</div> }.into_any()
}

fn damaged() -> AnyView {
    let save = |_| export::save("unshuffle-damaged.txt", "text/plain", &damage::as_text());
    view! {
        <div class="alert damaged" role="alert">
            <p>{t!(notices.damaged_records, count = damage::count())}</p>
            <button on:click=save>{t!(link.save_as_a_file)}</button>
            <button on:click=|_| damage::dismiss()>{t!(common.close)}</button>
        </div>
    }
    .into_any()
}
