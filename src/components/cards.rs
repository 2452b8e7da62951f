//! The cards, which move by pointer, by keyboard and by buttons.

use gloo::{events::EventListener, timers::callback::Interval};
use leptos::{ev, html, prelude::*, task};
use unshuffle_engine::{Language, puzzle::letter};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

use super::{
    drag::{self, Drag, Slot},
    scale::place_style,
};

/// What the list, the map and the lines share about a set of cards.
#[derive(Clone, Copy)]
pub struct Deck {
    pub order: RwSignal<Vec<usize>>,
    /// The order that a drop would make, while a card is held.
    pub preview: RwSignal<Option<Vec<usize>>>,
    /// The card that is pointed at, wherever that is.
    pub lit: RwSignal<Option<usize>>,
    /// Each card's true place, once that may be shown.
    pub true_places: Signal<Option<Vec<usize>>>,
}

impl Deck {
    pub fn shown_order(self) -> Vec<usize> {
        self.preview.get().unwrap_or_else(|| self.order.get())
    }

    pub fn is_lit(self, card: usize) -> bool {
        self.lit.get() == Some(card)
    }

    pub fn colour(self, card: usize) -> Option<String> {
        self.true_places
            .with(|places| places.as_ref().and_then(|places| Some(place_style(*places.get(card)?, places.len()))))
    }

    fn place_of(self, card: usize) -> usize {
        self.order.read().iter().position(|&other| other == card).unwrap_or(0)
    }
}

fn page_y(window_y: f64) -> f64 {
    window_y + window().scroll_y().unwrap_or(0.0)
}

#[derive(Clone, Copy)]
struct Column {
    deck: Deck,
    list: NodeRef<html::Ol>,
    drag: RwSignal<Option<Drag>>,
    /// The window's listeners and the scroll timer, while a card is held.
    grip: StoredValue<Option<([EventListener; 4], Interval)>, LocalStorage>,
    announcement: RwSignal<String>,
}

impl Column {
    fn items(self) -> Vec<HtmlElement> {
        let Some(children) = self.list.try_get_untracked().flatten().map(|list| list.children()) else {
            return Vec::new();
        };
        (0..children.length()).filter_map(|index| children.item(index)).map(JsCast::unchecked_into).collect()
    }

    /// Where the cards stand in the list, whatever is gliding.
    fn slots(self) -> Vec<Slot> {
        self.items()
            .iter()
            .map(|item| Slot { top: item.offset_top().into(), height: item.offset_height().into() })
            .collect()
    }

    fn move_card(self, from: usize, to: usize) {
        let order = self.deck.order.get_untracked();
        let seen_at: Vec<_> =
            self.items().into_iter().map(|item| (item.get_bounding_client_rect().top(), item)).collect();
        let focused = document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok());
        let by_pointer = self.drag.try_update(Option::take).flatten().is_some();
        if to != from && to < order.len() {
            self.announcement.set(format!("{} is now in place {} of {}.", letter(order[from]), to + 1, order.len()));
            self.deck.order.set(drag::moved(&order, from, to));
        }
        task::spawn_local(async move {
            task::tick().await;
            // An element that changes its place in the document loses the focus.
            if let Some(focused) = focused.filter(|_| !by_pointer) {
                focused.blur().and_then(|()| focused.focus()).ok();
            }
            glide(&seen_at);
        });
    }

    fn grab(self, card: usize, event: &PointerEvent) {
        let within =
            |selector| event_target::<web_sys::Element>(event).closest(selector).is_ok_and(|found| found.is_some());
        // A finger on the text must scroll, so only a mouse may take a card anywhere.
        let may_grab = within(".handle") || (event.pointer_type() == "mouse" && !within("button"));
        if !may_grab || event.button() != 0 || self.drag.read_untracked().is_some() {
            return;
        }
        event.prevent_default();
        let (pointer, at) = (event.pointer_id(), page_y(event.client_y().into()));
        self.drag.set(Some(Drag {
            pointer,
            from: untrack(|| self.deck.place_of(card)),
            slots: self.slots(),
            grabbed_at: at,
            pointer_at: at,
        }));

        // Scrolling starts with the first move, so that a card near an edge can be picked up in peace.
        let window_y = std::rc::Rc::new(std::cell::Cell::new(None));
        let on_pointer = |name, act: Box<dyn Fn(f64)>| {
            EventListener::new(&window(), name, move |event| {
                let event = event.unchecked_ref::<PointerEvent>();
                if event.pointer_id() == pointer {
                    act(event.client_y().into());
                }
            })
        };
        let last_y = window_y.clone();
        let listeners = [
            on_pointer(
                "pointermove",
                Box::new(move |y| {
                    last_y.set(Some(y));
                    self.follow(y);
                }),
            ),
            on_pointer("pointerup", Box::new(move |_| self.release(true))),
            on_pointer("pointercancel", Box::new(move |_| self.release(false))),
            EventListener::new(&window(), "keydown", move |event| {
                if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
                    self.release(false);
                }
            }),
        ];
        let scroller = Interval::new(16, move || window_y.get().into_iter().for_each(|y| self.scroll_at_edge(y)));
        self.grip.set_value(Some((listeners, scroller)));
    }

    fn follow(self, window_y: f64) {
        self.drag.update(|drag| drag.iter_mut().for_each(|drag| drag.pointer_at = page_y(window_y)));
    }

    /// Stops a little past the end of the list, however much page lies beyond.
    fn scroll_at_edge(self, window_y: f64) {
        const MARGIN: f64 = 90.0;
        let (Some(list), Some(height)) =
            (self.list.get_untracked(), window().inner_height().ok().and_then(|height| height.as_f64()))
        else {
            return;
        };
        let (speed, list) = (drag::edge_scroll(window_y, height), list.get_bounding_client_rect());
        if (speed > 0.0 && list.bottom() > height - MARGIN) || (speed < 0.0 && list.top() < MARGIN) {
            window().scroll_by_with_x_and_y(0.0, speed);
            self.follow(window_y);
        }
    }

    fn release(self, dropped: bool) {
        if let Some(drag) = self.drag.get_untracked() {
            self.move_card(drag.from, if dropped { drag.target() } else { drag.from });
        }
        self.grip.set_value(None);
    }
}

