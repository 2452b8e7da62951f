//! Ranks the orders that an exam question offers.

use super::Constraints;

/// How an offered order fares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Its place among the orders that were ranked.
    pub offer: usize,
    /// Its probability, given that one of the offers is right. One that breaks a pin or a tie has none.
    pub share: Option<f32>,
}

/// The orders from best to worst: by their scores, but with those that are ruled out last.
pub fn rank_offers(
    orders: &[Vec<usize>],
    scores: &[f32],
    constraints: &Constraints,
) -> Vec<Standing> {
    let mut offers: Vec<_> = (0..orders.len().min(scores.len())).collect();
    offers.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    let (kept, ruled_out): (Vec<_>, _) = offers
        .into_iter()
        .partition(|&offer| constraints.are_kept_by(&orders[offer]));
    let weight = |offer: usize| (scores[offer] - scores[kept[0]]).exp();
    let total: f32 = kept.iter().copied().map(weight).sum();
    let kept = kept.iter().map(|&offer| Standing {
        offer,
        share: Some(weight(offer) / total),
    });
    kept.chain(
        ruled_out
            .into_iter()
            .map(|offer| Standing { offer, share: None }),
    )
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offers_that_break_a_pin_rank_last() {
        let orders = [vec![0, 1, 2], vec![1, 0, 2], vec![2, 1, 0]];
        let ranking = rank_offers(
            &orders,
            &[-2.0, -1.0, -3.0],
            &Constraints {
                pins: vec![(2, 0)],
                ties: vec![],
            },
        );
        let ranking: Vec<_> = ranking
            .iter()
            .map(|standing| (standing.offer, standing.share))
            .collect();
        assert_eq!(ranking, [(2, Some(1.0)), (1, None), (0, None)]);
    }
}
