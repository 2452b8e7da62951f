//! Every search, held against trying all the orders.

use ndarray::{Array1, Array2};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Transitions, support::math::is_permutation};

/// Random scores with any non-empty choice of the three tables.
fn any_scores(counts: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Scores> {
    (counts, 1..8_u8, any::<u64>()).prop_map(|(count, tables, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut table = || Array2::from_shape_simple_fn((count, count), || -2.0 * rng.f32());
        let position = table();
        let next = table();
        let precedence = table();
        let ends = table();
        let row = |index| Array1::from_iter(ends.row(index).iter().copied());
        Scores {
            position: (tables & 1 != 0).then_some(position),
            transition: (tables & 2 != 0).then(|| Transitions {
                next,
                start: row(0),
                end: row(1),
            }),
            precedence: (tables & 4 != 0).then_some(precedence),
            ..Scores::empty(count)
        }
    })
}

fn all_orders(count: usize) -> Vec<Vec<usize>> {
    let with = |order: Vec<usize>, new| {
        (0..=new).map(move |place| [&order[..place], &[new], &order[place..]].concat())
    };
    (0..count).fold(vec![vec![]], |orders, new| {
        orders
            .into_iter()
            .flat_map(|order| with(order, new))
            .collect()
    })
}

fn brute_force(scores: &Scores) -> f32 {
    all_orders(scores.count)
        .iter()
        .map(|order| scores.total(order))
        .fold(f32::MIN, f32::max)
}

fn any_constraints(count: usize, seed: u64) -> Constraints {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut constraints = Constraints::default();
    for _ in 0..rng.usize(..5) {
        let add = if rng.bool() {
            Constraints::pin
        } else {
            Constraints::tie
        };
        add(&mut constraints, rng.usize(..count), rng.usize(..count));
    }
    constraints
}

fn beam(width: usize) -> Search {
    Search::Beam(width.try_into().unwrap())
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn exact_search_and_an_unlimited_beam_find_the_best_order(scores in any_scores(2..=6)) {
        for search in [Search::Best, beam(WIDEST_BEAM)] {
            let order = search.run(&scores);
            prop_assert!(is_permutation(&order, scores.count));
            prop_assert!((scores.total(&order) - brute_force(&scores)).abs() < 1e-3);
        }
    }

    #[test]
    fn the_papers_beam_is_exact_for_two_and_never_beats_brute_force(scores in any_scores(2..=6)) {
        let order = Search::Beam(PAPER_BEAM_WIDTH).run(&scores);
        let shortfall = brute_force(&scores) - scores.total(&order);
        prop_assert!(is_permutation(&order, scores.count));
        prop_assert!(shortfall > -1e-3 && (scores.count > 2 || shortfall < 1e-3));
    }

    #[test]
    fn no_single_move_improves_a_long_order(scores in any_scores(13..=16)) {
        let order = Search::Best.run(&scores);
        prop_assert!(is_permutation(&order, scores.count));
        for (from, to) in ndarray::indices((scores.count, scores.count)) {
            let mut moved = order.clone();
            let fragment = moved.remove(from);
            moved.insert(to, fragment);
            prop_assert!(scores.total(&moved) < scores.total(&order) + 1e-2);
        }
    }

    #[test]
    fn constraints_give_the_best_orders_that_keep_them_or_a_true_conflict(scores in any_scores(3..=6), seed: u64) {
        let constraints = any_constraints(scores.count, seed);
        let mut totals: Vec<_> = all_orders(scores.count)
            .iter()
            .filter(|order| constraints.are_kept_by(order))
            .map(|order| scores.total(order))
            .collect();
        totals.sort_by(|a, b| b.total_cmp(a));
        let settled = constraints.settled(scores.count);
        prop_assert_eq!(settled.is_err(), totals.is_empty());
        if let Ok(settled) = settled {
            let Ranking { orders, .. } = Ranking::of(&scores, &constraints, &settled);
            prop_assert_eq!(orders.len(), totals.len().min(4));
            let all: f32 = totals.iter().map(|total| (total - totals[0]).exp()).sum();
            for ((order, share), total) in orders.iter().zip(&totals) {
                prop_assert!(constraints.are_kept_by(order));
                prop_assert!((share - (total - totals[0]).exp() / all).abs() < 1e-2);
            }
        }
    }

    #[test]
    fn a_long_order_keeps_its_constraints(scores in any_scores(13..=15), seed: u64) {
        let constraints = any_constraints(scores.count, seed);
        if let Ok(settled) = constraints.settled(scores.count) {
            let best = &Ranking::of(&scores, &constraints, &settled).orders[0].0;
            prop_assert!(is_permutation(best, scores.count) && constraints.are_kept_by(best));
        }
    }

    #[test]
    fn a_trace_ends_where_the_beam_does(scores in any_scores(2..=6), width in 1..6_usize) {
        let trace = Trace::of(&scores, width, None);
        let ranks = trace.best_path(scores.count).into_iter().zip(&trace.steps);
        let path: Vec<_> = ranks.map(|(rank, nodes)| nodes[rank].fragment).collect();
        prop_assert_eq!(path, beam(width).run(&scores));
    }

    #[test]
    fn probabilities_match_the_sum_over_all_orders(scores in any_scores(2..=5)) {
        let orders = all_orders(scores.count);
        let share = |holds: &dyn Fn(&[usize]) -> bool| {
            let weight = |order: &Vec<usize>| f64::from(scores.total(order)).exp();
            let own: f64 = orders.iter().filter(|order| holds(order)).map(weight).sum();
            let all: f64 = orders.iter().map(weight).sum();
            (own / all) as f32
        };
        let best = Search::Best.run(&scores);
        let exact = Posterior::of(&scores, &best);
        let sampled = Posterior::sampled(&scores, &best);
        for (posterior, tolerance) in [(exact, 1e-3), (sampled, 0.15)] {
            prop_assert!((posterior.order - share(&|order| order == best)).abs() < tolerance);
            for (i, j) in ndarray::indices((scores.count, scores.count)) {
                let placed = share(&|order| order[j] == i);
                let joined = share(&|order| order.windows(2).any(|join| join == [i, j]));
                prop_assert!((posterior.places[[i, j]] - placed).abs() < tolerance);
                prop_assert!((posterior.joins[[i, j]] - joined).abs() < tolerance);
            }
        }
    }
}

#[test]
fn a_narrow_beam_falls_for_a_tempting_start() {
    let scores = Scores::from_positions(ndarray::array![[0.0, -1.0], [-1.0, -9.0]]);
    assert_eq!(beam(1).run(&scores), [0, 1]);
    assert_eq!(beam(2).run(&scores), [1, 0]);

    let narrow = Trace::of(&scores, 1, Some(&[1, 0]));
    assert_eq!(
        (narrow.truth_lost_at(), narrow.fate),
        (Some(0), Some(Fate::SearchErred(7.0)))
    );
    assert_eq!(Trace::of(&scores, 2, Some(&[1, 0])).fate, Some(Fate::Right));
    assert_eq!(
        Trace::of(&scores, 2, Some(&[0, 1])).fate,
        Some(Fate::ModelErred(7.0))
    );
}
