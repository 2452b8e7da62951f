//! The rules of Play, which are the same for a visitor and a model: a try shows which of its joins are right.

use serde::{Deserialize, Serialize};

use super::{Scores, Transitions, constraints::FORBIDDEN};

pub const MOST_TRIES: usize = 4;

/// A card, and the card directly after it.
pub type Join = (usize, usize);

/// Knows the true order. It goes by what the cards read, so a card can stand in for its twin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Referee {
    /// For each card, the first card that reads the same.
    first_twins: Vec<usize>,
    /// The true order, in those first twins.
    solution: Vec<usize>,
}

/// What some tries have shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownJoins {
    /// The right ones that every later try must keep.
    pub locked: Vec<Join>,
    pub right: Vec<Join>,
    pub wrong: Vec<Join>,
}

impl Referee {
    /// Takes the cards' texts, and the cards in their true order.
    pub fn new(cards: &[&str], solution: &[usize]) -> Self {
        let first_twin = |text| cards.iter().take_while(|other| *other != text).count();
        let first_twins: Vec<_> = cards.iter().map(first_twin).collect();
        Self {
            solution: solution.iter().map(|&card| first_twins[card]).collect(),
            first_twins,
        }
    }

    /// Whether the order reads as the original.
    pub fn is_solved_by(&self, order: &[usize]) -> bool {
        let twins = order.iter().map(|&card| &self.first_twins[card]);
        twins.eq(&self.solution)
    }

    /// For each join of an order, whether it is right.
    pub fn marks(&self, order: &[usize]) -> Vec<bool> {
        joins(order).map(|join| self.is_right(join)).collect()
    }

    /// What these joins show, once they have been marked.
    pub fn reveal(&self, tried: impl IntoIterator<Item = Join>) -> KnownJoins {
        let mut tried = Vec::from_iter(tried);
        tried.sort_unstable();
        tried.dedup();
        let (right, wrong): (Vec<_>, _) = tried.into_iter().partition(|&join| self.is_right(join));
        // Twins could be locked into a chain that leaves no place for the other cards.
        let may_lock = |&(first, second): &Join| !self.has_twin(first) && !self.has_twin(second);
        KnownJoins {
            locked: right.iter().copied().filter(may_lock).collect(),
            right,
            wrong,
        }
    }

    fn is_right(&self, (first, second): Join) -> bool {
        let read = (self.first_twins[first], self.first_twins[second]);
        joins(&self.solution).any(|join| join == read)
    }

    fn has_twin(&self, card: usize) -> bool {
        let own = self.first_twins[card];
        self.solution.iter().filter(|&&twin| twin == own).count() > 1
    }
}

/// Each card of an order with the next.
pub fn joins(order: &[usize]) -> impl Iterator<Item = Join> {
    order
        .array_windows()
        .map(|&[first, second]| (first, second))
}

impl Scores {
    /// The scores, with these joins forbidden.
    pub(crate) fn without(&self, wrong: impl IntoIterator<Item = Join>) -> Self {
        let mut scores = self.clone();
        let flat = || Transitions::open_ended(ndarray::Array2::zeros((self.count, self.count)));
        let transitions = scores.transition.get_or_insert_with(flat);
        for join in wrong {
            transitions.next[join] = FORBIDDEN;
        }
        scores
    }
}
