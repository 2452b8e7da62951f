//! The training fragments as a cloud, and a text's cards among them.

use std::fmt::Write;

use leptos::prelude::*;
use unshuffle_engine::{Chart, Point};
use unshuffle_text::Domain;
use web_sys::{Element, PointerEvent};

use super::frame::{Frame, HEIGHT, Spot, Viewport, WIDTH, distance, spread};
use crate::{
    components::{card_state::CardState, crossings::Dot, scale::place_style},
    words::{percent, t},
};

/// How near to a dot a pointer must come.
const REACH: f64 = 14.0;

/// What is under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Card(usize),
    Part { article: usize, place: usize },
}

#[component]
pub fn Map(
    chart: Chart,
    domain: Domain,
    /// For each component, the words at its two ends.
    #[prop(optional)]
    ends: Vec<[String; 2]>,
    #[prop(optional)] card_state: Option<CardState>,
    #[prop(default = Signal::stored(Viewport::default()))] viewport: Signal<Viewport>,
    /// Training fragments that the markers keep clear of, each with its place.
    #[prop(optional, into)]
    neighbours: Signal<Vec<(usize, Point)>>,
    /// Training fragments to ring for the moment.
    #[prop(optional, into)]
    found: Signal<Vec<(usize, Point)>>,
    /// Hears what is pointed at, and whether it is pressed.
    #[prop(optional)]
    on_point: Option<Callback<(Target, bool)>>,
) -> impl IntoView {
    let places = chart.cloud.len();
    let radius = if chart.points.len() > 26 { 8.0 } else { 11.0 };
    let cards = chart.points.len();
    let chart = StoredValue::new(chart);
    let frame = Memo::new(move |_| Frame::around(&chart.read_value(), viewport.get()));
    // The cards and then the centroids: where each belongs, and where it is drawn.
    let markers = Memo::new(move |_| {
        let (chart, frame) = (chart.read_value(), frame.get());
        let centroids = chart
            .cloud
            .iter()
            .filter(|_| frame.viewport.centroids)
            .map(|points| centroid(points));
        let own: Vec<_> = chart
            .points
            .iter()
            .copied()
            .chain(centroids)
            .map(|point| frame.place(&point))
            .collect();
        let fixed: Vec<_> = neighbours
            .read()
            .iter()
            .map(|(_, point)| frame.place(point))
            .collect();
        own.clone()
            .into_iter()
            .zip(spread(own, &fixed, radius))
            .collect::<Vec<(Spot, Spot)>>()
    });
    let point = move |event: PointerEvent, is_pressed: bool| {
        let drawn: Vec<_> = markers.read_untracked()[..cards]
            .iter()
            .map(|&(_, drawn)| drawn)
            .collect();
        let target = target_at(
            spot_of(&event)?,
            &drawn,
            &chart.read_value(),
            &frame.read_untracked(),
        )?;
        on_point.map(|on_point| on_point.run((target, is_pressed)))
    };
    let rings = move |rings: Signal<Vec<(usize, Point)>>, class: &'static str| {
        let ring = move |(place, point): (usize, Point)| {
            let (x, y) = frame.read().place(&point);
            view! { <circle class=class style=place_style(place, places) cx=x cy=y r="4.5" /> }
        };
        (move || rings.get().into_iter().map(ring).collect_view()).into_any()
    };
    let name = cloud_name(domain);
    view! {
        <svg
            class="map"
            viewBox=format!("0 0 {WIDTH} {HEIGHT}")
            role="img"
            aria-label=t!(map.description, name)
            on:pointermove=move |event| _ = point(event, false)
            on:pointerdown=move |event| _ = point(event, true)
        >
            {move || cloud(&chart.read_value(), &frame.read())}
            {move || axes(&chart.read_value(), &ends, frame.read().viewport.components)}
            {move || marked(card_state, &markers.read(), cards, radius)}
            {rings(neighbours, "near")}
            {rings(found, "near found")}
        </svg>
        <p class="legend">
            {name} {t!(map.start)}
            <span class="strip">
                {(0..places).map(|place| view! { <i style=place_style(place, places) /> }).collect_view()}
            </span> {t!(map.end)}
        </p>
    }
}

fn cloud_name(domain: Domain) -> &'static str {
    match domain {
        Domain::Mixture => t!(map.of_other_articles),
        Domain::People => t!(map.of_biographies),
        Domain::Films => t!(map.of_films),
        Domain::Settlements => t!(map.of_towns),
    }
}

fn centroid(points: &[Point]) -> Point {
    std::array::from_fn(|axis| {
        points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32
    })
}

