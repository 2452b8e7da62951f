//! What people play, share and hand out: samples, puzzles, sets, their links and their exports.
//!
//! Everything here that is stored has a released format, which `docs/formats.md` describes.

pub mod bank;
mod error;
pub mod inquiry;
pub mod lesson;
pub mod link;
pub mod marking;
pub mod practice;
pub mod puzzle;
pub mod samples;

pub use error::{Error, Result};
