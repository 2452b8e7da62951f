//! The subword tokenizers of the two base models, over pruned vocabularies.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::error::Damage;

/// Every vocabulary opens with its base model's tokens for these three.
pub const START: u32 = 0;
pub const END: u32 = 1;
pub const UNKNOWN: u32 = 2;

/// BERT gives up on longer words. Doing so for both schemes bounds the time that a word takes.
const LONGEST_WORD: usize = 100;
const LONGEST_PIECE_BYTES: usize = 48;
/// Below any real piece, so that an unknown character is the last resort.
const UNKNOWN_SCORE: f32 = -100.0;

/// How a word is cut into pieces.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Scheme {
    /// Uncased, longest match first (BERT).
    WordPiece,
    /// Cased, the likeliest segmentation (SentencePiece).
    Unigram,
    /// The same without capitals and accents (ALBERT).
    UncasedUnigram,
}

/// A vocabulary as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vocabulary {
    pub scheme: Scheme,
    /// Each piece with its log-probability, which only Unigram uses.
    pub pieces: Vec<(String, f32)>,
}

/// A piece, with the word of the text that it is part of.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub id: u32,
    pub word: &'a str,
}

impl Piece<'_> {
    /// Whether its word starts with a capital, after any quote or bracket.
    pub fn is_capitalised(&self) -> bool {
        self.word
            .trim_start_matches(['"', '('])
            .starts_with(char::is_uppercase)
    }
}

/// Cuts text into the pieces of a vocabulary.
pub struct Tokenizer {
    scheme: Scheme,
    pieces: FxHashMap<String, (u32, f32)>,
}

impl Tokenizer {
    /// Indexes the vocabulary.
    pub fn new(vocabulary: Vocabulary) -> Self {
        let numbered = vocabulary
            .pieces
            .into_iter()
            .zip(0..)
            .skip(UNKNOWN as usize + 1);
        Self {
            scheme: vocabulary.scheme,
            pieces: numbered
                .map(|((piece, score), id)| (piece, (id, score)))
                .collect(),
        }
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        serde_json::from_slice(bytes)
            .map(Self::new)
            .map_err(Damage::new)
    }

    /// The text's pieces, in order.
    pub fn split<'a>(&self, text: &'a str) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        let mut push = |word, ids: Option<Vec<u32>>| {
            pieces.extend(
                ids.unwrap_or_else(|| vec![UNKNOWN])
                    .into_iter()
                    .map(|id| Piece { id, word }),
            );
        };
        for word in text.split_whitespace() {
            match self.scheme {
                Scheme::WordPiece => {
                    around_punctuation(word).for_each(|part| push(part, self.longest_matches(part)))
                }
                Scheme::Unigram => push(word, self.likeliest_pieces(word)),
                Scheme::UncasedUnigram => push(word, self.likeliest_pieces(&uncased(word))),
            }
        }
        pieces
    }

    fn longest_matches(&self, word: &str) -> Option<Vec<u32>> {
        let mut rest = uncased(word);
        if rest.chars().count() > LONGEST_WORD {
            return None;
        }
        let mut ids = Vec::new();
        let mut prefix = "";
        while rest.len() > prefix.len() {
            let mut ends = (prefix.len() + 1..=rest.len()).rev();
            let (end, &(id, _)) =
                ends.find_map(|end| Some((end, self.pieces.get(rest.get(..end)?)?)))?;
            ids.push(id);
            prefix = "##";
            rest.replace_range(..end, prefix);
        }
        Some(ids)
    }

    /// Viterbi over the word's byte offsets.
    fn likeliest_pieces(&self, word: &str) -> Option<Vec<u32>> {
        if word.chars().count() > LONGEST_WORD {
            return None;
        }
        let word: String = std::iter::once('▁').chain(word.nfkc()).collect();
        // For each offset: the best score up to it, and the start and id of the piece that ends there.
        let mut best = vec![(f32::NEG_INFINITY, 0, UNKNOWN); word.len() + 1];
        best[0].0 = 0.0;
        for (start, first) in word.char_indices() {
            for end in start + 1..=word.len().min(start + LONGEST_PIECE_BYTES) {
                let known = word
                    .get(start..end)
                    .and_then(|piece| self.pieces.get(piece))
                    .copied();
                let unknown = (end == start + first.len_utf8()).then_some((UNKNOWN, UNKNOWN_SCORE));
                if let Some((id, score)) = known.or(unknown)
                    && best[start].0 + score > best[end].0
                {
                    best[end] = (best[start].0 + score, start, id);
                }
            }
        }
        let mut ids = Vec::new();
        let mut end = word.len();
        while end > 0 {
            let (_, start, id) = best[end];
            ids.push(id);
            end = start;
        }
        ids.reverse();
        ids.dedup_by(|a, b| *a == UNKNOWN && *b == UNKNOWN);
        Some(ids)
    }
}

fn uncased(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let is_accent = |c: &char| c.general_category() == GeneralCategory::NonspacingMark;
    word.nfd()
        .filter(|c| !is_accent(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Splits a word so that each punctuation mark and each Chinese character stands alone.
fn around_punctuation(word: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |c: char| match c {
        '\0'..='\x7f' => c.is_ascii_punctuation(),
        '\u{3400}'..='\u{9fff}' => true,
        _ => c.general_category_group() == GeneralCategoryGroup::Punctuation,
    };
    word.split_inclusive(stands_alone)
        .flat_map(move |part| {
            let (body, mark) =
                part.split_at(part.strip_suffix(stands_alone).map_or(part.len(), str::len));
            [body, mark]
        })
        .filter(|part| !part.is_empty())
}
