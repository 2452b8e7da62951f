//! A set's link. Version 2 drops the names of the fields, and deflates against a list of common words.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    DataFormat,
    deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::decompress_to_vec_with_limit,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_engine::is_permutation;
use unshuffle_text::{Article, Cut, Document, Language};

use super::{DealtSet, Exercise, Grading, MOST_EXERCISES, Notes, SetId, digest};
use crate::{
    Error, Result,
    form::Form,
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

/// Title, opening, cards in their true order, deal, accepted orders, notes, source, language and perhaps a form.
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
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Form>,
);

impl DealtSet {
    /// Refuses a set that would not open again.
    pub fn pack(&self) -> Result<String> {
        let json = serde_json::to_vec(&Packed::of(self))
            .expect("links hold only strings, numbers and lists");
        if json.len() > MOST_UNPACKED_BYTES {
            return Err(unshuffle_text::Error::TextTooLong.into());
        }
        let mut bytes = deflate(&json);
        bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
        Ok(format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// Takes what follows `#/set/`, in any version.
    pub fn unpack(code: &str) -> Result<Self> {
        let set = match code.strip_prefix(VERSION) {
            Some(packed) => Self::unpack_version_2(link::without_punctuation(packed)),
            None => Some(link::unpack::<Self>(code)?).map(|set| Self {
                id: set.id_by_contents(),
                ..set
            }),
        };
        set.filter(Self::is_sound).ok_or(Error::DamagedLink)
    }

    fn unpack_version_2(packed: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(packed).ok()?;
        let (deflated, _) = bytes
            .split_last_chunk::<CHECKSUM_BYTES>()
            .filter(|(body, checksum)| digest(body) == **checksum)?;
        serde_json::from_slice::<Packed>(&inflate(deflated)?)
            .ok()?
            .dealt()
    }

    fn is_sound(&self) -> bool {
        let fits = |exercise: &Exercise| {
            let count = exercise.puzzle.card_count();
            let mut accepted = exercise.accepted.iter();
            let is_alone = exercise.opening.is_none() && exercise.accepted.is_empty();
            accepted.all(|order| is_permutation(order, count))
                && exercise
                    .form
                    .as_ref()
                    .is_none_or(|form| form.fits(count) && is_alone)
        };
        (1..=MOST_EXERCISES).contains(&self.exercises.len()) && self.exercises.iter().all(fits)
    }
}

impl Packed {
    fn of(set: &DealtSet) -> Self {
        Self(
            set.id,
            set.title.clone(),
            set.instruction.clone(),
            set.grading as usize,
            set.opponent.into(),
            set.second_try.into(),
            set.exercises.iter().map(PackedText::of).collect(),
        )
    }

    fn dealt(self) -> Option<DealtSet> {
        let Self(id, title, instruction, grading, opponent, second_try, texts) = self;
        let exercises = texts.into_iter().map(PackedText::exercise);
        Some(DealtSet {
            id,
            title,
            instruction,
            grading: *Grading::VARIANTS.get(grading)?,
            opponent: opponent != 0,
            second_try: second_try != 0,
            exercises: exercises.collect::<Option<_>>()?,
        })
    }
}

impl PackedText {
    fn of(exercise: &Exercise) -> Self {
        let document = exercise.puzzle.document();
        Self(
            document.title.clone(),
            exercise.opening.clone(),
            exercise.puzzle.fragments().to_vec(),
            exercise.puzzle.dealt().to_vec(),
            exercise.accepted.clone(),
            exercise.notes.clone(),
            document.source.clone(),
            document.language,
            exercise.form.clone(),
        )
    }

    fn exercise(self) -> Option<Exercise> {
        let Self(title, opening, cards, deal, accepted, notes, source, language, form) = self;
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
            form,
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
