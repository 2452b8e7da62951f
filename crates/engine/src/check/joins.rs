//! What the Deep Reader says of one sentence coming after another.

use super::clues::clues;
use crate::{models::deep::Verdict, support::math::log_add};

/// Two sentences of a stretch, by their numbers. There is none at the edge of a paragraph or of the stretch.
pub(super) type Join = Option<(usize, usize)>;

clues! {
    /// All are 0 where there is no join.
    pub struct JoinClues {
        exists: f32,
        /// The log-odds that the second sentence comes next.
        follows: f32,
        /// The log-odds that the two are neighbours, either way round.
        touches: f32,
    }
}

impl JoinClues {
    pub(super) fn of(verdict: Option<Verdict>) -> Self {
        verdict.map_or_else(Self::default, |verdict| Self {
            exists: 1.0,
            follows: strength(verdict),
            touches: log_add(verdict.next, verdict.just_before)
                - log_add(verdict.later, verdict.earlier),
        })
    }
}

/// The log-odds that the second sentence comes next, less those of a network that cannot tell.
pub(super) fn strength(
    Verdict {
        next,
        later,
        just_before,
        earlier,
    }: Verdict,
) -> f32 {
    next - log_add(later, log_add(just_before, earlier)) + 3.0_f32.ln()
}
