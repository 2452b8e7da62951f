//! From text as people paste it to fragments: clean, find paragraphs, find sentences, cut.

mod asides;
mod clean;
pub(crate) mod detection;
mod dialogue;
mod document;
mod extracted;
mod fault;
mod fragments;
mod labels;
mod layout;
pub(crate) mod lexicon;
mod list;
mod offers;
mod outline;
pub(crate) mod profile;
mod revision;
mod sentences;
mod sheet;
pub mod source;
mod tokens;
mod trailers;

pub(crate) use clean::normalised;
pub use clean::plain;
pub use document::{Cut, Document};
pub use extracted::{Extracted, Omission};
pub use fault::FileFault;
pub use fragments::{Fragments, LeftOut, Role};
pub use labels::{opens_with_label, unlabelled};
pub use layout::{Kind, unwrapped};
pub use offers::{Offer, Standing, offered_orders, rank_offers};
pub use outline::{Block, Outline};
pub use revision::{Piece, Place, Revision};
pub use sentences::ends_like_a_sentence;
pub use sheet::{Card, Sheet, letter};
pub use tokens::{tokens, words};
