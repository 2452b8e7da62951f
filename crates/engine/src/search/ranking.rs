//! The best few orders that keep some constraints, and how likely each is.

use serde::{Deserialize, Serialize};

use super::{Constraints, LONGEST_EXACT, Posterior, lattice::Lattice, moves};
use crate::Scores;

const ORDERS: usize = 4;

/// The best order and its runners-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The best first, each with its probability.
    pub orders: Vec<(Vec<usize>, f32)>,
    /// The probability of each join in the best order.
    pub joins: Vec<f32>,
}

impl Ranking {
    /// `settled` is [`Constraints::settled`]. For a long text the runners-up are the best single moves.
    pub(crate) fn of(scores: &Scores, constraints: &Constraints, settled: &Constraints) -> Self {
        let imposed = constraints.imposed_on(scores);
        let mut orders = if scores.count <= LONGEST_EXACT {
            Lattice::new(&imposed).best_orders(ORDERS)
        } else {
            let best = constraints.best_order(scores, settled);
            let near = moves::ranked(&imposed, &best)
                .into_iter()
                .take(ORDERS - 1)
                .map(|(step, _)| step.applied_to(&best));
            std::iter::once(best.clone()).chain(near).collect()
        };
        orders.retain(|order| constraints.are_kept_by(order));

        let posterior = Posterior::of(&imposed, &orders[0]);
        let joins = posterior.joins_along(&orders[0]);
        let top = scores.total(&orders[0]);
        let weighed = |order: Vec<usize>| {
            let probability = posterior.order * (scores.total(&order) - top).min(0.0).exp();
            (order, probability)
        };
        Self {
            orders: orders.into_iter().map(weighed).collect(),
            joins,
        }
    }
}
