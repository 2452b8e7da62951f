//! The runs of cards in the card view: each paragraph's sentences, and then the paragraphs.

use unshuffle_engine::inverse;
use unshuffle_text::{Outline, Piece, Place};

/// It stays the same while cards move, here or elsewhere, so that they keep their letters and the focus.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PassageKey {
    pub sorted: Vec<String>,
    /// How many earlier passages have the same cards.
    repeat: usize,
}

#[derive(Clone, PartialEq)]
pub struct Passage {
    pub key: PassageKey,
    /// Counted from 1. The passage of all paragraphs has none.
    pub paragraph: Option<usize>,
    /// What stands at each place.
    pub pieces: Vec<Piece>,
    /// Indices into the sorted cards.
    pub order: Vec<usize>,
}

impl Passage {
    pub fn all(outline: &Outline) -> Vec<Self> {
        let blocks = outline
            .blocks
            .iter()
            .enumerate()
            .filter(|(_, own)| own.is_paragraph());
        let lengths: Vec<_> = blocks
            .map(|(block, own)| (block, own.sentences.len()))
            .collect();
        let has_sentences = lengths.iter().any(|&(_, length)| length > 1);
        let within =
            lengths
                .iter()
                .zip(1..)
                .filter(|_| has_sentences)
                .map(|(&(block, length), number)| {
                    (
                        Some(number),
                        (0..length)
                            .map(|sentence| Piece::Sentence(Place { block, sentence }))
                            .collect::<Vec<_>>(),
                    )
                });
        let among = (lengths.len() > 1).then(|| {
            (
                None,
                lengths
                    .iter()
                    .map(|&(block, _)| Piece::Block(block))
                    .collect(),
            )
        });
        let mut passages: Vec<Self> = Vec::new();
        for (paragraph, pieces) in within.chain(among) {
            let mut cards: Vec<_> = pieces
                .iter()
                .map(|&piece| outline.text_of(piece))
                .zip(0_usize..)
                .collect();
            cards.sort();
            let (sorted, places): (Vec<_>, Vec<_>) = cards.into_iter().unzip();
            let repeat = passages
                .iter()
                .filter(|earlier| earlier.key.sorted == sorted)
                .count();
            passages.push(Self {
                key: PassageKey { sorted, repeat },
                paragraph,
                pieces,
                order: inverse(&places),
            });
        }
        passages
    }
}
