//! Prunes a base model's vocabulary to the pieces that one language needs.

use anyhow::Result;
use unshuffle_engine::training::reader::pieces::{Tokenizer, UNKNOWN, Vocabulary};

use crate::documents::Documents;

/// Keeps the `size` pieces that the documents use most. Latin letters and signs stay however
/// rare they are, so that any word can still be spelt.
pub fn prune(mut base: Vocabulary, documents: &Documents, size: usize) -> Result<Vocabulary> {
    let tokenizer = Tokenizer::new(base.clone());
    let mut uses = vec![0_u64; base.pieces.len()];
    documents.for_each("Counting pieces", |document| {
        for sentence in document.sentences() {
            tokenizer
                .split(sentence)
                .iter()
                .for_each(|piece| uses[piece.id as usize] += 1);
        }
    })?;
    let is_essential = |id: usize| {
        let mut letters = base.pieces[id].0.trim_start_matches("##").chars();
        id <= UNKNOWN as usize
            || (letters.next().is_none_or(|c| c < '\u{100}' || c == '▁')
                && letters.next().is_none())
    };
    let mut ranked: Vec<usize> = (0..uses.len()).collect();
    ranked.sort_by_key(|&id| std::cmp::Reverse((is_essential(id), uses[id])));
    ranked.truncate(size);
    ranked.sort_unstable();
    base.pieces = ranked
        .into_iter()
        .map(|id| base.pieces[id].clone())
        .collect();
    Ok(base)
}
