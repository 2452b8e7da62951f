//! Word vectors, and fragments as sums of them.

use ndarray::{Array1, Array2, ArrayRef1, ArrayRef2, ArrayView1};
use rustc_hash::FxHashMap;

use crate::{Damage, Ledger, models::store};
use unshuffle_text::words;

/// A vector for each word of a vocabulary.
pub struct Vectors {
    words: Vec<String>,
    rows: FxHashMap<String, usize>,
    /// `[word, dimension]`
    table: Array2<f32>,
}

impl Vectors {
    /// Stands for every token outside the vocabulary, in vectors that were trained with it.
    pub const UNKNOWN: &str = "<unk>";

    /// Takes one row for each word.
    pub fn new(words: Vec<String>, table: Array2<f32>) -> Self {
        assert_eq!(words.len(), table.nrows());
        Self {
            rows: words.iter().cloned().zip(0..).collect(),
            words,
            table,
        }
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let words = file.lines("words")?;
        let table = file.quantized("vectors")?;
        Damage::unless(
            words.len() == table.nrows(),
            "its words and vectors differ in number",
        )?;
        Ok(Self::new(words, table))
    }

    /// Quantizes to int8.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .lines("words", &self.words)
            .quantized("vectors", &self.table)
            .finish()
    }

    /// The length of each vector.
    pub fn dimensions(&self) -> usize {
        self.table.ncols()
    }

    /// `[word, dimension]`
    pub fn table(&self) -> &ArrayRef2<f32> {
        &self.table
    }

    /// The word's row in the [`table`](Self::table), if it has a vector.
    pub fn row_of(&self, word: &str) -> Option<usize> {
        self.rows.get(word).copied()
    }

    /// From about 0 for the commonest word to 1 for one without a vector. The rows stand in the order of frequency.
    pub fn rarity(&self, word: &str) -> f32 {
        let rank = |row| (row as f32 + 2.0).ln() / (self.words.len() as f32).ln();
        self.row_of(word).map_or(1.0, rank)
    }

    fn known<'a>(&'a self, text: &'a str) -> impl Iterator<Item = ArrayView1<'a, f32>> {
        words(text)
            .filter_map(|word| self.row_of(&word))
            .map(|row| self.table.row(row))
    }

    /// How many of the text's words have a vector.
    pub fn count_known(&self, text: &str) -> usize {
        self.known(text).count()
    }

    /// Douglass and Tran's embedding of a fragment.
    pub fn sum(&self, text: &str) -> Array1<f32> {
        self.known(text)
            .fold(Array1::zeros(self.dimensions()), |sum, vector| sum + vector)
    }

    /// `[fragment, dimension]`
    pub fn sums(&self, fragments: &[impl AsRef<str>]) -> Array2<f32> {
        let mut sums = Array2::zeros((fragments.len(), self.dimensions()));
        for (mut row, fragment) in sums.rows_mut().into_iter().zip(fragments) {
            row.assign(&self.sum(fragment.as_ref()));
        }
        sums
    }

    /// A row for each known word of the text, with its vector. The result is their sum.
    pub(crate) fn ledger(&self, text: &str) -> Ledger {
        let row = |word: std::borrow::Cow<str>| {
            Some((
                word.to_string(),
                self.table.row(self.row_of(&word)?).to_vec(),
            ))
        };
        Ledger {
            rows: words(text).filter_map(row).collect(),
            result: self.sum(text).to_vec(),
        }
    }

    /// The words whose vectors point most nearly this way, each with its cosine. Rare words and numbers are passed over.
    pub(crate) fn nearest(&self, direction: &ArrayRef1<f32>, count: usize) -> Vec<(String, f32)> {
        const COMMON_WORDS: usize = 8000;
        let length = |vector: &ArrayRef1<f32>| vector.dot(vector).sqrt().max(f32::EPSILON);
        let own_length = length(direction);
        let common = self.words.iter().zip(self.table.rows()).take(COMMON_WORDS);
        let readable =
            common.filter(|(word, _)| word.len() > 2 && word.chars().all(char::is_alphabetic));
        let mut cosines: Vec<_> = readable
            .map(|(word, row)| (word, row.dot(direction) / (length(&row) * own_length)))
            .collect();
        cosines.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        cosines
            .into_iter()
            .take(count)
            .map(|(word, cosine)| (word.clone(), cosine))
            .collect()
    }

    /// For a model's arrays that must be as wide as the vectors it was fitted with.
    pub(crate) fn check_width(&self, width: usize) -> Result<(), Damage> {
        Damage::unless(
            width == self.dimensions(),
            "it was fitted with other word vectors",
        )
    }
}
