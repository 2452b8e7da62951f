//! Fragments on the first two principal components.

use std::fmt::Write;

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, Chart, ModelInput, Point, Pooling, Space};
use unshuffle_text::Domain;

use super::{card_state::CardState, crossings::Dot, job_status::JobStatus, scale::place_style};
use crate::{
    services::job::Job,
    words::{percent, t},
};

pub const WIDTH: f64 = 440.0;
pub const HEIGHT: f64 = 300.0;
const MARGIN: f64 = 20.0;
/// The farthest training fragments are left outside, or they would squeeze the rest together.
const OUTLIER_SHARE: usize = 100;

/// How a chart is looked at.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub components: [usize; 2],
    pub zoom: f64,
    /// Where the unzoomed drawing's top left corner is.
    pub corner: (f64, f64),
    pub centroids: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            components: [0, 1],
            zoom: 1.0,
            corner: (0.0, 0.0),
            centroids: false,
        }
    }
}

impl Viewport {
    fn show(self, (x, y): (f64, f64)) -> (f64, f64) {
        (self.corner.0 + x * self.zoom, self.corner.1 + y * self.zoom)
    }
}

/// For each direction: its component, its lowest value and its range.
struct Frame([(usize, f64, f64); 2]);

impl Frame {
    fn around(chart: &Chart, components: [usize; 2]) -> Self {
        Self(components.map(|axis| {
            let mut cloud: Vec<f32> = chart
                .cloud
                .iter()
                .flatten()
                .map(|point| point[axis])
                .collect();
            cloud.sort_unstable_by(f32::total_cmp);
            let outliers = cloud.len() / OUTLIER_SHARE;
            let shown = cloud[outliers..cloud.len() - outliers]
                .iter()
                .copied()
                .chain(chart.points.iter().map(|point| point[axis]));
            let (low, high) = shown.fold((f32::MAX, f32::MIN), |(low, high), value| {
                (low.min(value), high.max(value))
            });
            (axis, f64::from(low), f64::from(high - low).max(1e-6))
        }))
    }

    fn place(&self, point: &Point) -> (f64, f64) {
        let [across, up] = self
            .0
            .map(|(axis, low, range)| (f64::from(point[axis]) - low) / range);
        (
            MARGIN + across * (WIDTH - 2.0 * MARGIN),
            HEIGHT - MARGIN - up * (HEIGHT - 2.0 * MARGIN),
        )
    }
}

