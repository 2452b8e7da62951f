//! Fragments on the first two principal components.

use std::fmt::Write;

use leptos::prelude::*;
use unshuffle_engine::map::{Chart, Point};

use super::{cards::Deck, crossings::Dot, percent, scale::place_style};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 300.0;
const MARGIN: f64 = 20.0;
/// The farthest training fragments are left outside, or they would squeeze the rest together.
const OUTLIER_SHARE: usize = 100;

struct Frame([(f64, f64); 2]);

impl Frame {
    fn around(chart: &Chart) -> Self {
        Self([0, 1].map(|axis| {
            let mut cloud: Vec<f32> = chart.cloud.iter().flatten().map(|point| point[axis]).collect();
            cloud.sort_by(f32::total_cmp);
            let outliers = cloud.len() / OUTLIER_SHARE;
            let shown = cloud[outliers..cloud.len() - outliers]
                .iter()
                .copied()
                .chain(chart.points.iter().map(|point| point[axis]));
            let (low, high) = shown.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
            (f64::from(low), f64::from(high - low).max(1e-6))
        }))
    }

    fn place(&self, point: &Point) -> (f64, f64) {
        let share = |axis: usize| (f64::from(point[axis]) - self.0[axis].0) / self.0[axis].1;
        (MARGIN + share(0) * (WIDTH - 2.0 * MARGIN), HEIGHT - MARGIN - share(1) * (HEIGHT - 2.0 * MARGIN))
    }
}

/// Pushes points that would hide each other just far enough apart to read.
fn spread(mut points: Vec<(f64, f64)>, distance: f64) -> Vec<(f64, f64)> {
    for _ in 0..12 {
        for a in 0..points.len() {
            for b in 0..a {
                // The small turn parts points that coincide.
                let (dx, dy) = (
                    points[a].0 - points[b].0 + 0.01 * (a as f64).cos(),
                    points[a].1 - points[b].1 + 0.01 * (a as f64).sin(),
                );
                let push = (distance / dx.hypot(dy) - 1.0).max(0.0) / 2.0;
                for (index, sign) in [(a, push), (b, -push)] {
                    let (x, y) = points[index];
                    points[index] = (
                        (x + sign * dx).clamp(distance, WIDTH - distance),
                        (y + sign * dy).clamp(distance / 2.0, HEIGHT - distance),
                    );
                }
            }
        }
    }
    points
}

/// The training fragments, and with a deck this text's too, joined in the visitor's order.
#[component]
pub fn Map(chart: Chart, cloud_name: &'static str, #[prop(optional)] deck: Option<Deck>) -> impl IntoView {
    let frame = Frame::around(&chart);
    let places = chart.cloud.len();
    // Places take turns in thin layers, so that none is painted over the others.
    let layer = |(layer, place): (usize, usize)| {
        let mut dots = String::new();
        for (x, y) in chart.cloud[place].iter().skip(layer).step_by(4).map(|point| frame.place(point)) {
            write!(dots, "M{x:.1} {y:.1}h0").ok();
        }
        view! { <path class="cloud" style=place_style(place, places) d=dots /> }
    };
    let text = deck.map(|deck| {
        let radius = if chart.points.len() > 26 { 8.0 } else { 11.0 };
        let points = spread(chart.points.iter().map(|point| frame.place(point)).collect(), 1.9 * radius);
        let dots = points.iter().enumerate().map(|(card, &at)| view! { <Dot deck card at radius /> }).collect_view();
        let path = move || {
            deck.shown_order()
                .iter()
                .filter_map(|&card| points.get(card))
                .map(|(x, y)| format!("{x:.1},{y:.1}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        view! { <polyline class="route" points=path /> {dots} }
    });
    view! {
        <svg class="map" viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=format!("{cloud_name} on the first two principal components")>
            {(0..4).flat_map(|layer| (0..places).map(move |place| (layer, place))).map(layer).collect_view()}
            <text class="axis" x=WIDTH y=HEIGHT - 3.0>{format!("PC1, {} of the variance →", percent(chart.shares[0]))}</text>
            <text class="axis" transform="translate(10 0) rotate(-90)">{format!("PC2, {} →", percent(chart.shares[1]))}</text>
            {text}
        </svg>
        <p class="legend">
            {cloud_name} ": start"
            <span class="strip">{(0..places).map(|place| view! { <i style=place_style(place, places) /> }).collect_view()}</span>
            "end"
        </p>
    }
}
