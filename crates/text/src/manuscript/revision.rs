//! Moving one sentence or one paragraph of an outline.

use serde::{Deserialize, Serialize};

use crate::Outline;

/// A sentence, or the gap before it. A block's last gap has the number of its sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub block: usize,
    pub sentence: usize,
}

/// What can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    Sentence(Place),
    Block(usize),
}

/// `to` is a gap, as the outline stands before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Revision {
    Sentence { from: Place, to: Place },
    Block { from: usize, to: usize },
}

impl Piece {
    /// The block that it is, or stands in.
    pub fn block(self) -> usize {
        match self {
            Self::Sentence(Place { block, .. }) | Self::Block(block) => block,
        }
    }

    /// The same piece, once so many blocks stand before the outline that it is of.
    pub fn shifted(self, blocks: usize) -> Self {
        match self {
            Self::Sentence(place) => Self::Sentence(Place {
                block: place.block + blocks,
                ..place
            }),
            Self::Block(block) => Self::Block(block + blocks),
        }
    }

    /// The move after which it stands at `landing`, if that is a piece of its kind.
    pub fn moved_to(self, landing: Self) -> Option<Revision> {
        match (self, landing) {
            (Self::Sentence(from), Self::Sentence(mut to)) => {
                to.sentence += usize::from(to.block == from.block && to.sentence > from.sentence);
                Some(Revision::Sentence { from, to })
            }
            (Self::Block(from), Self::Block(to)) => Some(Revision::Block {
                from,
                to: to + usize::from(to > from),
            }),
            _ => None,
        }
    }
}

impl Revision {
    /// What is moved.
    pub fn piece(self) -> Piece {
        match self {
            Self::Sentence { from, .. } => Piece::Sentence(from),
            Self::Block { from, .. } => Piece::Block(from),
        }
    }

    /// Where the piece stands afterwards.
    pub fn landing(self) -> Piece {
        match self {
            Self::Sentence { from, mut to } => {
                to.sentence -= usize::from(to.block == from.block && to.sentence > from.sentence);
                Piece::Sentence(to)
            }
            Self::Block { from, to } => Piece::Block(to - usize::from(to > from)),
        }
    }

    /// Whether the piece lands where it stood.
    pub fn changes_nothing(self) -> bool {
        self.piece() == self.landing()
    }

    /// The same move, in an outline with so many more blocks at its start.
    pub fn shifted(self, blocks: usize) -> Self {
        self.renumbered(
            |place| Place {
                block: place.block + blocks,
                ..place
            },
            |block| block + blocks,
            |gap| gap + blocks,
        )
    }

    /// The same move, once another one has been made first.
    pub fn after(self, earlier: Self) -> Self {
        match earlier {
            Self::Sentence { from, to } => {
                let follow = |Place { block, sentence }| Place {
                    block,
                    sentence: sentence + usize::from(block == to.block && sentence >= to.sentence)
                        - usize::from(block == from.block && sentence > from.sentence),
                };
                self.renumbered(follow, |block| block, |gap| gap)
            }
            Self::Block { from, to } => {
                let gap = |gap: usize| gap + usize::from(gap >= to) - usize::from(gap > from);
                let block = |block| {
                    if block == from {
                        earlier.landing().block()
                    } else {
                        gap(block)
                    }
                };
                self.renumbered(
                    |place| Place {
                        block: block(place.block),
                        ..place
                    },
                    block,
                    gap,
                )
            }
        }
    }

    /// Adds a move to those made so far. Steps of one piece become one move, or none if they lead back.
    pub fn add_to(self, earlier: &mut Vec<Self>) {
        let first_step = earlier.pop_if(|last| last.landing() == self.piece());
        let whole = first_step
            .and_then(|first| first.piece().moved_to(self.landing()))
            .unwrap_or(self);
        earlier.extend((!whole.changes_nothing()).then_some(whole));
    }

    fn renumbered(
        self,
        place: impl Fn(Place) -> Place,
        block: impl Fn(usize) -> usize,
        gap: impl Fn(usize) -> usize,
    ) -> Self {
        match self {
            Self::Sentence { from, to } => Self::Sentence {
                from: place(from),
                to: place(to),
            },
            Self::Block { from, to } => Self::Block {
                from: block(from),
                to: gap(to),
            },
        }
    }
}

impl Outline {
    /// Whether the piece and the gap of a move exist.
    pub fn allows(&self, revision: Revision) -> bool {
        let length = |place: Place| Some(self.blocks.get(place.block)?.sentences.len());
        match revision {
            Revision::Sentence { from, to } => {
                length(from) > Some(from.sentence) && length(to) >= Some(to.sentence)
            }
            Revision::Block { from, to } => from < self.blocks.len() && to <= self.blocks.len(),
        }
    }

    /// Makes a move that the outline [allows](Self::allows).
    pub fn revise(&mut self, revision: Revision) {
        match (revision.piece(), revision.landing()) {
            (Piece::Sentence(from), Piece::Sentence(to)) => {
                let moved = self.blocks[from.block].sentences.remove(from.sentence);
                self.blocks[to.block].sentences.insert(to.sentence, moved);
            }
            (from, to) => {
                let moved = self.blocks.remove(from.block());
                self.blocks.insert(to.block(), moved);
            }
        }
    }

    /// A copy with the moves made, one after another.
    pub fn revised(&self, revisions: &[Revision]) -> Self {
        let mut outline = self.clone();
        revisions
            .iter()
            .for_each(|&revision| outline.revise(revision));
        outline
    }

    /// Whether the piece would stay where it is, or pass only emptied blocks.
    pub fn is_unmoved_by(&self, revision: Revision) -> bool {
        match revision {
            Revision::Sentence { .. } => revision.changes_nothing(),
            Revision::Block { from, to } => (from.min(to)..from.max(to))
                .all(|passed| passed == from || self.blocks[passed].sentences.is_empty()),
        }
    }

    /// The words of a sentence, or of a whole block.
    pub fn text_of(&self, piece: Piece) -> String {
        match piece {
            Piece::Sentence(Place { block, sentence }) => {
                self.blocks[block].sentences[sentence].clone()
            }
            Piece::Block(block) => self.blocks[block].text(),
        }
    }

    /// The sentences that stand before and after a piece, headings aside.
    pub fn neighbours(&self, piece: Piece) -> [Option<&str>; 2] {
        let own = &self.blocks[piece.block()].sentences;
        let (before, after) = match piece {
            Piece::Sentence(Place { sentence, .. }) => (&own[..sentence], &own[sentence + 1..]),
            Piece::Block(_) => (&[][..], &[][..]),
        };
        let [earlier, later] = [
            &self.blocks[..piece.block()],
            &self.blocks[piece.block() + 1..],
        ]
        .map(|blocks| {
            blocks
                .iter()
                .filter(|block| !block.is_heading())
                .flat_map(|block| &block.sentences)
        });
        [
            earlier.chain(before).next_back(),
            after.iter().chain(later).next(),
        ]
        .map(|found| found.map(String::as_str))
    }
}
