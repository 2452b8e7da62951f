//! Puzzles, sets and more as text for the fragment of a URL. `docs/formats.md` describes the formats.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit, mz_adler32_oxide,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Error, Result, playthrough::Score, puzzle::Puzzle, samples::Sample};
use unshuffle_engine::Grade;
use unshuffle_text::{Cut, limits::MAX_TEXT_BYTES};

const VERSION: u32 = 1;
/// Before the version of a link that names a bundled sample and holds no text.
const SAMPLE_MARK: char = 's';
/// Room for the longest text in the wordiest JSON, and no more.
pub(crate) const MOST_UNPACKED_BYTES: usize = 4 * MAX_TEXT_BYTES;

/// The version, a full stop, and JSON in zlib, whose checksum tells a link that was cut or changed.
pub fn pack(contents: &impl Serialize) -> String {
    let json = serde_json::to_vec(contents).expect("links hold only strings, numbers and lists");
    encode(&compress_to_vec_zlib(&json, 9))
}

/// The reverse of [`pack`].
pub fn unpack<T: DeserializeOwned>(code: &str) -> Result<T> {
    let json = decompress_to_vec_zlib_with_limit(&decode(code)?, MOST_UNPACKED_BYTES)
        .map_err(|_| Error::DamagedLink)?;
    serde_json::from_slice(&json).map_err(|_| Error::DamagedLink)
}

fn encode(bytes: &[u8]) -> String {
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// A link in a message often picks up the punctuation after it.
pub(crate) fn without_punctuation(code: &str) -> &str {
    code.trim_end_matches(['.', ',', ')', '!', '?'])
}

fn decode(code: &str) -> Result<Vec<u8>> {
    let (version, packed) = without_punctuation(code)
        .split_once('.')
        .ok_or(Error::DamagedLink)?;
    match version.parse() {
        Ok(VERSION) => URL_SAFE_NO_PAD
            .decode(packed)
            .map_err(|_| Error::DamagedLink),
        Ok(later) if later > VERSION => Err(Error::NewerLink),
        _ => Err(Error::DamagedLink),
    }
}

/// A puzzle to send, and how its sender did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// The sender's first try, which is all that a link without a score tells of their game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Grade>,
}

impl Challenge {
    /// What follows `#/play/`. A sample is named, and any other text is included.
    pub fn pack(&self) -> String {
        self.pack_sample().unwrap_or_else(|| pack(self))
    }

    /// Refuses a result that the puzzle cannot have had.
    pub fn unpack(code: &str) -> Result<Self> {
        let challenge = match code.strip_prefix(SAMPLE_MARK) {
            Some(code) => Self::unpack_sample(&decode(code)?)?,
            None => unpack(code)?,
        };
        let count = challenge.puzzle.card_count();
        let possible = |grade: Grade| {
            grade.cards == count && grade.in_place <= count && grade.pairs_in_order <= grade.pairs()
        };
        if challenge.result.is_none_or(possible) {
            Ok(challenge)
        } else {
            Err(Error::DamagedLink)
        }
    }

    /// The sample's id, the cut, the result, the deal and a checksum, all as bytes.
    fn pack_sample(&self) -> Option<String> {
        let (kind, size) = match self.puzzle.cut() {
            Cut::Sentences(m) => (0, m.get()),
            Cut::Paragraphs => (1, 0),
            Cut::Parts(k) => (2, k.get()),
        };
        let result = match self.result {
            Some(grade) => [grade.in_place + 1, grade.pairs_in_order],
            None => [0, self.score.map_or(0, usize::from)],
        };
        let numbers = [&[kind, size], &result, self.puzzle.dealt()].concat();
        let mut bytes = Sample::matching(self.puzzle.document())?.id().to_vec();
        bytes.extend(
            numbers
                .into_iter()
                .map(|number| u8::try_from(number).ok())
                .collect::<Option<Vec<_>>>()?,
        );
        bytes.extend(mz_adler32_oxide(1, &bytes).to_be_bytes());
        Some(format!("{SAMPLE_MARK}{}", encode(&bytes)))
    }

    fn unpack_sample(bytes: &[u8]) -> Result<Self> {
        let checked = bytes
            .split_last_chunk()
            .filter(|(body, checksum)| mz_adler32_oxide(1, body).to_be_bytes() == **checksum);
        let (id, numbers) = checked
            .and_then(|(body, _)| body.split_first_chunk())
            .ok_or(Error::DamagedLink)?;
        let sample = Sample::with_id(*id).ok_or(Error::NewerLink)?;
        let numbers: Vec<usize> = numbers.iter().copied().map(usize::from).collect();
        let (&[kind, size, in_place, pairs_in_order], deal) =
            numbers.split_first_chunk().ok_or(Error::DamagedLink)?;
        let cut = [Cut::sentences(size), Cut::Paragraphs, Cut::parts(size)]
            .get(kind)
            .copied();
        Ok(Self {
            puzzle: cut
                .and_then(|cut| Puzzle::redeal(sample.document.clone(), cut, deal.to_vec()))
                .ok_or(Error::DamagedLink)?,
            score: Score::try_from(pairs_in_order)
                .ok()
                .filter(|_| in_place == 0),
            result: in_place.checked_sub(1).map(|in_place| Grade {
                cards: deal.len(),
                in_place,
                pairs_in_order,
            }),
        })
    }
}

/// A link that is too long to send, as a file.
#[derive(Serialize, Deserialize)]
pub struct SavedLink {
    /// The format's version.
    unshuffle: u32,
    /// From its `#` on.
    link: String,
}

impl SavedLink {
    pub const ENDING: &str = ".unshuffle";

    /// The file for a link, from its `#` on.
    pub fn write(fragment: &str) -> String {
        serde_json::to_string(&Self {
            unshuffle: VERSION,
            link: fragment.to_owned(),
        })
        .expect("it holds a number and a string")
    }

    /// The link in a file.
    pub fn read(file: &str) -> Result<String> {
        match serde_json::from_str(file) {
            Ok(Self {
                unshuffle: VERSION,
                link,
            }) if link.starts_with("#/") => Ok(link),
            Ok(Self {
                unshuffle: later, ..
            }) if later > VERSION => Err(Error::NewerLink),
            _ => Err(unshuffle_text::FileFault::Damaged.into()),
        }
    }
}
