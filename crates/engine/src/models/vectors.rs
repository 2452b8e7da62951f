//! Word vectors, and fragments as sums of them.

use ndarray::{Array1, Array2, ArrayRef2, ArrayView1};
use rustc_hash::FxHashMap;

use crate::{Damage, models::store};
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

    /// For a model's arrays that must be as wide as the vectors it was fitted with.
    pub(crate) fn check_width(&self, width: usize) -> Result<(), Damage> {
        Damage::unless(
            width == self.dimensions(),
            "it was fitted with other word vectors",
        )
    }
}
