//! Puzzles as text for the fragment of a URL. `docs/formats.md` describes the format.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Cut, Document, Error, Language, Result, limits::MAX_TEXT_BYTES, puzzle::Puzzle};

const VERSION: u32 = 1;
/// Room for the longest text in the wordiest JSON, and no more.
const MOST_UNPACKED_BYTES: usize = 4 * MAX_TEXT_BYTES;

/// The version, a full stop, and JSON in zlib, whose checksum tells a link that was cut or changed.
pub fn pack(contents: &impl Serialize) -> String {
    let json = serde_json::to_vec(contents).expect("links hold only strings, numbers and lists");
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 9)))
}

pub fn unpack<T: DeserializeOwned>(code: &str) -> Result<T> {
    // A link in a message often picks up the punctuation after it.
    let (version, packed) =
        code.trim_end_matches(['.', ',', ')', '!', '?']).split_once('.').ok_or(Error::DamagedLink)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(Error::NewerLink),
        _ => return Err(Error::DamagedLink),
    }
    let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Error::DamagedLink)?;
    let json = decompress_to_vec_zlib_with_limit(&compressed, MOST_UNPACKED_BYTES).map_err(|_| Error::DamagedLink)?;
    serde_json::from_slice(&json).map_err(|_| Error::DamagedLink)
}

/// A puzzle as links and browser storage hold it. The text is already split, so that a better
/// sentence splitter can never change the cards of an old link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPuzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    lang: Language,
    text: Vec<Vec<String>>,
    cut: Cut,
    deal: Vec<usize>,
}

impl From<&Puzzle> for StoredPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let Document { title, language, paragraphs } = puzzle.document().clone();
        Self { title, lang: language, text: paragraphs, cut: puzzle.cut(), deal: puzzle.dealt().to_vec() }
    }
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = Error;

    fn try_from(StoredPuzzle { title, lang, text, cut, deal }: StoredPuzzle) -> Result<Self> {
        Self::redeal(Document { title, language: lang, paragraphs: text }, cut, deal).ok_or(Error::DamagedLink)
    }
}
