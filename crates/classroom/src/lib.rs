//! What people play, share and hand out: samples, puzzles, sets, their links and their exports.
//!
//! Everything here that is stored has a released format, which `docs/formats.md` describes.

pub mod bank;
pub mod class;
mod error;
pub mod fairness;
pub mod hand_in;
pub mod inquiry;
pub mod lesson;
pub mod link;
pub mod marking;
pub mod plan;
pub mod practice;
pub mod progress;
pub mod puzzle;
pub mod samples;

pub use error::{Error, Result};
