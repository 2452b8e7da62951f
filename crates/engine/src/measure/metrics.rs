//! How close an order is to the original.

use serde::{Deserialize, Serialize};

/// The counts from which every measure of one order follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub cards: usize,
    pub in_place: usize,
    pub pairs_in_order: usize,
}

/// The original place of each arranged card. Cards that read the same cannot be told apart, so
/// they take their places from first to last.
pub fn true_places<T: PartialEq>(arranged: &[T], original: &[T]) -> Vec<usize> {
    let mut free: Vec<usize> = (0..original.len()).collect();
    let mut claim = |card: &T| {
        let index = free.iter().position(|&place| original[place] == *card)?;
        Some(free.remove(index))
    };
    arranged.iter().filter_map(&mut claim).collect()
}

impl Grade {
    /// Takes the same cards in two orders.
    pub fn of<T: PartialEq>(arranged: &[T], original: &[T]) -> Self {
        let places = true_places(arranged, original);
        let later_and_higher = |(index, place): (usize, &usize)| {
            places[index + 1..]
                .iter()
                .filter(|later| *later > place)
                .count()
        };
        Self {
            cards: original.len(),
            in_place: arranged
                .iter()
                .zip(original)
                .filter(|(arranged, original)| arranged == original)
                .count(),
            pairs_in_order: places.iter().enumerate().map(later_and_higher).sum(),
        }
    }

    /// How many pairs of cards there are, neighbours or not.
    pub fn pairs(self) -> usize {
        self.cards * self.cards.saturating_sub(1) / 2
    }

    /// The share of cards in their true place.
    pub fn accuracy(self) -> f64 {
        self.in_place as f64 / self.cards as f64
    }

    /// What Douglass and Tran call τ. Chance is 0.5.
    pub fn share_of_pairs(self) -> f64 {
        self.pairs_in_order as f64 / self.pairs() as f64
    }

    /// What the rest of the field calls τ. Chance is 0.
    pub fn kendall_tau(self) -> f64 {
        2.0 * self.share_of_pairs() - 1.0
    }

    /// Whether every card is in its true place.
    pub fn is_perfect(self) -> bool {
        self.in_place == self.cards
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades() {
        for (name, arranged, original, in_place, pairs, tau) in [
            ("perfect", "abcd", "abcd", 4, 6, 1.0),
            ("reversed", "dcba", "abcd", 0, 0, -1.0),
            (
                "one card from the end to the start",
                "dabc",
                "abcd",
                0,
                3,
                0.0,
            ),
            ("identical cards", "kwke", "kwke", 4, 6, 1.0),
            (
                "an identical card in the other's place",
                "wkke",
                "kwke",
                2,
                5,
                2.0 / 3.0,
            ),
        ] {
            let grade = Grade::of(arranged.as_bytes(), original.as_bytes());
            assert_eq!(
                (grade.in_place, grade.pairs_in_order),
                (in_place, pairs),
                "{name}"
            );
            assert!((grade.kendall_tau() - tau).abs() < 1e-9, "{name}");
            assert_eq!(grade.is_perfect(), arranged == original, "{name}");
        }
    }
}
