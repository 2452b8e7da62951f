//! Tries each move in the file itself, so that none is shown or written which the file cannot take.

use unshuffle_text::{Error, Outline, Result, Revision};

/// What became of a finding's move.
pub enum MoveOutcome {
    /// The file could take it, but it was not asked for.
    Possible,
    Made,
    Refused(Error),
}

/// A writer's file, and the moves made in it so far.
pub struct Draft<'a> {
    name: &'a str,
    bytes: &'a [u8],
    outline: &'a Outline,
    is_tracked: bool,
    /// Each as the outline stands after those before it.
    moves: Vec<Revision>,
}

impl<'a> Draft<'a> {
    pub fn new(name: &'a str, bytes: &'a [u8], outline: &'a Outline, is_tracked: bool) -> Self {
        Self {
            name,
            bytes,
            outline,
            is_tracked,
            moves: Vec::new(),
        }
    }

    /// Whether the file as it came could take this move.
    pub fn rehearse(&self, repair: Revision) -> MoveOutcome {
        match self.with(&[repair]) {
            Ok(_) => MoveOutcome::Possible,
            Err(cause) => MoveOutcome::Refused(cause),
        }
    }

    /// Takes a move in the outline as it came. One that is refused costs only itself.
    pub fn make(&mut self, repair: Revision) -> MoveOutcome {
        let next = self
            .moves
            .iter()
            .fold(repair, |repair, &earlier| repair.after(earlier));
        self.moves.push(next);
        match self.to_bytes() {
            Ok(_) => MoveOutcome::Made,
            Err(cause) => {
                self.moves.pop();
                MoveOutcome::Refused(cause)
            }
        }
    }

    /// The file, with the moves that were made.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.with(&self.moves)
    }

    fn with(&self, moves: &[Revision]) -> Result<Vec<u8>> {
        unshuffle_formats::revise(self.name, self.bytes, self.outline, moves, self.is_tracked)
    }
}

#[cfg(test)]
mod tests {
    use unshuffle_text::Place;

    use super::*;

    const TEXT: &str = "Ants dig. Bees fly. Cats nap. Dogs run. Eels swim.\n";

    fn sentence(from: usize, to: usize) -> Revision {
        let place = |sentence| Place { block: 0, sentence };
        Revision::Sentence {
            from: place(from),
            to: place(to),
        }
    }

    #[test]
    fn only_the_moves_that_are_made_reach_the_file() {
        let outline = Outline::parse(TEXT, None).unwrap();
        let mut draft = Draft::new("a.txt", TEXT.as_bytes(), &outline, false);
        assert!(matches!(draft.make(sentence(0, 5)), MoveOutcome::Made));
        assert!(matches!(
            draft.rehearse(sentence(1, 0)),
            MoveOutcome::Possible
        ));
        assert!(matches!(draft.make(sentence(3, 2)), MoveOutcome::Made));
        assert_eq!(
            draft.to_bytes().unwrap(),
            b"Bees fly. Dogs run. Cats nap. Eels swim. Ants dig.\n"
        );
    }

    #[test]
    fn a_move_that_the_file_cannot_take_is_left_out() {
        let outline = Outline::parse(TEXT, None).unwrap();
        let other = b"Nothing of that text is here.\n";
        let mut draft = Draft::new("a.txt", other, &outline, false);
        assert!(matches!(
            draft.make(sentence(0, 5)),
            MoveOutcome::Refused(_)
        ));
        assert_eq!(draft.to_bytes().unwrap(), other);
    }
}