/// Puts each card back where it was last seen, and lets the style sheet carry it to its place.
fn glide(seen_at: &[(f64, HtmlElement)]) {
    let set = |item: &HtmlElement, property, value: &str| drop(item.style().set_property(property, value));
    for (_, item) in seen_at {
        set(item, "transition", "none");
        set(item, "transform", "");
    }
    let distances: Vec<_> = seen_at.iter().map(|(top, item)| top - item.get_bounding_client_rect().top()).collect();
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

/// `middles` is told where each place's middle is, from the top of the list.
#[component]
pub fn Cards(deck: Deck, texts: Vec<String>, language: Language, middles: WriteSignal<Vec<f64>>) -> impl IntoView {
    let column = Column {
        deck,
        list: NodeRef::new(),
        drag: RwSignal::new(None),
        grip: StoredValue::new_local(None),
        announcement: RwSignal::default(),
    };
    let route = Memo::new(move |_| column.drag.read().as_ref().map(|drag| (drag.from, drag.target())));
    Effect::new(move || {
        deck.preview.set(route.get().map(|(from, to)| drag::moved(&deck.order.read_untracked(), from, to)))
    });

    let measure = move || drop(middles.try_set(column.slots().into_iter().map(Slot::middle).collect()));
    Effect::new(move || {
        if deck.true_places.read().is_some() {
            request_animation_frame(measure);
        }
    });
    let on_resize = window_event_listener(ev::resize, move |_| measure());
    on_cleanup(move || on_resize.remove());

    let card = move |card: usize| Some(view! { <Card column card text=texts.get(card)?.clone() language /> });
    view! {
        <ol class="cards" aria-label="Your order" node_ref=column.list>
            <For each=move || deck.order.get() key=|card| *card children=card />
        </ol>
        <p class="unseen" id="card-help">"The arrow keys, Home and End move this card."</p>
        <p class="unseen" role="status">{column.announcement}</p>
    }
}

#[component]
fn Card(column: Column, card: usize, text: String, language: Language) -> impl IntoView {
    let deck = column.deck;
    let name = letter(card);
    let place = Memo::new(move |_| deck.place_of(card));
    let last = move || deck.order.read().len() - 1;
    let shift = Memo::new(move |_| column.drag.read().as_ref().map(|drag| drag.shift(place.get())));
    let is_held = Memo::new(move |_| column.drag.read().as_ref().is_some_and(|drag| drag.from == place.get()));
    let move_to = move |target: fn(usize, usize) -> usize| {
        column.move_card(place.get_untracked(), target(place.get_untracked(), untrack(last)))
    };
    let (up, down): (fn(usize, usize) -> usize, fn(usize, usize) -> usize) =
        (|place, _| place.saturating_sub(1), |place, last| last.min(place + 1));
    let on_key = move |event: KeyboardEvent| {
        let target = match event.key().as_str() {
            "ArrowUp" => up,
            "ArrowDown" => down,
            "Home" => |_, _| 0,
            "End" => |_, last| last,
            _ => return,
        };
        event.prevent_default();
        move_to(target);
    };
    let mark = move || {
        let belongs = *deck.true_places.read().as_ref()?.get(card)?;
        let (sign, words): (String, String) = if belongs == place.get() {
            ("✓".into(), "In place".into())
        } else {
            (format!("→{}", belongs + 1), format!("Belongs in place {}", belongs + 1))
        };
        Some(view! { <span class="mark" role="img" title=words.clone() aria-label=words.clone()>{sign}</span> })
    };
    view! {
        <li
            class="card"
            class:lit=move || deck.is_lit(card)
            class:held=is_held
            style:translate=move || format!("0 {}px", shift.get().unwrap_or(0.0))
            on:pointerdown=move |event| column.grab(card, &event)
            on:pointerenter=move |_| deck.lit.set(Some(card))
            on:pointerleave=move |_| deck.lit.set(None)
            on:focusin=move |_| deck.lit.set(Some(card))
            on:focusout=move |_| deck.lit.set(None)
            on:keydown=on_key
        >
            <button class="handle" aria-label=format!("Drag {name}") aria-describedby="card-help">
                <span class="grip" />
                <span class="badge" style=move || deck.colour(card)>{name.clone()}</span>
            </button>
            <p lang=language.to_string()>{text}</p>
            {mark}
            <span class="moves">
                <button class="icon" aria-label=format!("Move {name} up") aria-disabled=move || (place.get() == 0).to_string() on:click=move |_| move_to(up)>"↑"</button>
                <button class="icon" aria-label=format!("Move {name} down") aria-disabled=move || (place.get() == last()).to_string() on:click=move |_| move_to(down)>"↓"</button>
            </span>
        </li>
    }
}
