//! Parts that know nothing of the page that they are on.

pub mod cards;
pub mod choice;
pub mod crossings;
pub mod dialog;
mod drag;
pub mod job_status;
pub mod map;
pub mod scale;

pub fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}
