//! The prose of a file, and what of the file it lacks.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

/// What a reader took out of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extracted {
    /// Plain text, with `# ` before a heading and `• ` before an item.
    pub text: String,
    /// Every front end tells the user of these.
    pub omissions: BTreeSet<Omission>,
}

impl From<String> for Extracted {
    fn from(text: String) -> Self {
        Self {
            text,
            omissions: BTreeSet::new(),
        }
    }
}

/// A part of a file or an article that is missing from its text, or may be garbled in it.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error,
)]
pub enum Omission {
    #[error(
        "Part of the file is an embedded document or object, such as an old equation, and was not read."
    )]
    EmbeddedDocument,
    #[error(
        "Some symbols are in a font that does not name them. Each stands as \u{fffd} in the text."
    )]
    UnknownSymbols,
    #[error("A picture without a text layer was not read ({}). If it is a scan, run the file through text recognition (OCR).", .0.named())]
    ScannedPages(Pages),
    #[error("Text is missing where the file is damaged or its letters cannot be read ({}). Paste that part.", .0.named())]
    UnreadablePages(Pages),
    #[error("Text that was recognised from a scan may have wrong letters, and footnotes among its sentences ({}).", .0.named())]
    RecognisedPages(Pages),
    #[error("Formulas come out as loose symbols, or are missing ({}).", .0.named())]
    Formulas(Pages),
    #[error("Text that is turned on its side was not read ({}).", .0.named())]
    TurnedText(Pages),
    #[error("Columns or a table were read across, row by row, so their sentences may be mixed ({}).", .0.named())]
    Columns(Pages),
    #[error("Words that run right to left come out backwards ({}).", .0.named())]
    Backwards(Pages),
    #[error("Fractions, sums and matrices are written on one line, and may read wrongly.")]
    FlattenedFormulas,
    #[error("Wikipedia leaves out tables and some formulas. […] marks where a sentence lacks one.")]
    Gaps,
    #[error(
        "That title leads to the part “{0}” of a wider article. That part has no prose of its own, so this is the article's opening."
    )]
    WiderArticle(String),
}

/// At least one page, counted from 1. It is displayed in no language, as in `2, 5–7`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pages(Vec<usize>);

impl Pages {
    /// Takes the numbers in ascending order.
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Option<Self> {
        let numbers = Vec::from_iter(numbers);
        (!numbers.is_empty()).then_some(Self(numbers))
    }

    /// For choosing between "page" and "pages".
    pub fn count(&self) -> usize {
        self.0.len()
    }

    fn named(&self) -> String {
        let noun = if self.count() == 1 { "page" } else { "pages" };
        format!("{noun} {self}")
    }
}

impl fmt::Display for Pages {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for run in self.0.chunk_by(|page, next| page + 1 == *next) {
            write!(out, "{separator}{}", run[0])?;
            if let [_, .., last] = run {
                write!(out, "–{last}")?;
            }
            separator = ", ";
        }
        Ok(())
    }
}
