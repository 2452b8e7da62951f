//! What the engine says to a call.

use std::ops::Range;

use super::Answer;
use crate::models::deep::encoding::Encoding;

/// The engine never waits for anything. It answers, or says what it needs in order to get further.
///
/// The caller meets that need, wholly or in part, and makes the same call again. The engine keeps what is costly
/// (models, verdicts, the Reader's passes, finished stretches) and nothing about the call, so to cancel is simply not
/// to call again.
#[derive(Clone, Debug, PartialEq)]
pub enum Step<T = Answer> {
    Done(T),
    Pending(Pending<T>),
}

/// A call that is not finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Pending<T = Answer> {
    pub need: Need,
    /// The answer from what has been read by now, if that gives one.
    pub so_far: Option<T>,
    /// From 0 to 1: how far the call is, and how far it will be once the need is met.
    pub progress: Range<f32>,
}

/// What keeps a call from being finished.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// The model file with this name, for [`Engine::provide`](super::Engine::provide).
    File(String),
    /// The Deep Reader's verdicts, for [`Engine::learn`](super::Engine::learn).
    Pairs {
        /// Those that matter most come first.
        unread: Vec<Encoding>,
        /// How many others the call has asked for, whose verdicts are known.
        read: usize,
    },
    /// Only to be called again. Long work is done in slices, so that a caller on one thread can hear a cancel.
    Time {
        /// Pairs that the call will need later, which other threads may read meanwhile.
        ahead: Vec<Encoding>,
    },
}

/// The point that lies this share of the way through a range.
pub(super) fn part_way(range: &Range<f32>, share: f32) -> f32 {
    range.start + share * (range.end - range.start)
}
