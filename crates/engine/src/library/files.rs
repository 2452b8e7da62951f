//! The names of the model files, and where they come from.

use std::fmt;

use unshuffle_text::{Domain, Language};

use crate::{ModelId, Result};

/// Where model files come from.
pub trait Files {
    fn read(&self, name: &str) -> Result<Vec<u8>>;

    /// Only a folder of one's own may lack some of the models.
    fn has(&self, _name: &str) -> bool {
        true
    }
}

/// Each file that training writes and the library reads. It displays as the file's name.
#[derive(Clone, Copy)]
pub enum ModelFile {
    Vectors(Language),
    /// One of Douglass and Tran's models.
    Fitted(ModelId, Language, Domain),
    Map(Language, Domain),
    DomainGuesser,
    Svm(Language),
    LstmVectors(Language),
    /// Runs count from 1.
    LstmRun(Language, usize),
    Reader(Language),
    ReaderPieces(Language),
    ReaderCalibration(Language),
    ReaderMap(Language, Domain),
    Deep,
    DeepPieces,
    DeepCalibration(Language),
    CheckCalibration(Language),
    NoteDetectors(Language),
    Paraphrase(Language),
    ReferenceHeads,
    ReferenceBars,
    CheckedCues(Language),
    /// Of the training fragments in one of a domain's files.
    Names(Named, Language, Domain),
    /// Into English.
    Glossary(Language),
}

/// The files that hold training fragments.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Named {
    Map,
    Reader,
    Neighbors,
}

impl fmt::Display for ModelFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vectors(language) => write!(f, "vectors-{language}.safetensors"),
            Self::Fitted(model, language, domain) => {
                write!(f, "{model}-{language}-{domain}.safetensors")
            }
            Self::Map(language, domain) => write!(f, "map-{language}-{domain}.safetensors"),
            Self::DomainGuesser => write!(f, "domains-en.safetensors"),
            Self::Svm(language) => write!(f, "svm-{language}.safetensors"),
            Self::LstmVectors(language) => write!(f, "lstm-{language}.vectors.safetensors"),
            Self::LstmRun(language, run) => write!(f, "lstm-{language}.{run}.onnx"),
            Self::Reader(language) => write!(f, "reader-{language}.onnx"),
            Self::ReaderPieces(language) => write!(f, "reader-{language}.pieces.json"),
            Self::ReaderCalibration(language) => write!(f, "reader-{language}.calibration.json"),
            Self::ReaderMap(language, domain) => {
                write!(f, "reader-{language}.map-{domain}.safetensors")
            }
            Self::Deep => write!(f, "deep.onnx"),
            Self::DeepPieces => write!(f, "deep.pieces.json"),
            Self::DeepCalibration(language) => write!(f, "deep-{language}.calibration.json"),
            Self::CheckCalibration(language) => write!(f, "check-{language}.calibration.json"),
            Self::NoteDetectors(language) => write!(f, "notes-{language}.calibration.json"),
            Self::Paraphrase(language) => write!(f, "paraphrase-{language}.onnx"),
            Self::ReferenceHeads => write!(f, "references.onnx"),
            Self::ReferenceBars => write!(f, "references.calibration.json"),
            Self::CheckedCues(language) => write!(f, "cues-{language}.tsv"),
            Self::Names(named, language, domain) => {
                write!(f, "names-{language}-{domain}.{named}.tsv")
            }
            Self::Glossary(language) => write!(f, "deep-{language}.glossary.tsv"),
        }
    }
}
