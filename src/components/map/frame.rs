//! Where a chart's points go in the drawing.

use unshuffle_engine::{Chart, Point};

pub const WIDTH: f64 = 440.0;
pub const HEIGHT: f64 = 300.0;
/// It leaves room for the words at the axes' ends.
const MARGIN: f64 = 30.0;

/// In the drawing's own units.
pub type Spot = (f64, f64);

/// How a chart is looked at.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub components: [usize; 2],
    pub zoom: f64,
    /// Where the unzoomed drawing's top left corner is.
    pub corner: Spot,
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

/// A viewport on one chart.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub viewport: Viewport,
    /// For each direction: its lowest value and its range.
    spans: [(f64, f64); 2],
}

impl Frame {
    /// It holds the cards, and just enough of the cloud to see where they lie. Without cards, it holds the cloud.
    pub fn around(chart: &Chart, viewport: Viewport) -> Self {
        let tail = if chart.points.is_empty() { 0.01 } else { 0.25 };
        let span = |axis: usize| {
            let mut cloud: Vec<f32> = chart
                .cloud
                .iter()
                .flatten()
                .map(|point| point[axis])
                .collect();
            cloud.sort_unstable_by(f32::total_cmp);
            let outside = (cloud.len() as f32 * tail) as usize;
            let (mut low, mut high) = (cloud[outside], cloud[cloud.len() - 1 - outside]);
            let cards = chart.points.iter().map(|point| point[axis]);
            if let Some((least, most)) = cards.clone().reduce(f32::min).zip(cards.reduce(f32::max))
            {
                // Cards that lie close together and far from the cloud's middle would huddle in a corner.
                let reach = if viewport.centroids {
                    f32::INFINITY
                } else {
                    (most - least).max((high - low) / 2.0)
                };
                (low, high) = (
                    low.clamp(least - reach, least),
                    high.clamp(most, most + reach),
                );
            }
            (f64::from(low), f64::from(high - low).max(1e-6))
        };
        Self {
            viewport,
            spans: viewport.components.map(span),
        }
    }

    pub fn place(&self, point: &Point) -> Spot {
        let Viewport {
            components,
            zoom,
            corner,
            ..
        } = self.viewport;
        let [across, up] = [0, 1].map(|direction| {
            let (low, range) = self.spans[direction];
            (f64::from(point[components[direction]]) - low) / range
        });
        let x = MARGIN + across * (WIDTH - 2.0 * MARGIN);
        let y = HEIGHT - MARGIN - up * (HEIGHT - 2.0 * MARGIN);
        (corner.0 + x * zoom, corner.1 + y * zoom)
    }
}

pub fn distance(a: Spot, b: Spot) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

pub fn is_in_view((x, y): Spot) -> bool {
    (0.0..=WIDTH).contains(&x) && (0.0..=HEIGHT).contains(&y)
}

/// Pushes markers just far enough from each other, and from some fixed spots, to hide none of them.
pub fn spread(mut markers: Vec<Spot>, fixed: &[Spot], radius: f64) -> Vec<Spot> {
    const ROUNDS: usize = 16;
    for _ in 0..ROUNDS {
        for own in 0..markers.len() {
            let others = markers
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != own)
                .map(|(_, &spot)| (spot, 2.0 * radius));
            let (mut x, mut y) = markers[own];
            for (other, room) in others.chain(fixed.iter().map(|&spot| (spot, radius + 6.0))) {
                // The small turn parts spots that coincide.
                let dx = x - other.0 + 0.01 * (own as f64).cos();
                let dy = y - other.1 + 0.01 * (own as f64).sin();
                let push = (room / dx.hypot(dy) - 1.0).max(0.0) / 2.0;
                (x, y) = (x + push * dx, y + push * dy);
            }
            if is_in_view(markers[own]) {
                markers[own] = (
                    x.clamp(radius, WIDTH - radius),
                    y.clamp(radius, HEIGHT - radius),
                );
            }
        }
    }
    markers
}
