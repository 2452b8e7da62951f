//! Why a file gives no text.

use serde::{Deserialize, Serialize};

/// What is wrong with a file, worded for the person who has to put it right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileFault {
    #[error("The file is over the limit of 20 MB. Take one section of it.")]
    TooLarge,
    #[error("The file is empty.")]
    Empty,
    #[error("The file is damaged, or not what its name says. Save it again, or paste its text.")]
    Damaged,
    #[error("The file is encrypted. Save a copy without the password, or paste its text.")]
    Encrypted,
    #[error("The file is small, but huge when unpacked. Paste one section of its text.")]
    HugeUnpacked,
    #[error("The file holds pictures and no text. Run it through text recognition (OCR) first.")]
    NoText,
    #[error(
        "The letters of this PDF cannot be read: its fonts do not name them, or they run right to left. Paste its text."
    )]
    Illegible,
    #[error("This format is not supported. Save it as .docx, PDF, HTML, Markdown or plain text.")]
    Unsupported,
    #[error(
        "This is LaTeX, which is not supported. Use the PDF that it makes, or its text without the commands."
    )]
    Latex,
}
