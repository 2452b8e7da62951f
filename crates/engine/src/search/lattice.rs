//! Exact search and exact probabilities, by dynamic programming over (set placed, last placed).

use ndarray::Array2;

use crate::{Scores, support::math};

/// One bit a fragment.
type Set = usize;

/// Every set of fragments that an order can begin with.
pub(super) struct Lattice<'a> {
    scores: &'a Scores,
    /// `[set, next]`: the part of the gain that does not depend on the last fragment.
    gains: Array2<f32>,
}

/// The beginning of an order.
#[derive(Default)]
struct Beginning {
    order: Vec<usize>,
    /// How far its best completion falls short of the best order.
    shortfall: f32,
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl<'a> Lattice<'a> {
    /// Takes time and memory in proportion to 2ⁿ for n fragments.
    pub fn new(scores: &'a Scores) -> Self {
        let all: Set = (1 << scores.count) - 1;
        let mut gains = Array2::zeros((all + 1, scores.count));
        for set in 0..all {
            for next in members(all & !set) {
                let precedence: f32 = members(all & !set & !(1 << next))
                    .map(|later| scores.precedence(next, later))
                    .sum();
                gains[[set, next]] = precedence + scores.position(next, set.count_ones() as usize);
            }
        }
        Self { scores, gains }
    }

    fn all(&self) -> Set {
        self.gains.nrows() - 1
    }

    /// Each way on from a node: the next fragment, and the gain of placing it plus all that `rest` holds after it.
    fn onwards(
        &self,
        rest: &Array2<f32>,
        set: Set,
        last: Option<usize>,
    ) -> impl Iterator<Item = (usize, f32)> {
        members(self.all() & !set).map(move |next| {
            let gain = self.gains[[set, next]] + self.scores.transition(last, Some(next));
            (next, gain + rest[[set | 1 << next, next]])
        })
    }

    /// `[set, last]`: the scores of all ways to finish, combined by `max` or by `log_add`.
    fn completions(&self, combine: impl Fn(f32, f32) -> f32) -> Array2<f32> {
        let mut rest = Array2::zeros(self.gains.dim());
        for last in members(self.all()) {
            rest[[self.all(), last]] = self.scores.transition(Some(last), None);
        }
        for set in (1..self.all()).rev() {
            for last in members(set) {
                rest[[set, last]] = self
                    .onwards(&rest, set, Some(last))
                    .fold(f32::NEG_INFINITY, |total, (_, score)| combine(total, score));
            }
        }
        rest
    }

    /// The best first. Each beginning knows its best completion, so a beam of this width is exact.
    pub fn best_orders(&self, count: usize) -> Vec<Vec<usize>> {
        let rest = self.completions(f32::max);
        let mut beam = vec![Beginning::default()];
        for _ in 0..self.scores.count {
            let mut longer = Vec::new();
            for Beginning { order, shortfall } in &beam {
                let set: Set = order.iter().map(|&fragment: &usize| 1 << fragment).sum();
                let ways: Vec<_> = self.onwards(&rest, set, order.last().copied()).collect();
                let best = ways
                    .iter()
                    .fold(f32::MIN, |best, (_, score)| best.max(*score));
                longer.extend(ways.iter().map(|&(next, score)| Beginning {
                    order: [&order[..], &[next]].concat(),
                    shortfall: shortfall + (best - score),
                }));
            }
            longer.sort_by(|a, b| a.shortfall.total_cmp(&b.shortfall));
            longer.truncate(count);
            beam = longer;
        }
        beam.into_iter().map(|beginning| beginning.order).collect()
    }

    /// Calls `visit(place, last, next, probability)` for every step that an order can take, and
    /// returns ln Σ e^score over all orders.
    pub fn flow(&self, mut visit: impl FnMut(usize, Option<usize>, usize, f32)) -> f32 {
        let rest = self.completions(math::log_add);
        let log_total = self
            .onwards(&rest, 0, None)
            .fold(f32::NEG_INFINITY, |total, (_, score)| {
                math::log_add(total, score)
            });
        // [set, last]: the probability that an order passes through the node.
        let mut reach = Array2::<f32>::zeros(self.gains.dim());
        let nodes = (1..self.all()).flat_map(|set| members(set).map(move |last| (set, Some(last))));
        for (set, last) in [(0, None)].into_iter().chain(nodes) {
            let here = last.map_or(1.0, |last| reach[[set, last]]);
            let remaining = last.map_or(log_total, |last| rest[[set, last]]);
            for (next, score) in self.onwards(&rest, set, last) {
                let probability = here * (score - remaining).exp();
                reach[[set | 1 << next, next]] += probability;
                visit(set.count_ones() as usize, last, next, probability);
            }
        }
        log_total
    }
}
