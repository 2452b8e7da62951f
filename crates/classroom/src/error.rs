//! What can go wrong with puzzles, sets and links.

use unshuffle_text::FileFault;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a puzzle, a set or a link is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(#[from] unshuffle_text::Error),
    #[error(
        "All the cards read the same, so every order is right. Use a text with different sentences."
    )]
    IdenticalCards,
    #[error("Every order counts as right, so there is nothing to solve. Accept fewer orders.")]
    EveryOrderAccepted,
    #[error(
        "Text {0} has two cards that read the same, which Moodle refuses. Merge or edit one of them."
    )]
    RepeatedCards(usize),
    #[error("None of these questions can be marked.")]
    NoUsableQuestion,
    #[error("A set holds up to {most} texts, and these would make {0}.", most = crate::set::MOST_EXERCISES)]
    TooManyTexts(usize),
    #[error("This panel shows up to {most} cards, and the text has {0}. Use larger fragments.", most = crate::inquiry::MOST_CARDS)]
    TooManyToExplain(usize),
    #[error(
        "This link is incomplete or damaged. Chat apps sometimes cut long links: ask for it again."
    )]
    DamagedLink,
    #[error("This link was made by a newer Unshuffle. Reload the page to update.")]
    NewerLink,
}

impl From<FileFault> for Error {
    fn from(fault: FileFault) -> Self {
        Self::Text(fault.into())
    }
}
