//! Which seed a set of answers was made for.
//!
//! A bare prediction does not say what it answers. But under its own seed it agrees with the true order more
//! than chance allows, and under any other it does not.

use unshuffle_engine::shuffle;

/// The seeds that are tried, from 0 on.
const SEEDS_TRIED: u32 = 10_000;
/// Only these are tried if the given seed already beats chance. The generator gives some seeds similar
/// shuffles, so among thousands there is one under which a steady mistake would be right.
const USUAL_SEEDS: u32 = 10;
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
    let own = evidence(given, answers);
    let to_beat = 2.0 * own.max(0.0);
    let is_related = own.max(evidence_backwards(given, answers)) > ODDS_NEEDED.ln();
    let tried = if is_related { USUAL_SEEDS } else { SEEDS_TRIED };
    // Under a few seeds all lines are shuffled alike. Answers that never vary then fit the next lines just as well.
    let misplaced: Vec<_> = answers
        .iter()
        .map(|&Answer { line, order }| Answer {
            line: line + 1,
            order,
        })
        .collect();
    let margin =
        |seed| evidence(seed, answers) - to_beat - (ODDS_NEEDED * f64::from(seed + 1)).ln();
    (0..tried)
        .map(|seed| (seed, margin(seed)))
        .filter(|&(seed, margin)| margin > 0.0 && margin > evidence(seed, &misplaced))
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

/// The same for a model that has every text back to front.
fn evidence_backwards(seed: u32, answers: &[Answer]) -> f64 {
    let of_answer = |&Answer { line, order }: &Answer| {
        let order = &Vec::from_iter(order.iter().rev().copied());
        evidence(seed, &[Answer { line, order }])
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
        assert!(verdict(1, 40, never_perfect).is_some());
        assert_eq!(verdict(2024, 40, never_perfect), None);
    }

    #[test]
    fn a_steady_mistake_is_not_taken_for_another_seed() {
        let mistakes: [fn(&mut [usize]); 2] = [|order| order.swap(0, 1), <[usize]>::reverse];
        for mistake in mistakes {
            let answer = |line| {
                let mut order = truth(5, 7, line);
                mistake(&mut order);
                order
            };
            assert_eq!(verdict(7, 60, answer), None);
        }
    }

    #[test]
    fn answers_without_skill_name_none() {
        for cards in [2, 3, 5] {
            for lines in [5, 30, 200] {
                let random =
                    |line: usize| shuffle(cards, (line as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
                let as_dealt = |_| Vec::from_iter(0..cards);
                assert_eq!(verdict(0, lines, random), None, "{lines} of {cards}");
                assert_eq!(verdict(0, lines, as_dealt), None, "{lines} of {cards}");
            }
        }
    }
}
