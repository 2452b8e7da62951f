//! All that can be wrong with a text, worded for the person who has to put it right.

use crate::{
    FileFault,
    limits::{MAX_CARDS, MAX_DRAFT_SENTENCES, MAX_LINES, MIN_CARDS},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a text is refused.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum Error {
    #[error("The text is empty. Give it at least two sentences.")]
    EmptyText,
    #[error("The text is over the limit of 1 MB. Take one section of it.")]
    TextTooLong,
    #[error("This is not text in UTF-8. Save it again with the encoding UTF-8, or paste it.")]
    NotText,
    #[error(transparent)]
    File(#[from] FileFault),
    #[error("This is not a document in JSON: {0}.")]
    BadRecord(String),
    #[error("Ordering takes at least {MIN_CARDS} fragments, and this makes {0}. Add more text.")]
    TooFewCards(usize),
    #[error(
        "This makes {0} fragments, and the limit is {MAX_CARDS}. Take one section of the text."
    )]
    TooManyCards(usize),
    #[error(
        "{parts} equal parts take at least {parts} sentences, and the text has {sentences}. Ask for fewer parts."
    )]
    TooFewSentences { parts: usize, sentences: usize },
    #[error(
        "The text has {0} sentences, and the limit is {MAX_DRAFT_SENTENCES}. Take one section of it."
    )]
    TooManySentences(usize),
    #[error("The text has {0} lines, and the limit is {MAX_LINES}. Take one section of it.")]
    TooManyLines(usize),
    #[error(
        "The paragraph “{opening} …” has {sentences} sentences, and the limit is {MAX_CARDS}. Split it."
    )]
    LongParagraph { opening: String, sentences: usize },
    #[error("Fragment {0} is empty.")]
    EmptyFragment(usize),
    #[error(
        "This seems to be neither English nor German, the languages that the models know. \
        To have it read as one of them anyway, give the language: en or de."
    )]
    ForeignText,
    #[error("There are no models for the language “{0}”. Use en or de.")]
    UnknownLanguage(String),
    #[error("“{words} …” cannot be moved there: {cause}. Make this move by hand.")]
    CannotMove {
        /// The first words of the sentence or paragraph.
        words: String,
        cause: Obstacle,
    },
    #[error("A move leads out of the text.")]
    MoveOutOfBounds,
}

/// Why a move would change more than the order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
pub enum Obstacle {
    #[error("it or its new place is in a text box, in an embedded document, or not in this file")]
    OutOfReach,
    #[error("that would break up a table, a list or the layout of the page")]
    Layout,
    #[error("that would cut a link, a field, a comment or other markup")]
    Markup,
    #[error("some of the text would then read as something else, such as a caption or a list")]
    Reading,
}
