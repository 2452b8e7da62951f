//! A student's first attempts at a set, as a short code. `docs/formats.md` describes it.
//!
//! The code is letters and digits, since chat apps take other characters for formatting.

mod bits;
mod messages;

use bits::Bits;
pub use messages::{Find, Messages};

use crate::set::{SetId, TextId, digest};

/// A code is this, the version, a hyphen and the rest.
const MARK: &str = "UNS";
const VERSION: u32 = 1;
const CHECKSUM_BYTES: usize = 4;
/// With it, the code for five texts of six cards stays under 120 characters.
pub const LONGEST_NAME_BYTES: usize = 50;
/// Thirty texts of 200 cards take less. Decoding takes time by the square of the length.
const LONGEST_CODE: usize = 8000;

/// Why a code cannot hold a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
}

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Damaged,
    Newer,
}

/// What a code holds. It has answers and no marks, so the teacher may still change the keys.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    set: SetId,
    name: String,
    /// For each text, where each card of the student's order belongs.
    answers: Vec<(TextId, Vec<usize>)>,
}

impl HandIn {
    /// The name is put on one line.
    pub fn new(
        set: SetId,
        name: &str,
        answers: Vec<(TextId, Vec<usize>)>,
    ) -> Result<Self, BadName> {
        let words = name
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join(" ");
        match name.len() {
            0 => Err(BadName::Empty),
            1..=LONGEST_NAME_BYTES => Ok(Self { set, name, answers }),
            _ => Err(BadName::TooLong),
        }
    }

    pub fn set(&self) -> SetId {
        self.set
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same for `Ana` and `ana`.
    pub fn person(&self) -> String {
        self.name.to_lowercase()
    }

    /// Those that it answers.
    pub fn texts(&self) -> impl Iterator<Item = TextId> {
        self.answers.iter().map(|&(text, _)| text)
    }

    pub(crate) fn with_text_ids(mut self, new_id: impl Fn(TextId) -> TextId) -> Self {
        for (text, _) in &mut self.answers {
            *text = new_id(*text);
        }
        self
    }

    /// The student's order, as places.
    pub fn answer(&self, text: TextId) -> Option<&[usize]> {
        self.answers
            .iter()
            .find(|(own, _)| *own == text)
            .map(|(_, places)| places.as_slice())
    }

    /// Whether it answers just these texts, and not a version of the set with others.
    pub fn answers_exactly(&self, texts: &[TextId]) -> bool {
        self.answers.len() == texts.len() && texts.iter().all(|&text| self.answer(text).is_some())
    }

    /// The code.
    pub fn pack(&self) -> String {
        let mut bits = Bits::default();
        bits.put(self.set as usize, SetId::BITS);
        bits.put(self.answers.len(), u8::BITS);
        for (text, places) in &self.answers {
            bits.put(usize::from(*text), TextId::BITS);
            bits.put(places.len(), u8::BITS);
            bits.put_permutation(places);
        }
        bits.put(self.name.len(), u8::BITS);
        self.name
            .bytes()
            .for_each(|byte| bits.put(byte.into(), u8::BITS));
        let mut bytes = bits.into_bytes();
        bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
        format!("{MARK}{VERSION}-{}", bs58::encode(bytes).into_string())
    }

    /// Takes a bare code. [`Messages`] finds codes among other words.
    pub fn unpack(code: &str) -> Result<Self, BadCode> {
        let (version, rest) = code
            .strip_prefix(MARK)
            .and_then(|code| code.split_once('-'))
            .ok_or(BadCode::Damaged)?;
        match version.parse() {
            Ok(VERSION) if rest.len() <= LONGEST_CODE => Self::read(rest).ok_or(BadCode::Damaged),
            Ok(later) if later > VERSION => Err(BadCode::Newer),
            _ => Err(BadCode::Damaged),
        }
    }

    fn read(base58: &str) -> Option<Self> {
        let bytes = bs58::decode(base58).into_vec().ok()?;
        let (body, _) = bytes
            .split_last_chunk::<CHECKSUM_BYTES>()
            .filter(|(body, checksum)| digest(body) == **checksum)?;
        let mut bits = Bits::of(body);
        let set = bits.take(SetId::BITS)? as SetId;
        let texts = bits.take(u8::BITS)?;
        let mut answer = || {
            let text = bits.take(TextId::BITS)? as TextId;
            let cards = bits.take(u8::BITS)?;
            Some((text, bits.take_permutation(cards)?))
        };
        let answers = (0..texts).map(|_| answer()).collect::<Option<_>>()?;
        let name = (0..bits.take(u8::BITS)?)
            .map(|_| Some(bits.take(u8::BITS)? as u8))
            .collect::<Option<_>>()?;
        Self::new(set, &String::from_utf8(name).ok()?, answers).ok()
    }
}
