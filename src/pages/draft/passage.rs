//! Runs of cards to drag: each paragraph's sentences in the card view, and the paragraphs in the outline.

use leptos::prelude::*;
use unshuffle_engine::{Move, inverse};
use unshuffle_text::{Outline, Piece, Place, letter};

use super::open_draft::OpenDraft;
use crate::components::card_state::CardState;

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
    /// Counted from 1.
    pub number: usize,
    /// What stands at each place.
    pub pieces: Vec<Piece>,
    /// Indices into the sorted cards.
    pub order: Vec<usize>,
}

impl Passage {
    /// One for each paragraph.
    pub fn of_sentences(outline: &Outline) -> Vec<Self> {
        let paragraphs = outline
            .blocks
            .iter()
            .enumerate()
            .filter(|(_, own)| own.is_paragraph());
        let mut passages: Vec<Self> = Vec::new();
        for ((block, own), number) in paragraphs.zip(1..) {
            let sentences =
                (0..own.sentences.len()).map(|sentence| Piece::Sentence(Place { block, sentence }));
            let mut passage = Self::of(outline, sentences.collect(), number);
            passage.key.repeat = passages
                .iter()
                .filter(|earlier| earlier.key.sorted == passage.key.sorted)
                .count();
            passages.push(passage);
        }
        passages
    }

    /// Of at most so many, from the first.
    pub fn of_paragraphs(outline: &Outline, most: usize) -> Self {
        let blocks =
            (0..outline.blocks.len()).filter(|&block| outline.blocks[block].is_paragraph());
        Self::of(outline, blocks.take(most).map(Piece::Block).collect(), 1)
    }

    fn of(outline: &Outline, pieces: Vec<Piece>, number: usize) -> Self {
        let mut cards: Vec<_> = pieces
            .iter()
            .map(|&piece| outline.text_of(piece))
            .zip(0_usize..)
            .collect();
        cards.sort();
        let (sorted, places): (Vec<_>, Vec<_>) = cards.into_iter().unzip();
        Self {
            key: PassageKey { sorted, repeat: 0 },
            number,
            pieces,
            order: inverse(&places),
        }
    }

    /// Cards that follow the passage, lettered as they stand now, and what moves its pieces when one is dragged.
    pub fn cards(current: Memo<Self>, open_draft: OpenDraft) -> (CardState, Callback<Move, bool>) {
        let order = current.get_untracked().order;
        let names = inverse(&order).into_iter().map(letter).collect();
        let card_state = CardState::new(order, names);
        Effect::new(move || card_state.order.set(current.get().order));
        let on_move = Callback::new(move |Move { from, to }| {
            let pieces = current.get_untracked().pieces;
            pieces[from]
                .moved_to(pieces[to])
                .is_some_and(|revision| open_draft.propose(revision, None))
        });
        (card_state, on_move)
    }
}
