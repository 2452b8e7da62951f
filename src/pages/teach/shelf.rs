//! The list of saved sets.

use leptos::prelude::*;
use unshuffle_classroom::shelf::{SavedSet, ShelfKey};
use wasm_bindgen::JsCast;

use super::{
    desk::{Desk, Mode, title_of},
    editor::TITLE_FIELD,
    open_set::open_set_button,
};
use crate::{
    components::{dialog::Dialog, messages::notice},
    services::{export, fresh_number},
    words::t,
};

pub fn list(desk: Desk) -> AnyView {
    let keys = move || {
        let keys: Vec<_> = desk.shelf.read().sets.iter().map(|own| own.key).collect();
        if keys.is_empty() {
            vec![desk.saved.read().key]
        } else {
            keys
        }
    };
    let create = move |_| desk.add(SavedSet::blank(fresh_number()));
    let duplicate = move |_| {
        let saved = desk.saved.get_untracked();
        let fresh = fresh_number();
        desk.add(SavedSet {
            key: fresh,
            id: fresh,
            title: t!(teach.copy_of, title = title_of(&saved)),
            ..saved
        });
    };
    let save = move |_| {
        let file = desk.shelf.read_untracked().to_file();
        export::save("unshuffle-sets.json", "application/json", &file);
    };
    view! {
        <div class="shelf">
            <ul aria-label=t!(teach.your_sets)>
                <For each=keys key=|key| *key children=move |key| entry(desk, key) />
            </ul>
            <div class="tools">
                <button on:click=create>{t!(teach.new_set)}</button>
                {open_set_button(desk)}
                <button on:click=move |_| rename(desk)>{t!(teach.rename)}</button>
                <button on:click=duplicate>{t!(teach.duplicate)}</button>
                {delete_button(desk)}
                <button hidden=move || desk.shelf.read().sets.is_empty() on:click=save>
                    {t!(teach.save_with_results)}
                </button>
            </div>
        </div>
        {move || desk.news.get().map(notice)}
    }
    .into_any()
}

fn entry(desk: Desk, key: ShelfKey) -> AnyView {
    let about = move |words: fn(&SavedSet) -> String| {
        move || words(desk.shelf.read().set(key).unwrap_or(&SavedSet::default()))
    };
    let is_open = move || (desk.saved.read().key == key).to_string();
    view! {
        <li>
            <button aria-current=is_open on:click=move |_| desk.select(key)>
                <span>{about(title_of)}</span>
                " "
                <small>{about(|saved| t!(teach.texts, count = saved.texts.len()))}</small>
            </button>
        </li>
    }
    .into_any()
}

fn rename(desk: Desk) {
    desk.state.write().mode = Mode::Edit;
    request_animation_frame(|| {
        if let Some(field) = document().get_element_by_id(TITLE_FIELD) {
            let field: web_sys::HtmlInputElement = field.unchecked_into();
            field.focus().ok();
            field.select();
        }
    });
}

/// It asks first where the set has results.
fn delete_button(desk: Desk) -> AnyView {
    let is_asking = RwSignal::new(false);
    let hand_ins = move || {
        let set = desk.saved.read().id;
        desk.shelf.read().codes(set).len()
    };
    let delete = move || {
        let saved = desk.saved.get_untracked();
        is_asking.set(false);
        desk.change_shelf(|shelf| shelf.delete(saved.key));
        desk.select(desk.key());
        let news = t!(teach.deleted, title = title_of(&saved));
        desk.news.set(Some(news));
    };
    let press = move |_| match untrack(hand_ins) {
        0 => delete(),
        _ => is_asking.set(true),
    };
    view! {
        <button on:click=press>{t!(teach.delete)}</button>
        <Dialog title=t!(teach.marks_at_stake) open=is_asking>
            <p>{move || t!(teach.deletes_results, count = hand_ins())}</p>
            <div class="actions">
                <button on:click=move |_| delete()>{t!(teach.delete_anyway)}</button>
                <button on:click=move |_| is_asking.set(false)>{t!(common.cancel)}</button>
            </div>
        </Dialog>
    }
    .into_any()
}
