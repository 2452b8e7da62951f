//! From text as people paste it to fragments: clean, find paragraphs, find sentences, cut.

mod clean;
mod document;
mod layout;
pub(crate) mod lexicon;
mod sentences;
mod tokens;

pub use clean::plain;
pub use document::{Cut, Document};
pub use tokens::{tokens, words};
