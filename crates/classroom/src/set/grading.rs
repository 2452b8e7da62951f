//! The ways to mark an order.

use serde::{Deserialize, Serialize};

/// What earns a point.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Grading {
    /// A point for each card in its exact place.
    Place,
    /// A point for each card that the right card follows.
    #[default]
    Neighbours,
    /// A point for each card in the longest stretch of the key that stands in order.
    LongestRun,
    AllOrNothing,
}

/// The points for one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub points: usize,
    pub of: usize,
}

impl Mark {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.points as f32 / self.of as f32
    }
}

impl Grading {
    /// Takes, for each place in an order, where the card that stands there belongs.
    pub fn mark(self, places: &[usize]) -> Mark {
        let count = places.len();
        let (points, of) = match self {
            Self::Place => {
                let in_place = (0..count).filter(|&place| places[place] == place);
                (in_place.count(), count)
            }
            Self::Neighbours => {
                let joined = places.array_windows().filter(|[from, to]| from + 1 == *to);
                (joined.count(), count - 1)
            }
            Self::LongestRun => {
                let runs = unshuffle_engine::inverse(places)
                    .chunk_by(|a, b| a < b)
                    .map(<[_]>::len)
                    .max();
                // One card alone is no run.
                (runs.filter(|&length| length > 1).unwrap_or(0), count)
            }
            Self::AllOrNothing => (usize::from(places.is_sorted()), 1),
        };
        Mark { points, of }
    }
}