fn spot_of(event: &PointerEvent) -> Option<Spot> {
    let svg = event_target::<Element>(event)
        .closest("svg")
        .ok()??
        .get_bounding_client_rect();
    let scale = WIDTH / svg.width();
    Some((
        (f64::from(event.client_x()) - svg.left()) * scale,
        (f64::from(event.client_y()) - svg.top()) * scale,
    ))
}

/// A card's marker lies on top, so it comes before any dot.
fn target_at(spot: Spot, markers: &[Spot], chart: &Chart, frame: &Frame) -> Option<Target> {
    let nearest = |targets: Vec<(Target, Spot)>| {
        let near = targets
            .into_iter()
            .map(|(target, own)| (target, distance(spot, own)));
        near.filter(|&(_, distance)| distance < REACH)
            .min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let parts = chart.cloud.iter().enumerate().flat_map(|(place, points)| {
        points
            .iter()
            .enumerate()
            .map(move |(article, point)| (Target::Part { article, place }, frame.place(point)))
    });
    let cards = (0..).map(Target::Card).zip(markers.iter().copied());
    nearest(cards.collect())
        .or_else(|| nearest(parts.collect()))
        .map(|(target, _)| target)
}

/// Places take turns in thin layers, so that none is painted over the others.
fn cloud(chart: &Chart, frame: &Frame) -> AnyView {
    const LAYERS: usize = 4;
    let places = chart.cloud.len();
    let layer = |(layer, place): (usize, usize)| {
        let mut dots = String::new();
        for (x, y) in chart.cloud[place]
            .iter()
            .skip(layer)
            .step_by(LAYERS)
            .map(|point| frame.place(point))
        {
            write!(dots, "M{x:.1} {y:.1}h0").ok();
        }
        view! { <path class="cloud" style=place_style(place, places) d=dots /> }
    };
    let layers = (0..LAYERS).flat_map(|layer| (0..places).map(move |place| (layer, place)));
    layers.map(layer).collect_view().into_any()
}

/// The words at the two ends of each axis, or where there are none, its share of the variance.
fn axes(chart: &Chart, ends: &[[String; 2]], components: [usize; 2]) -> AnyView {
    let axis = |direction: usize| {
        let component = components[direction];
        let (transform, length) = [
            (format!("translate(0 {})", HEIGHT - 4.0), WIDTH),
            (format!("translate(11 {HEIGHT}) rotate(-90)"), HEIGHT),
        ][direction]
            .clone();
        let [low, high] = match ends.get(component) {
            Some([low, high]) => [
                format!("← {}", fitted(low, length)),
                format!("{} →", fitted(high, length)),
            ],
            None => [
                String::new(),
                t!(
                    map.axis,
                    component = component + 1,
                    share = percent(chart.shares[component])
                ),
            ],
        };
        view! {
            <g class="axis" transform=transform>
                <text x="16">{low}</text>
                <text x=length - 2.0 text-anchor="end">{high}</text>
            </g>
        }
    };
    [0, 1].map(axis).into_any()
}

/// As many of the words as fit half an axis, and at least one.
fn fitted(mut words: &str, length: f64) -> &str {
    const LETTER_WIDTH: f64 = 6.5;
    while let Some((fewer, _)) = words.rsplit_once(", ")
        && words.chars().count() as f64 * LETTER_WIDTH > length / 2.0
    {
        words = fewer;
    }
    words
}

/// The cards, joined in the visitor's order, and the centroids. A marker that has made way has a line to its spot.
fn marked(
    card_state: Option<CardState>,
    markers: &[(Spot, Spot)],
    cards: usize,
    radius: f64,
) -> AnyView {
    let leaders: String = markers
        .iter()
        .map(|((x, y), (to_x, to_y))| format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}"))
        .collect();
    let drawn: Vec<_> = markers.iter().map(|&(_, drawn)| drawn).collect();
    let places = drawn.len() - cards;
    let centroid = |(place, (x, y)): (usize, &Spot)| {
        view! {
            <g class="dot centroid" style=place_style(place, places) transform=format!("translate({x:.1} {y:.1})")>
                <rect x="-7" y="-7" width="14" height="14" rx="2" />
                <text font-size="10">{place + 1}</text>
            </g>
        }
    };
    let centroids = drawn[cards..]
        .iter()
        .enumerate()
        .map(centroid)
        .collect_view();
    let route = card_state.map(|card_state| {
        let dots = drawn[..cards]
            .iter()
            .enumerate()
            .map(|(card, &at)| view! { <Dot card_state card at radius /> })
            .collect_view();
        let path = move || {
            let stops = card_state
                .shown_order()
                .into_iter()
                .filter_map(|card| drawn.get(card));
            stops
                .map(|(x, y)| format!("{x:.1},{y:.1}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        view! {
            <polyline class="route" points=path />
            {dots}
        }
    });
    (
        view! { <path class="leader" d=leaders /> },
        route,
        centroids,
    )
        .into_any()
}
