//! A line chart of shares, with intervals.

use leptos::prelude::*;
use unshuffle_engine::Estimate;

use crate::words::{decimal, t};

const LEFT: f64 = 34.0;
const RIGHT: f64 = 384.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 190.0;

/// Points are placed from 0 at the left to 1 at the right.
pub struct Series {
    pub name: &'static str,
    pub points: Vec<(f64, Estimate)>,
    /// A dashed line to compare with, usually chance.
    pub baseline: Vec<(f64, f64)>,
    pub paper: Option<(f64, f64)>,
}

/// The horizontal axis, with ticks from 0 at the left to 1 at the right.
pub struct Axis {
    pub name: &'static str,
    pub ticks: Vec<(f64, String)>,
}

fn x(along: f64) -> f64 {
    LEFT + 8.0 + along * (RIGHT - LEFT - 16.0)
}

fn y(share: f64) -> f64 {
    BOTTOM - share * (BOTTOM - TOP)
}

fn through(points: impl Iterator<Item = (f64, f64)>) -> String {
    points
        .map(|(along, share)| format!("{:.1},{:.1}", x(along), y(share)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn draw((index, series): (usize, &Series)) -> impl IntoView + use<> {
    let point = |&(along, Estimate { mean, low, high }): &(f64, Estimate)| {
        view! {
            <line x1=x(along) x2=x(along) y1=y(low) y2=y(high) />
            <circle cx=x(along) cy=y(mean) r="3" />
        }
    };
    let means = series
        .points
        .iter()
        .map(|(along, estimate)| (*along, estimate.mean));
    view! {
        <g class=format!("series series-{index}")>
            <polyline class="baseline" points=through(series.baseline.iter().copied()) />
            <polyline points=through(means) />
            {series.points.iter().map(point).collect_view()}
            {series
                .paper
                .map(|(along, share)| {
                    view! {
                        <path
                            class="paper"
                            d=format!("M{:.1} {:.1}m0-6 6 6-6 6-6-6z", x(along), y(share))
                        />
                    }
                })}
        </g>
    }
}

/// Draws the series with a legend, and describes them for screen readers.
pub fn chart(axis: Axis, series: &[Series], baseline_name: &'static str) -> AnyView {
    let spoken = |series: &Series| {
        let means: Vec<_> = series
            .points
            .iter()
            .map(|(_, estimate)| decimal(estimate.mean, 2))
            .collect();
        format!("{}: {}.", series.name, means.join(", "))
    };
    let ticks = axis
        .ticks
        .iter()
        .map(|(_, name)| name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    let description = format!(
        "{}: {ticks}. {}",
        axis.name,
        series.iter().map(spoken).collect::<Vec<_>>().join(" ")
    );
    let level = |fifth: u8| {
        let share = f64::from(fifth) / 5.0;
        view! {
            <line class="grid" x1=LEFT x2=RIGHT y1=y(share) y2=y(share) />
            <text class="level" x=LEFT - 6.0 y=y(share) + 4.0>
                {decimal(share, 1)}
            </text>
        }
    };
    view! {
        <svg class="lines" viewBox="0 0 392 228" role="img" aria-label=description>
            {(0..=5).map(level).collect_view()}
            {axis
                .ticks
                .into_iter()
                .map(|(along, name)| {
                    view! {
                        <text x=x(along) y=BOTTOM + 16.0>
                            {name}
                        </text>
                    }
                })
                .collect_view()}
            <text x=x(0.5) y=BOTTOM + 34.0>
                {axis.name}
            </text>
            {series.iter().enumerate().map(draw).collect_view()}
        </svg>
        <p class="legend">
            {series
                .iter()
                .enumerate()
                .map(|(index, series)| {
                    view! { <span class=format!("key series-{index}")>{series.name}</span> }
                })
                .collect_view()} <span>"┄ " {baseline_name}</span>
            {series
                .iter()
                .any(|series| series.paper.is_some())
                .then(|| view! { <span>{t!(results.paper_legend)}</span> })}
        </p>
    }
    .into_any()
}
