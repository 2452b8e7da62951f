//! What the product refuses at once, so that nothing below these limits can hang.

use crate::{Error, Result};

pub const MAX_TEXT_BYTES: usize = 1 << 20;
pub const MAX_FILE_BYTES: usize = 20 << 20;
pub const MIN_CARDS: usize = 2;
pub const MAX_CARDS: usize = 200;
pub const MAX_DRAFT_SENTENCES: usize = 10_000;

/// A megabyte of wrapped prose has fewer. Many more cost a text box seconds, and hundreds of megabytes.
pub const MAX_LINES: usize = 40_000;

/// Checks that a text has few enough lines to be shown and edited.
pub fn check_lines(text: &str) -> Result<()> {
    match text.lines().count() {
        ..=MAX_LINES => Ok(()),
        count => Err(Error::TooManyLines(count)),
    }
}

/// Checks that the fragments make a text that can be ordered.
pub fn check_cards(fragments: &[impl AsRef<str>]) -> Result<()> {
    let texts = || fragments.iter().map(AsRef::as_ref);
    match fragments.len() {
        count @ ..MIN_CARDS => Err(Error::TooFewCards(count)),
        count if count > MAX_CARDS => Err(Error::TooManyCards(count)),
        _ if texts().map(str::len).sum::<usize>() > MAX_TEXT_BYTES => Err(Error::TextTooLong),
        _ => texts()
            .position(|text| text.trim().is_empty())
            .map_or(Ok(()), |index| Err(Error::EmptyFragment(index + 1))),
    }
}
