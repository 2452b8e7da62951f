//! All that Unshuffle does with a text without a model.
//!
//! | To | Start at |
//! |---|---|
//! | Cut a text into fragments | [`Document`] |
//! | Keep its headings, and move its sentences | [`Outline`] and [`manuscript`] |
//! | Read pasted fragments or exam questions | [`Paper`] |
//! | See what a draft is about | [`overview`] |
//! | Find the words that tie fragments together | [`cues`] |
//!
//! What depends on the language is data in that [`Language`]'s profile.

pub mod changes;
pub mod cues;
mod cutting;
mod error;
mod exams;
mod files;
mod language;
pub mod limits;
pub mod manuscript;
pub mod overview;

pub use cutting::{
    clean::{normalised, plain},
    document::{Cut, Document},
    layout::{BlockKind, unwrapped},
    notation,
    outline::{Block, Outline},
    sentences::ends_like_a_sentence,
    tokens::{tokens, words},
};
pub use error::{Error, Result};
pub use exams::{
    fragments::{Fragments, LeftOut, Role},
    labels::{opens_with_label, unlabelled},
    offers::Offer,
    paper::{Asks, Entry, Fault, Key, Paper, Question},
    sheet::{Card, Sheet, letter},
};
pub use files::{
    article::{Article, LICENCE, LICENCE_ADDRESS},
    extracted::{Extracted, Omission, Pages},
    fault::FileFault,
    format::Format,
    written::{TextEncoding, Written},
};
pub use language::{Domain, Language, lexicon::Lexicon};
pub use manuscript::revision::{Piece, Place, Revision};
