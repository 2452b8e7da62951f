//! A set's link. Version 2 drops the names of the fields, and deflates against a list of common words.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    DataFormat,
    deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::decompress_to_vec_with_limit,
};
use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Cut, Document, Language, VariantArray, math::is_permutation, text::source::Article,
};

use super::{Exercise, Grading, Lesson, MOST_EXERCISES, Notes, SetId, digest};
use crate::{
    Error, Result,
    link::{self, MOST_UNPACKED_BYTES},
    puzzle::Puzzle,
};

const VERSION: &str = "2.";
/// Common German and English words, the commonest last. They are part of the format: a change breaks every link.
const WORDS: &[u8] = include_bytes!("link-words-2.txt");
const CHECKSUM_BYTES: usize = 4;

/// Id, title, instruction, grading, opponent, second try and texts.
#[derive(Serialize, Deserialize)]
struct Packed(SetId, String, String, usize, u8, u8, Vec<PackedText>);

/// Title, opening, cards in their true order, deal, accepted orders, notes, source and language.
#[derive(Serialize, Deserialize)]
struct PackedText(
    Option<String>,
    Option<String>,
    Vec<String>,
    Vec<usize>,
    Vec<Vec<usize>>,
    Notes,
    Option<Article>,
    Language,
);

impl Lesson {
    /// Refuses a lesson that would not open again.
    pub fn pack(&self) -> Result<String> {
        let json = serde_json::to_vec(&Packed::of(self))
            .expect("links hold only strings, numbers and lists");
        if json.len() > MOST_UNPACKED_BYTES {
            return Err(unshuffle_engine::Error::TextTooLong.into());
        }
        let mut bytes = deflate(&json);
        bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
        Ok(format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    pub fn unpack(code: &str) -> Result<Self> {
        let lesson = match code.strip_prefix(VERSION) {
            Some(packed) => Self::unpack_version_2(link::without_punctuation(packed)),
            None => Some(link::unpack::<Self>(code)?).map(|lesson| Self {
                id: lesson.id_by_contents(),
                ..lesson
            }),
        };
        lesson.filter(Self::is_sound).ok_or(Error::DamagedLink)
    }

    /// The first set that a text links to. The text may be a message, or a saved file.
    pub fn linked_in(text: &str) -> Option<Result<Self>> {
        let (_, rest) = text.split_once("#/set/")?;
        rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c))
            .next()
            .map(Self::unpack)
    }

    fn unpack_version_2(packed: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
        let (deflated, _) = bytes
            .split_last_chunk::<CHECKSUM_BYTES>()
            .filter(|(body, checksum)| digest(body) == **checksum)?;
        serde_json::from_slice::<Packed>(&inflate(deflated)?)
            .ok()?
            .lesson()
    }

    fn is_sound(&self) -> bool {
        let fits = |Exercise {
                        puzzle, accepted, ..
                    }: &Exercise| {
            accepted
                .iter()
                .all(|order| is_permutation(order, puzzle.card_count()))
        };
        (1..=MOST_EXERCISES).contains(&self.exercises.len()) && self.exercises.iter().all(fits)
    }
}

impl Packed {
    fn of(lesson: &Lesson) -> Self {
        let Lesson {
            id,
            title,
            instruction,
            grading,
            opponent,
            second_try,
            exercises,
        } = lesson.clone();
        let text = |Exercise {
                        opening,
                        puzzle,
                        accepted,
                        notes,
                    }| {
            let Document {
                title,
                language,
                source,
                ..
            } = puzzle.document().clone();
            let (cards, deal) = (puzzle.fragments().to_vec(), puzzle.dealt().to_vec());
            PackedText(
                title, opening, cards, deal, accepted, notes, source, language,
            )
        };
        let texts = exercises.into_iter().map(text).collect();
        Self(
            id,
            title,
            instruction,
            grading as usize,
            opponent.into(),
            second_try.into(),
            texts,
        )
    }

    fn lesson(self) -> Option<Lesson> {
        let Self(id, title, instruction, grading, opponent, second_try, texts) = self;
        let exercise =
            |PackedText(title, opening, cards, deal, accepted, notes, source, language)| {
                let document = Document {
                    title,
                    language,
                    source,
                    paragraphs: vec![cards],
                };
                Some(Exercise {
                    opening,
                    puzzle: Puzzle::redeal(document, Cut::SINGLE_SENTENCES, deal)?,
                    accepted,
                    notes,
                })
            };
        Some(Lesson {
            id,
            title,
            instruction,
            grading: *Grading::VARIANTS.get(grading)?,
            opponent: opponent != 0,
            second_try: second_try != 0,
            exercises: texts.into_iter().map(exercise).collect::<Option<_>>()?,
        })
    }
}

/// The library takes no preset dictionary, so the words go through it first, and their output is dropped.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut compressor =
        CompressorOxide::with_params(DataFormat::Raw, 10, CompressionStrategy::Default, 15);
    let mut deflated = Vec::new();
    compress_to_output(&mut compressor, WORDS, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |chunk| {
        deflated.extend(chunk);
        true
    });
    deflated
}

/// The words go first, as a stored block.
fn inflate(deflated: &[u8]) -> Option<Vec<u8>> {
    let length = WORDS.len() as u16;
    let stream = [
        &[0][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        WORDS,
        deflated,
    ]
    .concat();
    let mut whole =
        decompress_to_vec_with_limit(&stream, WORDS.len() + MOST_UNPACKED_BYTES).ok()?;
    Some(whole.split_off(WORDS.len()))
}
