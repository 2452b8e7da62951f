//! What changed from one draft to the next, sentence by sentence.

use rustc_hash::FxHashMap;

use crate::Outline;

/// A reworded sentence is removed and added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// The fewest sentences whose moving explains the new order.
    pub moved: Vec<String>,
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

impl Changes {
    /// Headings are no sentences.
    pub fn between(old: &Outline, new: &Outline) -> Self {
        let old: Vec<_> = old.prose().map(|(_, sentence)| sentence).collect();
        let mut unclaimed = FxHashMap::<&str, Vec<usize>>::default();
        for (place, sentence) in old.iter().enumerate().rev() {
            unclaimed.entry(sentence).or_default().push(place);
        }
        let mut changes = Self::default();
        let mut kept = Vec::new();
        for (_, sentence) in new.prose() {
            match unclaimed.get_mut(sentence).and_then(Vec::pop) {
                Some(place) => kept.push(place),
                None => changes.added.push(sentence.into()),
            }
        }
        let mut lost: Vec<_> = unclaimed.into_values().flatten().collect();
        lost.sort_unstable();
        let unmoved = longest_ascending(&kept);
        let moved = kept
            .iter()
            .filter(|place| unmoved.binary_search(place).is_err());
        changes.moved = moved.map(|&place| old[place].into()).collect();
        changes.removed = lost.into_iter().map(|place| old[place].into()).collect();
        changes
    }
}

/// By patience sorting.
fn longest_ascending(values: &[usize]) -> Vec<usize> {
    // For each length, the index of the lowest value that ends a run of it.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = vec![None; values.len()];
    for (index, value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] < *value);
        before[index] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let backwards = std::iter::successors(ends.last().copied(), |&index| before[index]);
    let mut run: Vec<_> = backwards.map(|index| values[index]).collect();
    run.reverse();
    run
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sentence_that_jumped_has_moved() {
        let draft = |text| Outline::parse(text, None).unwrap();
        let old = draft("We met. We ate. We sang. We met. We left. It was late.");
        let new = draft("We left. We met. We ate.\n\nWe sang. It was late. We slept.");
        let Changes {
            moved,
            added,
            removed,
        } = Changes::between(&old, &new);
        assert_eq!(
            [moved, added, removed],
            [["We left."], ["We slept."], ["We met."]]
        );
        assert_eq!(Changes::between(&old, &old), Changes::default());
    }
}
