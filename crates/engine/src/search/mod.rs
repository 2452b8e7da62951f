//! From scores to the best order.
//!
//! For all three tables, the gain of placing a fragment next depends only on the set already
//! placed and on the last of them. Beam search and exact search walk that same lattice.

mod beam;
mod constraints;
mod lattice;
pub(crate) mod moves;
mod posterior;
mod ranking;
mod referee;
mod scores;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

pub use constraints::{Conflict, Constraints};
pub use moves::Move;
pub use posterior::Posterior;
pub use ranking::Ranking;
pub use referee::{Join, KnownJoins, MOST_TRIES, Referee, joins};
pub use scores::{Scores, Transitions};
pub use solution::Solution;
pub use trace::{Fate, Node, Trace};

/// The lattice has n · 2ⁿ nodes: at 12, a millisecond's work.
pub const LONGEST_EXACT: usize = 12;
/// Douglass and Tran's.
pub const PAPER_BEAM_WIDTH: NonZeroUsize = NonZeroUsize::new(5).unwrap();
pub const WIDEST_BEAM: usize = 1000;
const FALLBACK_BEAM_WIDTH: usize = 128;

/// How to look for the order with the highest score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Search {
    /// Exact for position models and for short texts; otherwise a wide beam, then local moves.
    #[default]
    Best,
    Beam(NonZeroUsize),
}

impl Search {
    /// The fragments' indices, first fragment first.
    pub fn run(self, scores: &Scores) -> Vec<usize> {
        match self {
            Self::Beam(width) => beam::search(scores, width.get().min(WIDEST_BEAM)),
            Self::Best => assignment(scores).unwrap_or_else(|| match scores.count {
                ..=LONGEST_EXACT => lattice::Lattice::new(scores).best_orders(1).swap_remove(0),
                _ => moves::improve(scores, beam::search(scores, FALLBACK_BEAM_WIDTH)),
            }),
        }
    }
}

/// With positions alone, ordering is an assignment problem, which is exact at any size.
fn assignment(scores: &Scores) -> Option<Vec<usize>> {
    let Scores {
        position: Some(position),
        transition: None,
        precedence: None,
        ..
    } = scores
    else {
        return None;
    };
    let by_place = position.t().iter().copied().map(f64::from).collect();
    lsap::solve(scores.count, scores.count, &by_place, true)
        .ok()
        .map(|(_, fragments)| fragments)
}
