//! Exam questions as people paste them.
//!
//! ```text
//! a paste -> respelling: lines in one style -> lines: what each is -> division: a run of lines a question
//!         -> fragments or insertion: its cards and offers -> keys: its answer -> a Paper
//! ```

mod division;
pub mod fragments;
mod insertion;
mod keys;
pub mod labels;
mod lines;
pub mod list;
pub mod offers;
pub mod paper;
mod respelling;
pub mod sheet;
