//! Which seed a set of answers was made for.
//!
//! A bare prediction does not say what it answers. But under its own seed it agrees with the true order more
//! than chance allows, and under any other it does not.

use rayon::prelude::*;
use unshuffle_engine::evaluation::shuffle;

/// The seeds that are tried, from 0 on.
const SEEDS_TRIED: u32 = 10_000;
/// Enough answers to tell a model that is a little better than chance.
const ANSWERS_WEIGHED: usize = 200;
/// The odds against chance that seed 0 needs. Each later seed needs as much again, since many are tried.
const ODDS_NEEDED: f64 = 200.0;
/// A model is supposed to get this share of problems wholly right,
const PERFECT_SHARE: f64 = 0.3;
/// and on the others to stand this many standard deviations above chance.
const SKILL: f64 = 0.7;

/// The seed of the problem on one line.
pub fn of_line(seed: u32, line: usize) -> u64 {
    (u64::from(seed) << 32) + line as u64
}

/// An order of the problem on some line.
pub struct Answer<'a> {
    pub line: usize,
    pub order: &'a [usize],
}

/// The seed that explains the answers far better than chance does, and far better than the given one.
pub fn better_than(given: u32, answers: &[Answer]) -> Option<u32> {
    let to_beat = evidence(given, answers).max(0.0);
    (0..SEEDS_TRIED)
        .into_par_iter()
        .map(|seed| (seed, evidence(seed, answers)))
        .filter(|&(seed, evidence)| evidence > to_beat + (ODDS_NEEDED * f64::from(seed + 1)).ln())
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
        .map(|(seed, _)| seed)
}

/// The log-odds that the answers are a model's under this seed, and not random.
pub fn evidence(seed: u32, answers: &[Answer]) -> f64 {
    let of_answer = |Answer { line, order }: &Answer| {
        let places = shuffle(order.len(), of_line(seed, *line));
        let misses = order
            .iter()
            .enumerate()
            .map(|(place, &card)| place.abs_diff(places[card]).pow(2));
        odds(order.len(), misses.sum()).ln()
    };
    answers.iter().take(ANSWERS_WEIGHED).map(of_answer).sum()
}

/// Takes the sum of the squares of how far each card is from its place. By chance, the odds average about 1.
fn odds(cards: usize, squared_misses: usize) -> f64 {
    let count = cards as f64;
    let spearman = 1.0 - 6.0 * squared_misses as f64 / (count.powi(3) - count);
    let deviations = spearman * (count - 1.0).sqrt();
    let if_close = (SKILL * deviations - SKILL.powi(2) / 2.0).exp();
    // The number of orders, capped where it is far past any doubt.
    let if_perfect = match squared_misses {
        0 => (1..=cards.min(20)).map(|factor| factor as f64).product(),
        _ => 0.0,
    };
    PERFECT_SHARE * if_perfect + (1.0 - PERFECT_SHARE) * if_close
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(given: u32, lines: usize, order_of: impl Fn(usize) -> Vec<usize>) -> Option<u32> {
        let orders: Vec<_> = (1..=lines).map(order_of).collect();
        let answers: Vec<_> = (1..)
            .zip(&orders)
            .map(|(line, order)| Answer { line, order })
            .collect();
        better_than(given, &answers)
    }

    fn truth(cards: usize, seed: u32, line: usize) -> Vec<usize> {
        let places = shuffle(cards, of_line(seed, line));
        let mut order = Vec::from_iter(0..cards);
        order.sort_by_key(|&card| places[card]);
        order
    }

    #[test]
    fn good_answers_name_their_seed() {
        assert_eq!(verdict(0, 3, |line| truth(5, 7, line)), Some(7));
        assert_eq!(verdict(7, 3, |line| truth(5, 7, line)), None);
        let never_perfect = |line| {
            let mut order = truth(6, 2024, line);
            order.swap(1, 3);
            order
        };
        assert_eq!(verdict(1, 40, never_perfect), Some(2024));
    }

    #[test]
    fn random_answers_name_none() {
        for trial in 0..30 {
            let random = |line| truth(3 + trial as usize % 5, SEEDS_TRIED + trial, line);
            assert_eq!(verdict(0, 12, random), None, "{trial}");
        }
    }
}
