//! What every model produces, and all that search and the page ever see of it.

use ndarray::{Array1, Array2, Axis};
use serde::{Deserialize, Serialize};

/// Up to three tables over n fragments. Higher is better, and an order's score is the sum of the
/// entries that it uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub count: usize,
    /// `[fragment, place]`: Douglass and Tran, eq. 1.
    pub position: Option<Array2<f32>>,
    /// Douglass and Tran, eq. 2.
    pub transition: Option<Transitions>,
    /// `[i, j]`, i comes somewhere before j: Modaresi et al., eq. 1.
    pub precedence: Option<Array2<f32>>,
    /// Whether e^score is, up to a constant, the probability of an order as measured on real text.
    pub calibrated: bool,
}

/// The scores for what directly follows what, and for what opens and closes the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transitions {
    /// `[i, j]`, j comes directly after i.
    pub next: Array2<f32>,
    pub start: Array1<f32>,
    pub end: Array1<f32>,
}

impl Transitions {
    /// With no preference for any start or end.
    pub fn open_ended(next: Array2<f32>) -> Self {
        Self {
            start: Array1::zeros(next.nrows()),
            end: Array1::zeros(next.nrows()),
            next,
        }
    }
}

impl Scores {
    /// Scores under which all orders of so many fragments are alike.
    pub fn empty(count: usize) -> Self {
        Self {
            count,
            position: None,
            transition: None,
            precedence: None,
            calibrated: false,
        }
    }

    /// Takes `[fragment, place]`.
    pub fn from_positions(position: Array2<f32>) -> Self {
        let count = position.nrows();
        Self {
            position: Some(position),
            ..Self::empty(count)
        }
    }

    /// Scores that look only at neighbours.
    pub fn from_transitions(transition: Transitions) -> Self {
        let count = transition.start.len();
        Self {
            transition: Some(transition),
            ..Self::empty(count)
        }
    }

    /// Takes `[earlier, later]`.
    pub fn from_precedence(precedence: Array2<f32>) -> Self {
        let count = precedence.nrows();
        Self {
            precedence: Some(precedence),
            ..Self::empty(count)
        }
    }

    /// The score for the fragment's standing at this place; 0 without such a table.
    pub fn position(&self, fragment: usize, place: usize) -> f32 {
        self.position
            .as_ref()
            .map_or(0.0, |table| table[[fragment, place]])
    }

    /// `None` stands for the start of the text on the left, and for its end on the right.
    pub fn transition(&self, from: Option<usize>, to: Option<usize>) -> f32 {
        match (&self.transition, from, to) {
            (Some(table), Some(from), Some(to)) => table.next[[from, to]],
            (Some(table), None, Some(to)) => table.start[to],
            (Some(table), Some(from), None) => table.end[from],
            _ => 0.0,
        }
    }

    /// The score for one fragment's standing anywhere before another; 0 without such a table.
    pub fn precedence(&self, earlier: usize, later: usize) -> f32 {
        self.precedence
            .as_ref()
            .map_or(0.0, |table| table[[earlier, later]])
    }

    /// The score of a whole order, over all the tables.
    pub fn total(&self, order: &[usize]) -> f32 {
        let gain = |place: usize| {
            let fragment = order[place];
            self.position(fragment, place)
                + self.transition(order[..place].last().copied(), Some(fragment))
                + order[place + 1..]
                    .iter()
                    .map(|&later| self.precedence(fragment, later))
                    .sum::<f32>()
        };
        (0..order.len()).map(gain).sum::<f32>() + self.transition(order.last().copied(), None)
    }

    /// The mean score of all orders, which is what a shuffle can expect.
    pub fn mean_total(&self) -> f32 {
        let count = self.count as f32;
        let off_diagonal = |table: &Array2<f32>| table.sum() - table.diag().sum();
        let joins =
            |table: &Transitions| off_diagonal(&table.next) + table.start.sum() + table.end.sum();
        (self.position.as_ref().map_or(0.0, |table| table.sum())
            + self.transition.as_ref().map_or(0.0, joins))
            / count
            + self.precedence.as_ref().map_or(0.0, off_diagonal) / 2.0
    }

    /// The same scores under new numbers: fragment i is the old `sources[i]`.
    pub fn renumbered(&self, sources: &[usize]) -> Self {
        let square = |table: &Array2<f32>| table.select(Axis(0), sources).select(Axis(1), sources);
        Self {
            position: self
                .position
                .as_ref()
                .map(|table| table.select(Axis(0), sources)),
            transition: self.transition.as_ref().map(|table| Transitions {
                next: square(&table.next),
                start: table.start.select(Axis(0), sources),
                end: table.end.select(Axis(0), sources),
            }),
            precedence: self.precedence.as_ref().map(square),
            ..*self
        }
    }

    pub(crate) fn is_finite(&self) -> bool {
        let transitions = self
            .transition
            .iter()
            .flat_map(|table| table.next.iter().chain(&table.start).chain(&table.end));
        let tables = self.position.iter().chain(&self.precedence).flatten();
        tables.chain(transitions).all(|score| score.is_finite())
    }
}
