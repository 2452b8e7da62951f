//! From text as people paste it to fragments: clean, find paragraphs, find sentences, cut.

mod clean;
mod document;
mod labels;
mod layout;
pub(crate) mod lexicon;
mod offers;
mod sentences;
mod sheet;
pub mod source;
mod tokens;

pub use clean::plain;
pub use document::{Cut, Document};
pub use labels::unlabelled;
pub use offers::offered_orders;
pub use sentences::ends_like_a_sentence;
pub use sheet::{Card, Sheet, letter};
pub use tokens::{tokens, words};
