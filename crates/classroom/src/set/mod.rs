//! A teacher's set of texts, as one link holds it.

mod exercise;
mod grading;
pub mod h5p;
mod link;
mod markup;
pub mod moodle;
mod phrases;

pub use exercise::{Comparison, Exercise, GIVEN_NAME, Join, Notes};
pub use grading::{Grading, Mark};
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// How many texts a set may have.
pub const MOST_EXERCISES: usize = 30;

/// Stays with a set through every edit, and ties hand-ins and a student's progress to it.
pub type SetId = u32;
/// Tells a set's texts apart by their cards alone, so that answers outlast a new title, place, deal or accepted order.
pub type TextId = u16;

/// A set as students get it. It is read as JSON only from links of version 1.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct DealtSet {
    #[serde(skip)]
    pub id: SetId,
    pub title: String,
    pub instruction: String,
    pub grading: Grading,
    pub opponent: bool,
    #[serde(skip)]
    pub second_try: bool,
    pub exercises: Vec<Exercise>,
}

impl DealtSet {
    /// All different, even where a text is there twice.
    pub fn text_ids(&self) -> Vec<TextId> {
        text_ids(&self.exercises)
    }

    /// For sets of version 1, which had no id. A link and the saved set that made it arrive at the same one.
    pub(crate) fn id_by_contents(&self) -> SetId {
        let contents: String = self.exercises.iter().map(Exercise::contents).collect();
        SetId::from_be_bytes(digest(contents))
    }
}

pub(crate) fn text_ids(exercises: &[Exercise]) -> Vec<TextId> {
    let mut ids = Vec::new();
    for exercise in exercises {
        let mut id = TextId::from_be_bytes(digest(exercise.contents()));
        while ids.contains(&id) {
            id = id.wrapping_add(1);
        }
        ids.push(id);
    }
    ids
}

/// The start of the SHA-256.
pub(crate) fn digest<const BYTES: usize>(contents: impl AsRef<[u8]>) -> [u8; BYTES] {
    let whole = Sha256::digest(contents);
    std::array::from_fn(|index| whole[index])
}