/// Pushes points that would hide each other just far enough apart to read.
fn spread(mut points: Vec<(f64, f64)>, distance: f64) -> Vec<(f64, f64)> {
    for _ in 0..12 {
        for a in 0..points.len() {
            for b in 0..a {
                // The small turn parts points that coincide.
                let dx = points[a].0 - points[b].0 + 0.01 * (a as f64).cos();
                let dy = points[a].1 - points[b].1 + 0.01 * (a as f64).sin();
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

pub fn cloud_name(domain: Domain) -> &'static str {
    match domain {
        Domain::Mixture => t!(map.of_other_articles),
        Domain::People => t!(map.of_biographies),
        Domain::Films => t!(map.of_films),
        Domain::Settlements => t!(map.of_towns),
    }
}

/// The training fragments, and with a card state this text's too, joined in the visitor's order.
#[component]
pub fn Map(
    chart: Chart,
    domain: Domain,
    #[prop(optional)] card_state: Option<CardState>,
    #[prop(default = Signal::stored(Viewport::default()))] viewport: Signal<Viewport>,
    /// Training fragments to ring, each with its place.
    #[prop(optional)]
    marked: Vec<(usize, Point)>,
) -> impl IntoView {
    let places = chart.cloud.len();
    let name = cloud_name(domain);
    let drawing = move || {
        let viewport = viewport.get();
        let frame = Frame::around(&chart, viewport.components);
        let at = |point: &Point| viewport.show(frame.place(point));
        // Places take turns in thin layers, so that none is painted over the others.
        let layer = |(layer, place): (usize, usize)| {
            let mut dots = String::new();
            for (x, y) in chart.cloud[place].iter().skip(layer).step_by(4).map(at) {
                write!(dots, "M{x:.1} {y:.1}h0").ok();
            }
            view! { <path class="cloud" style=place_style(place, places) d=dots /> }
        };
        let ring = |(place, point): &(usize, Point)| {
            view! {
                <circle
                    class="near"
                    style=place_style(*place, places)
                    cx=at(point).0
                    cy=at(point).1
                    r="4.5"
                />
            }
        };
        let centroid = |(place, points): (usize, &Vec<Point>)| {
            let (x, y) = at(&std::array::from_fn(|axis| {
                points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32
            }));
            view! {
                <g
                    class="dot centroid"
                    style=place_style(place, places)
                    transform=format!("translate({x:.1} {y:.1})")
                >
                    <rect x="-7" y="-7" width="14" height="14" rx="2" />
                    <text font-size="10">{place + 1}</text>
                </g>
            }
        };
        let [across, up] = viewport
            .components
            .map(|axis| (axis + 1, percent(chart.shares[axis])));
        view! {
            {(0..4)
                .flat_map(|layer| (0..places).map(move |place| (layer, place)))
                .map(layer)
                .collect_view()}
            <text class="axis" x=WIDTH y=HEIGHT - 3.0>
                {t!(map.axis_across, component = across.0, share = across.1)}
            </text>
            <text class="axis" transform="translate(10 0) rotate(-90)">
                {t!(map.axis_up, component = up.0, share = up.1)}
            </text>
            {marked.iter().map(ring).collect_view()}
            {chart
                .cloud
                .iter()
                .enumerate()
                .filter(|_| viewport.centroids)
                .map(centroid)
                .collect_view()}
            {card_state
                .map(|card_state| {
                    route(
                        card_state,
                        chart.points.iter().map(|point| frame.place(point)).collect(),
                        viewport,
                    )
                })}
        }
    };
    view! {
        <svg
            class="map"
            viewBox=format!("0 0 {WIDTH} {HEIGHT}")
            role="img"
            aria-label=t!(map.description, name)
        >
            {drawing}
        </svg>
        <p class="legend">
            {name} {t!(map.start)}
            <span class="strip">
                {(0..places)
                    .map(|place| view! { <i style=place_style(place, places) /> })
                    .collect_view()}
            </span> {t!(map.end)}
        </p>
    }
}

fn route(card_state: CardState, points: Vec<(f64, f64)>, viewport: Viewport) -> AnyView {
    let radius = if points.len() > 26 { 8.0 } else { 11.0 };
    let points: Vec<_> = spread(points, 1.9 * radius / viewport.zoom)
        .into_iter()
        .map(|point| viewport.show(point))
        .collect();
    let dots = points
        .iter()
        .enumerate()
        .map(|(card, &at)| view! { <Dot card_state card at radius /> })
        .collect_view();
    let path = move || {
        card_state
            .shown_order()
            .iter()
            .filter_map(|&card| points.get(card))
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    view! {
        <polyline class="route" points=path />
        {dots}
    }
    .into_any()
}

/// A guessed domain is often wrong, so a text whose domain nobody has stated goes on the map of all articles.
pub fn plain_survey(text: ModelInput) -> Call {
    let text = ModelInput {
        domain: text.domain.or(Some(Domain::Mixture)),
        ..text
    };
    Call::Survey {
        input: text,
        space: Space::Words(Pooling::Means),
    }
}

/// From a job that asks for the [`plain_survey`].
#[component]
pub fn MapPanel(job: Job, card_state: CardState) -> impl IntoView {
    let survey = Memo::new(move |_| job.answer(Answer::try_as_survey));
    let title = t!(names.map_of_meaning);
    view! {
        <figure class="panel plain-map" aria-label=title>
            <figcaption>
                <b>{title}</b>
                <small>{t!(map.caption)}</small>
            </figcaption>
            {move || match survey.get() {
                Some(survey) => {
                    view! { <Map chart=survey.chart domain=survey.domain card_state /> }.into_any()
                }
                None => {
                    view! {
                        <div class="map pending">
                            <JobStatus job name=title />
                        </div>
                    }
                        .into_any()
                }
            }}
            <details>
                <summary>{t!(map.how_drawn)}</summary>
                <p class="quiet">{t!(map.method)}</p>
            </details>
        </figure>
    }
}
