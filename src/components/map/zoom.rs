//! Zooming and panning a map by mouse, touch, keyboard and buttons.

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::frame::{HEIGHT, Spot, Viewport, WIDTH};
use crate::words::t;

const MOST_ZOOM: f64 = 12.0;
const ZOOM_STEP: f64 = 1.5;
const PAN_STEP: f64 = 40.0;
const MIDDLE: Spot = (WIDTH / 2.0, HEIGHT / 2.0);

impl Viewport {
    /// Zooms around one spot, and carries it to another. The drawing always fills its frame.
    fn carry(&mut self, from: Spot, to: Spot, factor: f64) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        let corner = |corner: f64, from: f64, to: f64, size: f64| {
            (to - (from - corner) * zoom / self.zoom).clamp(size * (1.0 - zoom), 0.0)
        };
        self.corner = (
            corner(self.corner.0, from.0, to.0, WIDTH),
            corner(self.corner.1, from.1, to.1, HEIGHT),
        );
        self.zoom = zoom;
    }
}

#[component]
pub fn Zoomable(viewport: RwSignal<Viewport>, children: Children) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let spot = move |event: &MouseEvent| {
        frame
            .get_untracked()
            .map(|frame| frame.get_bounding_client_rect())
            .map_or(MIDDLE, |frame| {
                let scale = WIDTH / frame.width();
                (
                    (f64::from(event.client_x()) - frame.left()) * scale,
                    (f64::from(event.client_y()) - frame.top()) * scale,
                )
            })
    };
    let zoom = move |factor| viewport.write().carry(MIDDLE, MIDDLE, factor);
    let pan = move |x: f64, y: f64| {
        viewport
            .write()
            .carry((x * PAN_STEP, y * PAN_STEP), (0.0, 0.0), 1.0)
    };

    let pointers = StoredValue::new(Vec::<(i32, Spot)>::new());
    let press = move |event: PointerEvent| {
        frame
            .get_untracked()
            .map(|frame| frame.set_pointer_capture(event.pointer_id()));
        pointers
            .write_value()
            .push((event.pointer_id(), spot(&event)));
    };
    let lift = move |event: PointerEvent| {
        pointers
            .write_value()
            .retain(|(id, _)| *id != event.pointer_id())
    };
    let slide = move |event: PointerEvent| {
        let mut pointers = pointers.write_value();
        let other = pointers
            .iter()
            .find(|(id, _)| *id != event.pointer_id())
            .map(|(_, spot)| *spot);
        let Some((_, last)) = pointers
            .iter_mut()
            .find(|(id, _)| *id == event.pointer_id())
        else {
            return;
        };
        let from = std::mem::replace(last, spot(&event));
        let to = *last;
        let distance = |a: Spot, b: Spot| (a.0 - b.0).hypot(a.1 - b.1).max(1.0);
        match other {
            Some(other) => {
                viewport
                    .write()
                    .carry(other, other, distance(to, other) / distance(from, other))
            }
            None => viewport.write().carry(from, to, 1.0),
        }
    };
    // Until the map has been clicked, the wheel scrolls the page.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key()
            || frame
                .get_untracked()
                .is_some_and(|frame| frame.matches(":focus").unwrap_or(false))
        {
            event.prevent_default();
            viewport.write().carry(
                spot(&event),
                spot(&event),
                1.2_f64.powf(-event.delta_y().signum()),
            );
        }
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            "+" | "=" => zoom(ZOOM_STEP),
            "-" => zoom(1.0 / ZOOM_STEP),
            "0" => zoom(0.0),
            "ArrowLeft" => pan(-1.0, 0.0),
            "ArrowRight" => pan(1.0, 0.0),
            "ArrowUp" => pan(0.0, -1.0),
            "ArrowDown" => pan(0.0, 1.0),
            _ => return,
        }
        event.prevent_default();
    };
    let buttons: [(_, _, Box<dyn Fn()>); 6] = [
        ("+", t!(map.zoom_in), Box::new(move || zoom(ZOOM_STEP))),
        (
            "−",
            t!(map.zoom_out),
            Box::new(move || zoom(1.0 / ZOOM_STEP)),
        ),
        ("←", t!(map.pan_left), Box::new(move || pan(-1.0, 0.0))),
        ("↑", t!(map.pan_up), Box::new(move || pan(0.0, -1.0))),
        ("↓", t!(map.pan_down), Box::new(move || pan(0.0, 1.0))),
        ("→", t!(map.pan_right), Box::new(move || pan(1.0, 0.0))),
    ];
    view! {
        <div
            class="zoomable"
            class:zoomed=move || { viewport.read().zoom > 1.0 }
            role="group"
            tabindex="0"
            aria-label=t!(map.keys)
            node_ref=frame
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=lift
            on:pointercancel=lift
            on:wheel=wheel
            on:keydown=key
        >
            {children()}
        </div>
        <div class="segments">
            {buttons
                .map(|(sign, label, act)| {
                    view! {
                        <button aria-label=label title=label on:click=move |_| act()>
                            {sign}
                        </button>
                    }
                })}
        </div>
    }
}
