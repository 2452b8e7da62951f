//! What is worth a writer's second look. A note says what was seen, and leaves the judging to them.

mod dangling;
mod digressions;
mod meanings;
mod repeats;

use serde::{Deserialize, Serialize};
use unshuffle_text::{Piece, Place};

pub use dangling::DanglingClues;
pub(super) use dangling::{Doubts, dangling};
pub use digressions::DigressionClues;
pub use meanings::Meanings;
pub use repeats::RepeatClues;

use super::{Clues, clues::clues};
use crate::Damage;

/// Something that was seen in a draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// This paragraph shares little with the others.
    Digression { block: usize },
    /// This sentence says much the same as an earlier one.
    Repeat { sentence: Place, earlier: Place },
    /// These words of the sentence point back, and nothing before them seems to fit.
    Dangling { sentence: Place, words: String },
    /// The model follows this step less than it does the draft's others.
    LooseJoin {
        sentence: Place,
        earlier: Place,
        is_better_swapped: bool,
    },
}

/// The kinds of [`Note`], by their names in JSON.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
    ts_rs::TS,
)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Digression,
    Repeat,
    Dangling,
    LooseJoin,
}

impl Note {
    pub fn kind(&self) -> NoteKind {
        match self {
            Self::Digression { .. } => NoteKind::Digression,
            Self::Repeat { .. } => NoteKind::Repeat,
            Self::Dangling { .. } => NoteKind::Dangling,
            Self::LooseJoin { .. } => NoteKind::LooseJoin,
        }
    }

    /// What it is about.
    pub fn piece(&self) -> Piece {
        match *self {
            Self::Digression { block } => Piece::Block(block),
            Self::Repeat { sentence, .. }
            | Self::Dangling { sentence, .. }
            | Self::LooseJoin { sentence, .. } => Piece::Sentence(sentence),
        }
    }

    /// The sentence that it holds beside its own.
    pub fn earlier(&self) -> Option<Place> {
        match *self {
            Self::Repeat { earlier, .. } | Self::LooseJoin { earlier, .. } => Some(earlier),
            Self::Digression { .. } | Self::Dangling { .. } => None,
        }
    }

    /// The same note, in an outline with so many more blocks at its start.
    pub(super) fn shifted(mut self, blocks: usize) -> Self {
        match &mut self {
            Self::Digression { block } => *block += blocks,
            Self::Dangling { sentence, .. } => sentence.block += blocks,
            Self::Repeat { sentence, earlier }
            | Self::LooseJoin {
                sentence, earlier, ..
            } => {
                sentence.block += blocks;
                earlier.block += blocks;
            }
        }
        self
    }
}

clues! {
    /// Of two neighbours that might read better the other way round.
    pub struct SwapClues {
        constant: f32,
        /// The log-odds that the second comes just before the first, and not just after it.
        reversal: f32,
        /// The log-probability that it comes just before.
        just_before: f32,
        /// Of the joins on either side, which a swap would have loosened too.
        strength_before: f32,
        strength_after: f32,
        opens_paragraph: f32,
    }
}

/// A note that could be made, with the clues to whether it should be.
pub type Sighting<C> = (Note, C);

/// When one kind of note is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detector<C> {
    pub weights: C,
    /// The score that a sighting needs.
    pub bar: f32,
}

impl<C: Clues> Detector<C> {
    /// The surest few that clear the bar. It rises with the stretches of a draft, so that a long one gets no more false notes.
    pub fn notes(&self, sightings: Vec<Sighting<C>>, stretches: usize) -> Vec<Note> {
        const MOST_A_STRETCH: usize = 3;
        let bar = self.bar + (stretches as f32).ln();
        let scored = sightings
            .into_iter()
            .map(|(note, clues)| (note, self.weights.score(&clues)));
        let mut sure: Vec<_> = scored.filter(|(_, score)| *score > bar).collect();
        sure.sort_by(|a, b| b.1.total_cmp(&a.1));
        sure.into_iter()
            .take(MOST_A_STRETCH)
            .map(|(note, _)| note)
            .collect()
    }
}

/// The detectors of one language. `unshuffle-train calibrate-notes` writes them, and leaves out one that finds too little.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Detectors {
    pub digression: Option<Detector<DigressionClues>>,
    pub repeat: Option<Detector<RepeatClues>>,
    pub dangling: Option<Detector<DanglingClues>>,
    pub swap: Option<Detector<SwapClues>>,
}

impl Detectors {
    /// Whether any of them needs the sentences' embeddings.
    pub fn compare_meanings(&self) -> bool {
        self.digression.is_some() || self.repeat.is_some()
    }

    /// Reads `notes-LANG.calibration.json`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes).map_err(Damage::new)
    }
}
