//! What an English pronoun or demonstrative points to: a small head on the frozen Deep Reader.
//!
//! ```text
//! a sentence in its Window -> the network's Features -> the Head's Guess for each pointer -> References
//! ```
//!
//! `neural/references.py` trains the head.

mod chains;
mod features;
mod head;
mod window;

use std::sync::Arc;

pub use chains::Bars;
pub use features::Features;
pub use head::{Guess, Heads};
use unshuffle_text::{
    Language,
    cues::{Pointer, Reference, Word, wording},
};
pub use window::Window;

use super::{deep::Network, reader::pieces::Tokenizer};
use crate::{Result, support::recent::Recent};

/// More than any one call takes.
pub(crate) const GUESSES_KEPT: usize = 4000;

/// For each window that was read, a guess for each of its pointers.
pub(crate) type Guesses = Recent<Window, Arc<[Guess]>>;

/// The network and its heads.
pub struct Resolver {
    pub(crate) tokenizer: Arc<Tokenizer>,
    pub(crate) network: Arc<Network>,
    pub(crate) heads: Arc<Heads>,
    pub(crate) guesses: Arc<Guesses>,
    pub bars: Bars,
}

/// Some English fragments word by word, and the windows that are to be read of them.
pub struct Passage<'a> {
    sentences: Vec<Vec<Word<'a>>>,
    /// Each with the number of its sentence.
    windows: Vec<(usize, Window)>,
}

impl Resolver {
    /// Prepares to read the first sentence of each chosen fragment, if it has a word that may point back.
    pub fn passage<'a>(
        &self,
        fragments: &'a [impl AsRef<str>],
        is_chosen: impl Fn(usize) -> bool,
    ) -> Passage<'a> {
        let sentences = wording(fragments, Language::English);
        let fragment = |sentence: usize| sentences[sentence][0].phrase.fragment;
        let opens_fragment = |&at: &usize| at == 0 || fragment(at - 1) != fragment(at);
        let chosen = (0..sentences.len())
            .filter(opens_fragment)
            .filter(|&at| is_chosen(fragment(at)));
        let window = |at| {
            Some((
                at,
                Window::new(&sentences[..at], &sentences[at], &self.tokenizer)?,
            ))
        };
        Passage {
            windows: chosen.filter_map(window).collect(),
            sentences,
        }
    }

    /// Reads the first window that is unread, and gives the share that is then read.
    pub(crate) fn read_next(&self, passage: &Passage) -> Result<Option<f32>> {
        let mut windows = passage.windows.iter();
        let Some(next) = windows.position(|(_, window)| self.guesses.get(window).is_none()) else {
            return Ok(None);
        };
        self.guess(passage, &passage.windows[next])?;
        Ok(Some((next + 1) as f32 / passage.windows.len() as f32))
    }

    fn guess(&self, passage: &Passage, (at, window): &(usize, Window)) -> Result<Arc<[Guess]>> {
        if let Some(guesses) = self.guesses.get(window) {
            return Ok(guesses);
        }
        let words = window.words(&passage.sentences[..*at], &passage.sentences[*at]);
        let features = Features::read(&self.network, window, &words)?;
        let guesses: Arc<[Guess]> = self.heads.guess(&features).into();
        self.guesses.insert(window.clone(), guesses.clone());
        Ok(guesses)
    }

    /// Every pointer that was asked about, in reading order.
    fn pointers<'a>(&self, passage: &'a Passage<'a>) -> Result<Vec<chains::Guessed<'a>>> {
        let mut all = Vec::new();
        for read @ (at, window) in &passage.windows {
            let words = window.words(&passage.sentences[..*at], &passage.sentences[*at]);
            for (&pointer, guess) in window.pointers.iter().zip(&*self.guess(passage, read)?) {
                all.push(chains::Guessed {
                    word: words[pointer].0,
                    before: words[..pointer].iter().map(|&(word, _)| word).collect(),
                    guess: guess.clone(),
                });
            }
        }
        Ok(all)
    }

    /// The words that surely lean on an earlier fragment.
    pub fn references(&self, passage: &Passage) -> Result<Vec<Reference>> {
        Ok(chains::references(&self.pointers(passage)?, self.bars))
    }

    /// Each pointer, with the probability that what it needs has not been said.
    pub fn doubts(&self, passage: &Passage) -> Result<Vec<(Pointer, f32)>> {
        let pointers = self.pointers(passage)?.into_iter();
        Ok(pointers
            .filter_map(|it| Some((it.word.pointer.clone()?, it.guess.missing)))
            .collect())
    }
}
