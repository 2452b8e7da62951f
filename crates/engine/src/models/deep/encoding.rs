//! The network's input for one pair. Training reads the same encoding, so the two cannot drift.

use serde::{Deserialize, Serialize};

use crate::models::reader::pieces::{END, START, Tokenizer};

/// A long fragment keeps its head and its tail, where the joins are.
const HEAD: usize = 32;
const TAIL: usize = 16;

/// What the network reads of one fragment.
#[derive(Clone, Debug)]
pub struct Side {
    /// Each piece, and whether its word is capitalised. The base model knows no capitals.
    pub pieces: Vec<(u32, bool)>,
    /// The share of the fragment's pieces that are kept.
    pub share_read: f32,
}

impl Side {
    /// Takes a fragment in English, or the gloss of one.
    pub fn new(english: &str, tokenizer: &Tokenizer) -> Self {
        let mut pieces = Self::pieces_of(english, tokenizer);
        let length = pieces.len();
        if length > HEAD + TAIL {
            pieces.drain(HEAD..length - TAIL);
        }
        Self {
            share_read: pieces.len().max(1) as f32 / length.max(1) as f32,
            pieces,
        }
    }

    /// Takes pieces that are known to fit.
    pub(crate) fn whole(pieces: Vec<(u32, bool)>) -> Self {
        Self {
            pieces,
            share_read: 1.0,
        }
    }

    pub(crate) fn pieces_of(english: &str, tokenizer: &Tokenizer) -> Vec<(u32, bool)> {
        let pieces = tokenizer.split(english).into_iter();
        pieces
            .map(|piece| (piece.id, piece.is_capitalised()))
            .collect()
    }
}

/// `[CLS] first [SEP] second [SEP]`, as in ALBERT's pretraining.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Encoding {
    /// `[t]`
    pub pieces: Vec<u32>,
    /// `[t]`, from 0 to 7: whether the piece is on the second side, is capitalised, and is on the other side too.
    pub marks: Vec<u32>,
}

impl Encoding {
    /// Joins two fragments into one input.
    pub fn new(first: &Side, second: &Side) -> Self {
        let mut encoding = Self::default();
        encoding.push(START, 0);
        for (number, (side, other)) in (0..).zip([(first, second), (second, first)]) {
            for &(piece, capitalised) in &side.pieces {
                let shared = other.pieces.iter().any(|&(theirs, _)| theirs == piece);
                encoding.push(
                    piece,
                    number + 2 * u32::from(capitalised) + 4 * u32::from(shared),
                );
            }
            encoding.push(END, number);
        }
        encoding
    }

    fn push(&mut self, piece: u32, mark: u32) {
        self.pieces.push(piece);
        self.marks.push(mark);
    }
}
