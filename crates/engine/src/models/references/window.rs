//! The network's input for one sentence: its opening as the second side, and what comes before it as the first.

use unshuffle_text::{cues::Word, plain};

use crate::models::{
    deep::encoding::{Encoding, Side},
    reader::pieces::Tokenizer,
};

/// Both sides together, as many as the network has positions for.
const PIECES: usize = 96;
/// Later pointers mostly stand for something in their own sentence.
const OWN_PIECES: usize = 36;

/// A run of words, which ends within the sentence that is asked about.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Window {
    pub(super) encoding: Encoding,
    /// `[word]`: the row of its first piece.
    pub(super) rows: Vec<usize>,
    /// How many of the words are of earlier sentences.
    earlier_words: usize,
    /// The numbers of the sentence's words that may point back.
    pub pointers: Vec<usize>,
}

type Pieces = Vec<(u32, bool)>;

impl Window {
    /// `None` if the sentence's opening has no pointer.
    pub fn new(earlier: &[Vec<Word>], sentence: &[Word], tokenizer: &Tokenizer) -> Option<Self> {
        let own = fitting(sentence.iter(), OWN_PIECES, tokenizer);
        let own_pointers = (0..own.len()).filter(|&word| sentence[word].pointer.is_some());
        own_pointers.clone().next()?;
        let room = PIECES - own.concat().len();
        let mut before = fitting(earlier.iter().flatten().rev(), room, tokenizer);
        before.reverse();

        let mut rows = Vec::new();
        let mut row = 0;
        for side in [&before, &own] {
            // A mark opens each side.
            row += 1;
            for pieces in side {
                rows.push(row);
                row += pieces.len();
            }
        }
        Some(Self {
            encoding: Encoding::new(&Side::whole(before.concat()), &Side::whole(own.concat())),
            rows,
            earlier_words: before.len(),
            pointers: own_pointers.map(|word| before.len() + word).collect(),
        })
    }

    /// Its words, each with how many sentences back it stands. Takes what the window was made from.
    pub fn words<'a>(
        &self,
        earlier: &'a [Vec<Word<'a>>],
        sentence: &'a [Word<'a>],
    ) -> Vec<(&'a Word<'a>, usize)> {
        let backwards = earlier.iter().rev().zip(1..);
        let backwards =
            backwards.flat_map(|(words, back)| words.iter().rev().map(move |word| (word, back)));
        let mut words: Vec<_> = backwards.take(self.earlier_words).collect();
        words.reverse();
        words.extend(sentence.iter().map(|word| (word, 0)));
        words.truncate(self.rows.len());
        words
    }
}

/// The pieces of each word, of as many words as there is room for.
fn fitting<'a>(
    words: impl Iterator<Item = &'a Word<'a>>,
    mut room: usize,
    tokenizer: &Tokenizer,
) -> Vec<Pieces> {
    let fits = |word: &Word| {
        let pieces = Side::pieces_of(&plain(word.written), tokenizer);
        room = room.checked_sub(pieces.len())?;
        Some(pieces)
    };
    words.map_while(fits).collect()
}
