//! A whole text in its author's order: what, if anything, should be moved.
//!
//! ```text
//! Outline -> stretches -> each join read -> suspects -> their better places read -> findings
//! ```

mod calibration;
mod essay;
mod inspection;
mod joins;
mod judge;
mod misplaced;
mod paragraphs;
mod reasons;
mod report;
mod seams;
mod strays;
mod topics;

pub use calibration::{Calibration, Offer};
pub use essay::{check_size, stretches};
pub use inspection::Inspection;
pub use judge::{Candidate, Case, Judge, score};
pub use misplaced::CloseReading;
pub use reasons::Reason;
pub use report::{Finding, Report, Slip};
