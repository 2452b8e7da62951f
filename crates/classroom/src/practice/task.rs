//! One item, as it is put to the learner.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unshuffle_engine::inverse;
use unshuffle_text::{Document, cues::Cue};

use super::Skill;
use crate::{dealer::Dealer, puzzle::Puzzle};

/// Fewer sentences do not make four different orders.
pub(super) const FEWEST_SENTENCES: usize = 3;

/// A hash of the sentences, so that an item is known again on any device and in any bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ItemId(u32);

impl ItemId {
    /// From its sentences alone, so that it is the same on every device.
    pub fn of(document: &Document) -> Self {
        let hash = Sha256::digest(document.sentences().join("\t"));
        Self(u32::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

/// A dealt item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: Puzzle,
    /// The orders to choose from. One of them is right.
    pub offers: [Vec<usize>; 4],
    /// It was missed some days ago.
    pub is_returning: bool,
    /// Each with the fragment whose join to the one before calls for it.
    pub skills: Vec<(usize, Skill)>,
}

impl Task {
    /// `None` for a text that makes no exam item.
    pub fn deal(document: Document, is_returning: bool, rng: &mut Rng) -> Option<Self> {
        let puzzle = Dealer::default().deal(document, rng.u64(..)).ok()?;
        let offers = (puzzle.card_count() >= FEWEST_SENTENCES)
            .then(|| offers(&inverse(puzzle.dealt()), rng))?;
        Some(Self {
            puzzle,
            offers,
            is_returning,
            skills: Vec::new(),
        })
    }

    /// Notes which skills the cues call for.
    pub fn with_cues(self, cues: &[Cue]) -> Self {
        let mut skills: Vec<_> = cues
            .iter()
            .map(|cue| (cue.fragment, cue.kind.into()))
            .collect();
        skills.dedup();
        Self { skills, ..self }
    }
}

/// The solution with none, either and both of two swaps. Were each wrong offer one step from the solution, the
/// solution would be the one that has most in common with the others, and could be picked without reading.
fn offers(solution: &[usize], rng: &mut Rng) -> [Vec<usize>; 4] {
    let mut later: Vec<_> = (1..solution.len()).collect();
    rng.shuffle(&mut later);
    let swaps = [(0, later[later.len() - 1]), (later[0], later[1])];
    let mut offers = [&swaps[..0], &swaps[..1], &swaps[1..], &swaps[..]].map(|swaps| {
        let mut order = solution.to_vec();
        swaps.iter().for_each(|&(a, b)| order.swap(a, b));
        order
    });
    rng.shuffle(&mut offers);
    offers
}
