//! From text as people paste it to fragments: clean, find paragraphs, find sentences, cut.

pub mod asides;
pub mod clean;
pub mod dialogue;
pub mod document;
pub mod headings;
pub mod layout;
pub mod notation;
pub mod outline;
pub mod sentences;
pub mod tokens;
pub mod trailers;
