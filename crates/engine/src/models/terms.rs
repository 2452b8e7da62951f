//! The vocabulary of a model that counts words.

use rustc_hash::FxHashMap;

/// Terms, numbered by their place in the list.
pub(super) struct Terms {
    pub list: Vec<String>,
    indices: FxHashMap<String, usize>,
}

impl Terms {
    pub fn new(list: Vec<String>) -> Self {
        Self {
            indices: list.iter().cloned().zip(0..).collect(),
            list,
        }
    }

    /// The term's number, if it is listed.
    pub fn index(&self, term: &str) -> Option<usize> {
        self.indices.get(term).copied()
    }
}

/// How often each term has been seen.
#[derive(Default)]
pub(super) struct TermCounts(FxHashMap<String, u32>);

impl TermCounts {
    /// Counts the term once more.
    pub fn add(&mut self, term: &str) {
        match self.0.get_mut(term) {
            Some(count) => *count += 1,
            None => {
                self.0.insert(term.to_owned(), 1);
            }
        }
    }

    /// So many terms, the commonest first and ties by their spelling.
    pub fn commonest(self, size: usize) -> Terms {
        let mut counted: Vec<_> = self.0.into_iter().collect();
        counted.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        counted.truncate(size);
        Terms::new(counted.into_iter().map(|(term, _)| term).collect())
    }
}
