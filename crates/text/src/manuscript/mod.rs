//! Makes moves in a text as its writer typed it. Models see cleaned sentences, and the writer gets back the original.
//!
//! **A move changes nothing but order.** Afterwards the manuscript has the same text, pictures, notes, comments,
//! fields and markup, every range still opens before it closes, and its prose reads as the revised outline.
//! [`make_moves`] checks that on the result of each move, and refuses the first that fails.

mod alignment;
mod emphasis;
mod lists;
mod markup;
mod moving;
pub(crate) mod revision;
mod spans;
mod typed;

use std::ops::Range;

pub use crate::error::Obstacle;
pub use markup::{front_matter, without_block_id};
pub use spans::{Side, Spans};
pub use typed::{Plain, Syntax, revise, revise_as};

use crate::{Error, Outline, Result, Revision};

/// A text or a file in which moves can be made.
pub trait Manuscript: Sized {
    /// A copy with one move made. The outline is that of `self`.
    fn moved(&self, outline: &Outline, revision: Revision) -> Result<Self, Obstacle>;

    /// Fails unless this has all that the earlier one had, whole. It judges what would be saved, and knows nothing of
    /// how that was made.
    fn check_against(&self, earlier: &Self) -> Result<(), Obstacle>;

    /// What reading it gives.
    fn prose(&self) -> Result<String>;
}

/// Makes the moves one by one, or names the first that would change more than the order.
pub fn make_moves<M: Manuscript>(
    mut manuscript: M,
    outline: &Outline,
    revisions: &[Revision],
) -> Result<M> {
    let mut outline = outline.clone();
    // An outline that was stored may be from another reader, and then the two cannot be compared.
    let is_comparable = !revisions.is_empty() && reads_as(&manuscript, &outline);
    for &revision in revisions {
        if !outline.allows(revision) {
            return Err(Error::MoveOutOfBounds);
        }
        if outline.is_unmoved_by(revision) {
            outline.revise(revision);
            continue;
        }
        let words = first_words(&outline.text_of(revision.piece()));
        let refusal = |cause| Error::CannotMove {
            words: words.clone(),
            cause,
        };
        let moved = manuscript.moved(&outline, revision).map_err(refusal)?;
        moved.check_against(&manuscript).map_err(refusal)?;
        outline.revise(revision);
        if is_comparable && !reads_as(&moved, &outline) {
            return Err(refusal(Obstacle::Reading));
        }
        manuscript = moved;
    }
    Ok(manuscript)
}

/// By letters and stops. Where a sentence or a wrapped paragraph ends is a guess, which its neighbours may change.
fn reads_as(manuscript: &impl Manuscript, outline: &Outline) -> bool {
    fn letters(outline: &Outline) -> impl Iterator<Item = char> {
        let sentences = outline.blocks.iter().flat_map(|block| &block.sentences);
        sentences
            .flat_map(|sentence| sentence.chars())
            .filter(|&c| c.is_alphanumeric() || ".!?".contains(c))
    }
    manuscript
        .prose()
        .and_then(|prose| Outline::parse(&prose, Some(outline.language)))
        .is_ok_and(|read| letters(&read).eq(letters(outline)))
}

fn first_words(text: &str) -> String {
    const WORDS_QUOTED: usize = 6;
    let words: Vec<_> = text.split(' ').take(WORDS_QUOTED).collect();
    words.join(" ")
}

/// Some bytes, and what takes their place.
pub type Edit = (Range<usize>, String);

/// The text with the edits made. They must not overlap.
pub fn splice(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut spliced = String::with_capacity(text.len());
    let mut kept_from = 0;
    for (range, replacement) in edits {
        spliced.extend([&text[kept_from..range.start.max(kept_from)], &replacement]);
        kept_from = range.end.max(kept_from);
    }
    spliced + &text[kept_from..]
}
