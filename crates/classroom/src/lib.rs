//! What people play, share and hand out: samples, puzzles, sets, their links and their exports.
//!
//! ```text
//! SavedSet on a Shelf -> DealtSet in a link -> a student's Progress -> HandIn in a code -> Class
//! ```
//!
//! Everything here that is stored has a released format, which `docs/formats.md` describes.

pub mod bank;
pub mod class;
pub mod correction;
pub mod daily;
mod dealer;
mod error;
pub mod fairness;
pub mod form;
pub mod hand_in;
pub mod inquiry;
pub mod items;
pub mod link;
pub mod marking;
pub mod playthrough;
pub mod practice;
pub mod progress;
pub mod puzzle;
pub mod records;
pub mod samples;
pub mod set;
pub mod shelf;

pub use error::{Error, Result};
