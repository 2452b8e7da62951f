use ndarray::Array2;

use super::{Model, Progress};
use crate::{Result, Scores, support::math::log_softmax_rows};

/// Chance. It is seeded by the text, so that it answers the same each time and on every device.
pub struct Random;

impl Model for Random {
    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let bytes = fragments.iter().flat_map(|fragment| fragment.bytes());
        let mut rng = fastrand::Rng::with_seed(bytes.fold(0, |seed: u64, byte| {
            seed.wrapping_mul(31).wrapping_add(byte.into())
        }));
        Ok(Scores::from_positions(log_softmax_rows(
            Array2::from_shape_simple_fn((fragments.len(), fragments.len()), || rng.f32()),
        )))
    }
}
