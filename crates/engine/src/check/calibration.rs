//! What Check has learned in one language. `unshuffle-train calibrate-check` writes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Clues, Judge, LoneJudge, MisplacedClues, ParagraphClues, Slip, misplaced::RepairedClues,
};
use crate::{Damage, ModelId};

/// The judges' weights, and the bars that their moves must clear.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub misplaced: MisplacedClues,
    pub paragraphs: Judge<ParagraphClues>,
    /// A kind whose moves are never sure enough is missing.
    pub offers: BTreeMap<Slip, Threshold>,
    /// A model whose moves are never sure enough is missing.
    pub lone_paragraph: BTreeMap<ModelId, LoneJudge>,
}

/// The terms on which one kind of move is proposed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threshold {
    /// The probability that a move needs.
    pub bar: f32,
    /// The share of the development texts' slips that is then put right.
    pub catches: f32,
}

impl Calibration {
    /// Reads `check-LANG.calibration.json`. A weight that is missing or unknown is damage.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        match serde_json::from_slice::<Unnamed>(bytes) {
            Ok(unnamed) => unnamed
                .named()
                .ok_or(Damage::new("it has the wrong number of weights")),
            Err(_) => serde_json::from_slice(bytes).map_err(Damage::new),
        }
    }
}

/// A file from a model folder of version 1, which lists its weights in the order of the clues.
#[derive(Deserialize)]
struct Unnamed {
    misplaced: Vec<f32>,
    paragraphs: UnnamedJudge,
    offers: BTreeMap<Slip, Threshold>,
    offers_alone: BTreeMap<Slip, Threshold>,
    alone: Vec<f32>,
}

#[derive(Deserialize)]
struct UnnamedJudge {
    sifting: Vec<f32>,
    weighing: Vec<f32>,
}

impl UnnamedJudge {
    fn named<C: Clues>(&self) -> Option<Judge<C>> {
        Some(Judge {
            sifting: Clues::from_values(&self.sifting)?,
            weighing: Clues::from_values(&self.weighing)?,
        })
    }
}

impl Unnamed {
    /// Its bars let half of the moves be wrong, so none stays below this.
    const LOWEST_BAR: f32 = 0.8;

    fn named(mut self) -> Option<Calibration> {
        // A paragraph's `Standing` had two clues the other way round, and its seams one more, which always cancelled.
        self.paragraphs.sifting.get(22)?;
        self.paragraphs.sifting.remove(22);
        self.paragraphs.sifting.swap(6, 7);

        // Nor did it weigh how a paragraph reads after a move.
        self.misplaced.extend([0.0; RepairedClues::COUNT]);

        for offer in self
            .offers
            .values_mut()
            .chain(self.offers_alone.values_mut())
        {
            offer.bar = offer.bar.max(Self::LOWEST_BAR);
        }
        let weights = Clues::from_values(&self.alone)?;
        let lone = self
            .offers_alone
            .into_values()
            .map(|offer| LoneJudge { weights, offer });
        Some(Calibration {
            misplaced: Clues::from_values(&self.misplaced)?,
            paragraphs: self.paragraphs.named()?,
            offers: self.offers,
            lone_paragraph: lone.map(|judge| (ModelId::Deep, judge)).collect(),
        })
    }
}
