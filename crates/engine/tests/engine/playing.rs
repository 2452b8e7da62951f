//! A model plays by the visitor's rules.

use unshuffle_engine::{MOST_TRIES, ModelId, Reading, Referee, Search, is_permutation, joins};
use unshuffle_text::{Domain, Language};

use crate::LIBRARY;

#[test]
fn each_try_keeps_the_right_joins_so_far_and_repeats_no_wrong_one() {
    for id in [ModelId::Random, ModelId::Bayes, ModelId::Cosine] {
        let model = LIBRARY
            .model(id, Language::English, Domain::Mixture)
            .unwrap();
        for count in [2, 3, 5, 8, 12, 20] {
            let cards: Vec<_> = (0..count)
                .map(|card| format!("It cost {card} pounds."))
                .collect();
            let cards: Vec<_> = cards.iter().map(String::as_str).collect();
            let referee = Referee::new(&cards, &unshuffle_engine::shuffle(count, 1));
            let reading = Reading::of(&*model, &cards, &mut |_| {}).unwrap();
            let tries = reading.tries(&referee, Search::Best);

            assert_eq!(tries[0], reading.order(Search::Best));
            let solving = tries.iter().position(|order| referee.is_solved_by(order));
            assert_eq!(tries.len(), solving.map_or(MOST_TRIES, |index| index + 1));
            // Three cards have so few orders that the marks alone lead to the right one.
            assert!(count > 3 || solving.is_some(), "{id}, {count} cards");
            for (index, order) in tries.iter().enumerate() {
                let known = referee.reveal(tries[..index].iter().flat_map(|order| joins(order)));
                let made: Vec<_> = joins(order).collect();
                assert!(is_permutation(order, count));
                assert!(
                    known.locked.iter().all(|join| made.contains(join)),
                    "{id}, {count} cards"
                );
                assert!(
                    known.wrong.iter().all(|join| !made.contains(join)),
                    "{id}, {count} cards"
                );
            }
        }
    }
}
