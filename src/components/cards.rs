//! The cards, which move by pointer, by keyboard and by buttons.

use gloo::{
    events::EventListener,
    timers::callback::{Interval, Timeout},
};
use leptos::{html, prelude::*};
use unshuffle_engine::Move;
use unshuffle_text::Language;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{KeyboardEvent, PointerEvent, ResizeObserver};

use super::{
    card_state::CardState,
    drag::{self, CardSlot, Drag},
    glide,
};
use crate::words::t;

/// A finger that rests this long on a card takes it. One that moves sooner scrolls.
const LONG_PRESS_MS: u32 = 350;

fn page_y(window_y: f64) -> f64 {
    window_y + window().scroll_y().unwrap_or(0.0)
}

#[derive(Clone, Copy)]
struct Column {
    card_state: CardState,
    /// What moves: most runs are one card.
    runs: Memo<Vec<Vec<usize>>>,
    list: NodeRef<html::Ol>,
    drag: RwSignal<Option<Drag>>,
    /// The window's listeners and the scroll timer, while a card is held.
    grip: StoredValue<Option<([EventListener; 4], Interval)>, LocalStorage>,
    /// Runs while a finger rests on a card.
    press: StoredValue<Option<Timeout>, LocalStorage>,
    announcement: RwSignal<String>,
    on_move: Option<Callback<Move, bool>>,
    is_locked: Signal<bool>,
}

impl Column {
    /// Where the cards stand in the list, whatever is gliding.
    fn slots(self) -> Vec<CardSlot> {
        let items = self
            .list
            .try_get_untracked()
            .flatten()
            .map(|list| glide::elements(&list.children()))
            .unwrap_or_default();
        items
            .iter()
            .map(|item| CardSlot {
                top: item.offset_top().into(),
                height: item.offset_height().into(),
            })
            .collect()
    }

    /// Where the runs stand.
    fn run_slots(self) -> Vec<CardSlot> {
        let mut slots = self.slots().into_iter();
        let runs = self.runs.read_untracked();
        runs.iter()
            .filter_map(|run| slots.by_ref().take(run.len()).reduce(CardSlot::down_to))
            .collect()
    }

    fn run_of(self, card: usize) -> usize {
        let runs = self.runs.read();
        runs.iter().position(|run| run.contains(&card)).unwrap_or(0)
    }

    fn move_run(self, from: usize, to: usize) {
        let runs = self.runs.get_untracked();
        glide::prepare(self.drag.read_untracked().is_none());
        self.drag.set(None);
        if to != from
            && !self.is_locked.get_untracked()
            && from.max(to) < runs.len()
            && self
                .on_move
                .is_none_or(|allows| allows.run(Move { from, to }))
        {
            let moved = Move { from, to }.applied_to(&runs);
            let order = moved.concat();
            let name = self.card_state.spell(&moved[to], " ");
            let place = moved[..to].concat().len() + 1;
            let count = order.len();
            self.announcement.set(t!(cards.moved, name, place, count));
            self.card_state.order.set(order);
        }
    }

    fn press(self, card: usize, event: PointerEvent) {
        let target = event_target::<web_sys::Element>(&event);
        let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
        let on_handle = within(".handle");
        if event.button() != 0 || (!on_handle && within("button, textarea, select, .selectable")) {
            return;
        }
        if on_handle || event.pointer_type() == "mouse" {
            event.prevent_default();
            self.grab(card, &event);
        } else {
            self.press
                .set_value(Some(Timeout::new(LONG_PRESS_MS, move || {
                    self.grab(card, &event)
                })));
        }
    }

    /// While a card is held, a finger neither scrolls nor opens the browser's menu.
    fn hold_off(self, event: &web_sys::Event) {
        if self.drag.read_untracked().is_some() && event.cancelable() {
            event.prevent_default();
        }
    }

