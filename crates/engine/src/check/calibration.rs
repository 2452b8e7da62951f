//! What Check has learned in one language. `unshuffle-train calibrate-check` writes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Judge, Slip};
use crate::Damage;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// The weights of the clues of a [`super::CloseReading`].
    pub misplaced: Vec<f32>,
    pub strays: Judge,
    pub paragraphs: Judge,
    /// A kind that would too often be wrong is missing.
    pub offers: BTreeMap<Slip, Offer>,
    /// The same for a text of one paragraph, in which a slip has far fewer places to be.
    pub offers_alone: BTreeMap<Slip, Offer>,
    /// Its finding's log-odds: a constant, and the weight of the evidence for the likeliest repair.
    pub alone: Vec<f32>,
    /// Hardly any join of a sound paragraph has lower log-odds.
    pub weak_join: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// The probability that a finding needs.
    pub bar: f32,
    /// The share of the development essays' slips that is then found.
    pub catches: f32,
}

impl Calibration {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes).map_err(Damage::new)
    }
}
