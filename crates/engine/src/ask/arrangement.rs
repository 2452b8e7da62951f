//! The best orders under some pins and ties, and how an exam question's offers fare beside them.

use serde::{Deserialize, Serialize};
use unshuffle_text::Offer;

use crate::{
    Reading,
    search::{Conflict, Constraints, Ranking},
};

/// The best orders under some pins and ties.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub ranking: Ranking,
    /// Whether the ranking's probabilities were measured on real text.
    pub calibrated: bool,
    /// For each offered order, its score less the best order's.
    pub offered: Vec<f32>,
}

/// How an offer fares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Its place among the offers.
    pub offer: usize,
    /// Its probability, given that one of the offers is right. One that is mistyped, or breaks a pin or a tie, has none.
    pub share: Option<f32>,
}

impl Arrangement {
    /// Also scores the offered orders.
    pub fn of(
        reading: &Reading,
        constraints: &Constraints,
        offered: &[Vec<usize>],
    ) -> Result<Self, Conflict> {
        let ranking = reading.ranking(constraints)?;
        let scores = reading.scores();
        let top = scores.total(&ranking.orders[0].0);
        Ok(Self {
            offered: offered
                .iter()
                .map(|order| scores.total(order) - top)
                .collect(),
            calibrated: scores.calibrated,
            ranking,
        })
    }

    /// The model's own order.
    pub fn best(&self) -> &[usize] {
        &self.ranking.orders[0].0
    }

    /// Whether the model's own order is one of the offers.
    pub fn is_offered(&self, offers: &[Offer]) -> bool {
        is_among(offers, self.best())
    }

    /// The offers whose orders were scored, from best to worst.
    /// `None of these` counts as the best order that is not offered, so it wins just when the model's order is not.
    pub fn rank(&self, offers: &[Offer], constraints: &Constraints) -> Vec<Standing> {
        let orders = &self.ranking.orders;
        let unoffered = orders.iter().find(|(order, _)| !is_among(offers, order));
        let (_, probability) = unoffered.unwrap_or(&orders[orders.len() - 1]);
        let refusal =
            (probability / orders[0].1).ln() - if unoffered.is_some() { 0.0 } else { 1.0 };

        let mut scored = self.offered.iter().copied();
        let score = |offer: &Offer| match &offer.order {
            Some(order) => scored.next().filter(|_| constraints.are_kept_by(order)),
            None => offer.is_refusal().then_some(refusal),
        };
        let scores: Vec<_> = offers.iter().map(score).collect();
        let top = scores.iter().flatten().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores
            .iter()
            .flatten()
            .map(|score| (score - top).exp())
            .sum();
        let standing = |(offer, score): (usize, &Option<f32>)| Standing {
            offer,
            share: score.map(|score| (score - top).exp() / total),
        };
        let mut standings: Vec<_> = scores.iter().enumerate().map(standing).collect();
        standings.sort_by(|a, b| b.share.unwrap_or(-1.0).total_cmp(&a.share.unwrap_or(-1.0)));
        standings
    }
}

fn is_among(offers: &[Offer], order: &[usize]) -> bool {
    offers
        .iter()
        .any(|offer| offer.order.as_deref() == Some(order))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The offers' labels from best to worst, with a star for one that has no share.
    fn ranked(offers: &str, scores: &[f32], pins: &[(usize, usize)]) -> String {
        let arrangement = Arrangement {
            ranking: Ranking {
                orders: vec![
                    (vec![1, 0, 2], 0.6),
                    (vec![0, 1, 2], 0.2),
                    (vec![0, 2, 1], 0.1),
                ],
                joins: Vec::new(),
            },
            calibrated: true,
            offered: scores.to_vec(),
        };
        let offers = Offer::read_all(offers, &["A", "B", "C"]);
        let standings = arrangement.rank(&offers, &Constraints::pinning(pins.to_vec()));
        let total: f32 = standings.iter().filter_map(|it| it.share).sum();
        assert!((total - 1.0).abs() < 1e-5);
        let name = |it: &Standing| {
            offers[it.offer].label.clone().unwrap() + if it.share.is_some() { "" } else { "*" }
        };
        standings.iter().map(name).collect()
    }

    #[test]
    fn offers_that_break_a_pin_or_are_mistyped_rank_last() {
        assert_eq!(
            ranked(
                "(a) ABC (b) BAC (c) CBB (d) CBA",
                &[-1.1, 0.0, -3.0],
                &[(2, 0)]
            ),
            "da*b*c*"
        );
    }

    #[test]
    fn none_of_these_wins_just_when_the_models_order_is_not_offered() {
        assert_eq!(
            ranked("(a) ABC (b) CBA (c) None of these", &[-1.1, -3.0], &[]),
            "cab"
        );
        assert_eq!(
            ranked("(a) BAC (b) CBA (c) None of these", &[0.0, -3.0], &[]),
            "acb"
        );
    }
}
