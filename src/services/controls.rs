//! What every button and field on every page does alike.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent};

/// Buttons that stay where they are, and that people press several times in a row.
const REPEATABLE: &str = ".segments > *, .repeats";

/// Listens on the window, for as long as the page is open.
pub fn install() {
    guard_buttons();
    // A field that reports its text only when it is left must be left before it goes.
    for going in ["beforeunload", "pagehide", "popstate"] {
        EventListener::new(&window(), going, |_| leave_the_field()).forget();
    }
}

fn leave_the_field() {
    if let Ok(Some(field)) = document().query_selector("textarea:focus, input:focus") {
        field.unchecked_ref::<HtmlElement>().blur().ok();
    }
}

fn guard_buttons() {
    let first_of_all = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    // A double click's first half may give the focus to a result's heading, and its second must not take that away.
    let keep_focus = |event: &web_sys::Event| {
        let is_second_half = event.unchecked_ref::<MouseEvent>().detail() > 1;
        if is_second_half
            && matches!(
                document().query_selector("h2:focus:not(:hover)"),
                Ok(Some(_))
            )
        {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(&window(), "mousedown", first_of_all, keep_focus).forget();
    EventListener::new_with_options(&window(), "click", first_of_all, |event| {
        let Ok(Some(control)) = event_target::<Element>(event).closest("button, a") else {
            return;
        };
        // By the second half of a double click, something else may stand under the pointer.
        if event.unchecked_ref::<MouseEvent>().detail() > 1
            && control.matches(REPEATABLE) != Ok(true)
        {
            event.prevent_default();
            event.stop_propagation();
        } else {
            request_animation_frame(focus_keeper(control));
        }
    })
    .forget();
}

/// Where a press removes its button, the focus goes to the nearest thing around it that is still there.
fn focus_keeper(control: Element) -> impl FnOnce() {
    let around: Vec<_> =
        std::iter::successors(Some(control), |element| element.parent_element()).collect();
    move || {
        let is_shown = |element: &&Element| element.get_client_rects().length() > 0;
        let focused = document().active_element();
        if focused
            .iter()
            .filter(is_shown)
            .any(|element| element.tag_name() != "BODY")
        {
            return;
        }
        if let Some(nearest) = around
            .iter()
            .find(is_shown)
            .filter(|&nearest| *nearest != around[0])
        {
            let nearest = nearest.unchecked_ref::<HtmlElement>();
            let in_place = FocusOptions::new();
            in_place.set_prevent_scroll(true);
            nearest.set_tab_index(nearest.tab_index());
            nearest.focus_with_options(&in_place).ok();
        }
    }
}
