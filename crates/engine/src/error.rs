//! Everything that can go wrong, worded for the person who has to put it right.

use crate::search::WIDEST_BEAM;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has no answer.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(#[from] unshuffle_text::Error),
    #[error("The model file {0} is missing.")]
    MissingFile(String),
    #[error("The model file {file} is damaged: {reason}.")]
    DamagedFile { file: String, reason: String },
    #[error("The network failed: {0}.")]
    Inference(String),
    #[error("{0} does not judge pairs of sentences. Use deep, reader, lstm or svm.")]
    NotAPairModel(crate::ModelId),
    #[error("{0} does not check texts. Use deep or reader.")]
    CannotCheck(crate::ModelId),
    #[error("A size goes with sentences or parts, and not with paragraphs.")]
    SizeOfParagraphs,
    #[error("A beam is at most {WIDEST_BEAM} wide.")]
    BeamTooWide,
    #[error("These arguments do not fit: {0}.")]
    BadCall(String),
    #[error("{folder} is not a models folder: its manifest cannot be read ({reason}).")]
    NotAModelsFolder { folder: String, reason: String },
}

/// Why some bytes are not the model that they should be. The library adds the file's name.
#[derive(Debug)]
pub struct Damage(pub(crate) String);

impl Damage {
    pub(crate) fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }

    pub(crate) fn unless(sound: bool, reason: &str) -> Result<(), Self> {
        if sound {
            Ok(())
        } else {
            Err(Self::new(reason))
        }
    }

    /// The error that names the file.
    pub fn in_file(self, file: &str) -> Error {
        Error::DamagedFile {
            file: file.to_owned(),
            reason: self.0,
        }
    }
}
