//! Lets cards glide to their new places, whatever moved them.

use leptos::{prelude::*, task};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCollection, HtmlElement};

pub fn elements(collection: &HtmlCollection) -> Vec<HtmlElement> {
    (0..collection.length())
        .filter_map(|index| collection.item(index))
        .map(JsCast::unchecked_into)
        .collect()
}

/// Call it just before the order changes. `follow_focus` scrolls to where the focused card goes.
pub fn prepare(follow_focus: bool) {
    let cards = elements(&document().get_elements_by_class_name("card"));
    let seen_at: Vec<_> = cards
        .into_iter()
        .map(|card| (card.get_bounding_client_rect().top(), card))
        .collect();
    let focused = document()
        .active_element()
        .and_then(|element| element.dyn_into::<HtmlElement>().ok());
    task::spawn_local(async move {
        task::tick().await;
        // An element that changes its place in the document loses the focus.
        if let Some(focused) = focused.filter(|focused| {
            follow_focus && focused.closest(".card").is_ok_and(|card| card.is_some())
        }) {
            focused.blur().and_then(|()| focused.focus()).ok();
        }
        glide(&seen_at);
    });
}

/// Puts each card back where it was last seen, and lets the style sheet carry it to its place.
fn glide(seen_at: &[(f64, HtmlElement)]) {
    let set = |item: &HtmlElement, property, value: &str| {
        drop(item.style().set_property(property, value))
    };
    for (_, item) in seen_at {
        set(item, "transition", "none");
        set(item, "transform", "");
    }
    let distances: Vec<_> = seen_at
        .iter()
        .map(|(top, item)| top - item.get_bounding_client_rect().top())
        .collect();
    for ((_, item), distance) in seen_at.iter().zip(distances) {
        set(item, "transform", &format!("translateY({distance}px)"));
    }
    // Reading a position makes the browser take up the styles so far.
    seen_at.first().map(|(_, item)| item.offset_top());
    for (_, item) in seen_at {
        set(item, "transition", "");
        set(item, "transform", "");
    }
}
