//! A cache of bounded size.

use std::{
    collections::HashMap,
    hash::Hash,
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// Keeps at least the `capacity` entries that were last used, and at most twice as many.
pub struct Recent<K, V> {
    capacity: usize,
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    young: HashMap<K, V>,
    /// Dropped as a whole once the young one is full.
    old: HashMap<K, V>,
}

impl<K, V> Recent<K, V> {
    /// It keeps at most so many values.
    pub fn new(capacity: usize) -> Self {
        let generations = Generations {
            young: HashMap::new(),
            old: HashMap::new(),
        };
        Self {
            capacity,
            generations: generations.into(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Generations<K, V>> {
        self.generations
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        let mut generations = self.lock();
        if let Some(value) = generations.young.get(key) {
            return Some(value.clone());
        }
        let (key, value) = generations.old.remove_entry(key)?;
        drop(generations);
        self.insert(key, value.clone());
        Some(value)
    }

    pub fn insert(&self, key: K, value: V) {
        let Generations { young, old } = &mut *self.lock();
        if young.len() >= self.capacity {
            *old = mem::take(young);
        }
        young.insert(key, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_use_stays_and_the_rest_goes() {
        let recent = Recent::new(3);
        recent.insert(0, "in use");
        for key in 1..100 {
            recent.insert(key, "passing");
            assert_eq!(recent.get(&0), Some("in use"));
        }
        assert_eq!(recent.get(&1), None);
        assert_eq!(recent.get(&99), Some("passing"));
    }
}
