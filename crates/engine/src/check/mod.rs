//! A draft, which is a whole text in its author's order: what is worth a second look, and what should surely be moved.
//!
//! ```text
//! Outline -> stretches -> each sentence embedded -> notes on digressions and repeats
//!                      -> each join read -> notes on references and loose joins
//!                                        -> suspects -> their better places read -> findings
//! ```

mod calibration;
mod clues;
mod inspection;
mod joins;
mod judge;
mod lone;
mod misplaced;
mod notes;
mod paragraphs;
mod reasons;
mod report;
mod review;
mod seams;
mod stretch;
mod topics;

pub use calibration::{Calibration, Threshold};
pub use clues::Clues;
pub use inspection::Inspection;
pub use judge::{Candidate, Case, Judge, WeighingClues};
pub use lone::{LoneClues, LoneJudge};
pub use misplaced::MisplacedClues;
pub use notes::{
    DanglingClues, Detector, Detectors, DigressionClues, Meanings, Note, NoteKind, RepeatClues,
    Sighting, SwapClues,
};
pub use paragraphs::ParagraphClues;
pub use reasons::Reason;
pub use report::{Finding, Report, Slip};
pub use review::Review;
pub use stretch::{check_size, parse_draft, stretches};
