//! Helpers that know nothing of texts.

pub mod cores;
pub mod math;
pub mod recent;