    fn grab(self, card: usize, event: &PointerEvent) {
        if self.drag.read_untracked().is_some() || self.is_locked.get_untracked() {
            return;
        }
        let pointer = event.pointer_id();
        let at = page_y(event.client_y().into());
        self.drag.set(Some(Drag {
            pointer,
            from: untrack(|| self.run_of(card)),
            slots: self.run_slots(),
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
        let scroller = Interval::new(16, move || {
            window_y
                .get()
                .into_iter()
                .for_each(|y| self.scroll_at_edge(y))
        });
        self.grip.set_value(Some((listeners, scroller)));
    }

    fn follow(self, window_y: f64) {
        self.drag.update(|drag| {
            drag.iter_mut()
                .for_each(|drag| drag.pointer_at = page_y(window_y))
        });
    }

    /// Stops a little past the end of the list, however much page lies beyond.
    fn scroll_at_edge(self, window_y: f64) {
        const MARGIN: f64 = 90.0;
        let (Some(list), Some(height)) = (
            self.list.get_untracked(),
            window()
                .inner_height()
                .ok()
                .and_then(|height| height.as_f64()),
        ) else {
            return;
        };
        let speed = drag::edge_scroll(window_y, height);
        let list = list.get_bounding_client_rect();
        if (speed > 0.0 && list.bottom() > height - MARGIN) || (speed < 0.0 && list.top() < MARGIN)
        {
            window().scroll_by_with_x_and_y(0.0, speed);
            self.follow(window_y);
        }
    }

    fn release(self, dropped: bool) {
        if let Some(drag) = self.drag.get_untracked() {
            self.move_run(drag.from, if dropped { drag.target() } else { drag.from });
        }
        self.grip.set_value(None);
    }
}

/// The usual body of a card.
pub fn card_text(text: impl IntoView + 'static, language: Language) -> AnyView {
    view! { <p lang=language.to_string()>{text}</p> }.into_any()
}

#[component]
pub fn Cards(
    card_state: CardState,
    /// What a card holds beside its handle.
    body: Callback<usize, AnyView>,
    /// Hears of each move before it is made, and may refuse it.
    #[prop(optional)]
    on_move: Option<Callback<Move, bool>>,
    /// While it is set, no card moves.
    #[prop(optional, into)]
    is_locked: Signal<bool>,
    /// Is told where each place's middle is, from the top of the list.
    #[prop(optional)]
    middles: Option<WriteSignal<Vec<f64>>>,
    #[prop(default = Signal::stored(t!(common.your_order).to_owned()))] label: Signal<String>,
) -> impl IntoView {
    let column = Column {
        card_state,
        runs: Memo::new(move |_| card_state.runs()),
        list: NodeRef::new(),
        drag: RwSignal::new(None),
        grip: StoredValue::new_local(None),
        press: StoredValue::new_local(None),
        announcement: RwSignal::default(),
        on_move,
        is_locked,
    };
    let route = Memo::new(move |_| {
        column
            .drag
            .read()
            .as_ref()
            .map(|drag| (drag.from, drag.target()))
    });
    Effect::new(move || {
        card_state.preview.set(route.get().map(|(from, to)| {
            Move { from, to }
                .applied_to(&column.runs.read_untracked())
                .concat()
        }))
    });

    if let Some(middles) = middles {
        // Whatever makes the cards wrap anew changes the list's size.
        let measure =
            move || _ = middles.try_set(column.slots().into_iter().map(CardSlot::middle).collect());
        column.list.on_load(move |list| {
            let observer = ResizeObserver::new(
                Closure::<dyn Fn()>::new(measure)
                    .into_js_value()
                    .unchecked_ref(),
            );
            observer.iter().for_each(|observer| observer.observe(&list));
        });
        Effect::watch(
            move || card_state.true_places.track(),
            move |(), _, _| request_animation_frame(measure),
            true,
        );
    }

    let card = move |card: usize| view! { <Card column card body=body.run(card) /> };
    view! {
        <ol
            class="cards"
            class:locked=is_locked
            aria-label=label
            node_ref=column.list
            on:pointerup=move |_| column.press.set_value(None)
            // The browser cancels a pointer as soon as it starts to scroll.
            on:pointercancel=move |_| column.press.set_value(None)
            on:touchmove=move |event| column.hold_off(&event)
            on:contextmenu=move |event| column.hold_off(&event)
        >
            <For each=move || card_state.order.get() key=|card| *card children=card />
        </ol>
        <p class="unseen" role="status">
            {column.announcement}
        </p>
    }
}

#[component]
fn Card(column: Column, card: usize, body: AnyView) -> impl IntoView {
    let card_state = column.card_state;
    let name = card_state.name(card);
    let run = Memo::new(move |_| column.run_of(card));
    let last = move || column.runs.read().len() - 1;
    let is_locked_to_next = move || {
        let join = card_state.join_after(card);
        join.is_some_and(|join| card_state.locked.read().contains(&join))
    };
    let shift = Memo::new(move |_| {
        column
            .drag
            .read()
            .as_ref()
            .map(|drag| drag.shift(run.get()))
    });
    let is_held = Memo::new(move |_| {
        column
            .drag
            .read()
            .as_ref()
            .is_some_and(|drag| drag.from == run.get())
    });
    // Even a shift of 0 would stack each card over the sign on the join above it.
    let translation = move || {
        shift
            .get()
            .map_or("none".into(), |shift| format!("0 {shift}px"))
    };
    /// Where a run goes, from its place and the last place.
    type Target = fn(usize, usize) -> usize;
    let move_to = move |target: Target| {
        column.move_run(
            run.get_untracked(),
            target(run.get_untracked(), untrack(last)),
        )
    };
    let up: Target = |place, _| place.saturating_sub(1);
    let down: Target = |place, last| last.min(place + 1);
    let on_key = move |event: KeyboardEvent| {
        let target = match event.key().as_str() {
            _ if event_target::<web_sys::Element>(&event).tag_name() != "BUTTON" => return,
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
        let belongs = *card_state.true_places.read().as_ref()?.get(card)?;
        let (sign, words): (String, String) = if belongs == card_state.place_of(card) {
            ("✓".into(), t!(cards.in_place).to_owned())
        } else {
            (
                format!("→{}", belongs + 1),
                t!(cards.belongs, place = belongs + 1),
            )
        };
        Some(view! {
            <span class="mark" role="img" title=words.clone() aria-label=words.clone()>
                {sign}
            </span>
        })
    };
    view! {
        <li
            class="card"
            class:lit=move || card_state.is_lit(card)
            class:held=is_held
            class:locked-to-next=is_locked_to_next
            style:translate=translation
            on:pointerdown=move |event| column.press(card, event)
            on:pointerenter=move |_| card_state.lit.set(Some(card))
            on:pointerleave=move |_| card_state.lit.set(None)
            on:focusin=move |_| card_state.lit.set(Some(card))
            on:focusout=move |_| card_state.lit.set(None)
            on:keydown=on_key
        >
            <button
                class="handle"
                aria-label=t!(cards.drag_name, name)
                title=t!(cards.drag_help)
                disabled=column.is_locked
            >
                <span class="grip" />
                <span class="badge" style=move || card_state.colour(card)>
                    {name.clone()}
                </span>
            </button>
            <div class="body">{body}</div>
            {mark}
            <span class="moves">
                <button
                    class="icon"
                    aria-label=t!(cards.move_name_up, name)
                    aria-disabled=move || (run.get() == 0).to_string()
                    on:click=move |_| move_to(up)
                >
                    "↑"
                </button>
                <button
                    class="icon"
                    aria-label=t!(cards.move_name_down, name)
                    aria-disabled=move || (run.get() == last()).to_string()
                    on:click=move |_| move_to(down)
                >
                    "↓"
                </button>
            </span>
        </li>
    }
}
