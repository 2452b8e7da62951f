//! The vocabulary of a model that counts words.

use rustc_hash::FxHashMap;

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

    pub fn index(&self, term: &str) -> Option<usize> {
        self.indices.get(term).copied()
    }
}

#[derive(Default)]
pub(super) struct Tally(FxHashMap<String, u32>);

impl Tally {
    pub fn add(&mut self, term: &str) {
        match self.0.get_mut(term) {
            Some(count) => *count += 1,
            None => drop(self.0.insert(term.to_owned(), 1)),
        }
    }

    pub fn commonest(self, size: usize) -> Terms {
        let mut counted: Vec<_> = self.0.into_iter().collect();
        counted.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        Terms::new(
            counted
                .into_iter()
                .take(size)
                .map(|(term, _)| term)
                .collect(),
        )
    }
}
