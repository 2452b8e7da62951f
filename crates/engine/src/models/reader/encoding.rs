//! The network's input for one pass. Training reads the same encoding, so the two cannot drift.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{
    clues::{self, Clues},
    pieces::{END, Piece, START, Tokenizer},
};
use unshuffle_text::{Language, plain};

/// Attention costs the square of the length, so many fragments get fewer pieces each.
const PIECES_A_PASS: usize = 900;
const FEWEST_PIECES: usize = 28;
const MOST_PIECES: usize = 56;

/// All fragments in one sequence of t pieces. Nothing in it depends on the order of the n
/// fragments but its layout, which attention does not see.
#[derive(Debug, Default, Serialize)]
pub struct Encoding {
    /// `[t]`
    pub pieces: Vec<u32>,
    /// `[t]`, restarting at 0 with each fragment.
    pub positions: Vec<u32>,
    /// `[t]`, from 0 to 11: whether the piece's word is capitalised, in a long fragment's tail,
    /// and in no, one or several other fragments.
    pub marks: Vec<u32>,
    /// `[t]`, the fragment that each piece belongs to.
    pub owners: Vec<u32>,
    /// `[g]`, every distinct piece of the whole fragments, their unread middles included.
    pub bag_pieces: Vec<u32>,
    /// `[n, g]`, each fragment's weight for each of those, of unit length.
    pub bags: Vec<f32>,
    /// `[n, FRAGMENT_CLUES]`
    pub fragment_clues: Vec<f32>,
    /// `[n, n, PAIR_CLUES]`
    pub pair_clues: Vec<f32>,
}

impl Encoding {
    /// Encodes fragments that are read together.
    pub fn new(fragments: &[impl AsRef<str>], tokenizer: &Tokenizer, language: Language) -> Self {
        let texts: Vec<_> = fragments
            .iter()
            .map(|fragment| plain(fragment.as_ref()))
            .collect();
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        let split: Vec<_> = texts.iter().map(|text| tokenizer.split(text)).collect();
        let clues = Clues::of(&texts, language);
        let count = texts.len();
        let budget = (PIECES_A_PASS / count.max(1)).clamp(FEWEST_PIECES, MOST_PIECES);

        let mut encoding = Self::default();
        for (index, pieces) in split.iter().enumerate() {
            encoding.push_fragment(index, pieces, budget, |word| {
                clues::stem(word, language).map_or(0, |stem| clues.spread(&stem).saturating_sub(1))
            });
            encoding.fragment_clues.extend(clues.fragment(index));
            encoding
                .pair_clues
                .extend((0..count).flat_map(|other| clues.pair(index, other)));
        }
        encoding.fill_bags(&split);
        encoding
    }

    /// A fragment over the budget keeps its head and its tail, where the joins are.
    fn push_fragment(
        &mut self,
        owner: usize,
        pieces: &[Piece],
        budget: usize,
        recurrences: impl Fn(&str) -> usize,
    ) {
        let (head, tail) = match pieces.len() {
            length if length <= budget => (pieces, &[][..]),
            length => (
                &pieces[..budget - budget * 2 / 5],
                &pieces[length - budget * 2 / 5..],
            ),
        };
        let marked = |piece: &Piece, in_tail: bool| {
            (
                piece.id,
                usize::from(piece.is_capitalised())
                    + 2 * usize::from(in_tail)
                    + 4 * recurrences(piece.word).min(2),
            )
        };
        let body = head
            .iter()
            .map(|piece| marked(piece, false))
            .chain(tail.iter().map(|piece| marked(piece, true)));
        for (position, (id, mark)) in
            (0..).zip([(START, 0)].into_iter().chain(body).chain([(END, 0)]))
        {
            self.pieces.push(id);
            self.positions.push(position);
            self.marks.push(mark as u32);
            self.owners.push(owner as u32);
        }
    }

    fn fill_bags(&mut self, fragments: &[Vec<Piece>]) {
        self.bag_pieces = fragments
            .iter()
            .flatten()
            .map(|piece| piece.id)
            .chain([START])
            .collect();
        self.bag_pieces.sort_unstable();
        self.bag_pieces.dedup();
        let columns: FxHashMap<u32, usize> = self.bag_pieces.iter().copied().zip(0..).collect();
        for pieces in fragments {
            let mut counts = vec![0.0; columns.len()];
            pieces
                .iter()
                .for_each(|piece| counts[columns[&piece.id]] += 1.0);
            self.bags.extend(
                counts
                    .iter()
                    .map(|count| (count / pieces.len().max(1) as f32).sqrt()),
            );
        }
    }
}
