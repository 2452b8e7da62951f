//! The list of saved sets.

use leptos::prelude::*;
use unshuffle_classroom::plan::{Plan, PlanKey};
use wasm_bindgen::JsCast;

use super::{
    desk::{Desk, View, fresh_number, title_of},
    editor::TITLE_FIELD,
    open_set::open_set_button,
};
use crate::{components::messages::notice, words::t};

pub fn list(desk: Desk) -> AnyView {
    let entry = move |key: PlanKey| {
        let about =
            move |words: fn(&Plan) -> String| move || desk.shelf.read().plan(key).map(words);
        let is_open = move || (desk.plan.read().key == key).to_string();
        view! {
            <li>
                <button aria-current=is_open on:click=move |_| desk.select(key)>
                    <span>{about(title_of)}</span>
                    " "
                    <small>{about(|plan| t!(teach.texts, count = plan.items.len()))}</small>
                </button>
            </li>
        }
    };
    let keys = move || {
        desk.shelf
            .read()
            .plans
            .iter()
            .map(|plan| plan.key)
            .collect::<Vec<_>>()
    };
    let rename = move |_| {
        desk.place.write().view = View::Edit;
        request_animation_frame(|| {
            if let Some(field) = document().get_element_by_id(TITLE_FIELD) {
                let field: web_sys::HtmlInputElement = field.unchecked_into();
                field.focus().ok();
                field.select();
            }
        });
    };
    let duplicate = move |_| {
        let (plan, fresh) = (desk.plan.get_untracked(), fresh_number());
        desk.add(Plan {
            key: fresh,
            id: fresh,
            title: t!(teach.copy_of, title = title_of(&plan)),
            ..plan
        });
    };
    let delete = move |_| {
        let plan = desk.plan.get_untracked();
        desk.change_shelf(|shelf| shelf.delete(plan.key));
        desk.select(desk.key());
        desk.news
            .set(Some(t!(teach.deleted, title = title_of(&plan))));
    };
    view! {
        <div class="shelf">
            <ul aria-label=t!(teach.your_sets)><For each=keys key=|key| *key children=entry /></ul>
            <div class="tools">
                <button on:click=move |_| desk.add(Plan::blank(fresh_number()))>{t!(teach.new_set)}</button>
                {open_set_button(desk)}
                <button on:click=rename>{t!(teach.rename)}</button>
                <button on:click=duplicate>{t!(teach.duplicate)}</button>
                <button on:click=delete>{t!(teach.delete)}</button>
            </div>
        </div>
        {move || desk.news.get().map(notice)}
    }
    .into_any()
}
