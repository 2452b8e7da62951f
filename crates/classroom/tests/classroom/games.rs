//! Tries, hints, and the links that tell of them.

use proptest::prelude::*;
use unshuffle_classroom::{
    Error,
    daily::{self, DailyLink},
    link::Challenge,
    playthrough::{Advice, Playthrough, Score, runs, with_join},
    puzzle::Puzzle,
    samples::Sample,
};
use unshuffle_engine::{is_permutation, joins};
use unshuffle_text::{Cut, Language};

use crate::{parse, seeded};

const FIRST_OF_MARCH: u64 = 20_878;

fn dealt(text: &str, deal: &[usize]) -> Puzzle {
    Puzzle::redeal(parse(text), Cut::SINGLE_SENTENCES, deal.to_vec()).unwrap()
}

fn after(tries: &[&[usize]]) -> Playthrough {
    Playthrough {
        tries: tries.iter().map(|order| order.to_vec()).collect(),
        ..Playthrough::default()
    }
}

#[test]
fn a_game_ends_when_it_is_solved_or_has_had_its_last_try() {
    let referee = dealt("One. Two. Three.", &[2, 1, 0]).referee();
    let right: &[usize] = &[2, 1, 0];
    let wrong: [&[usize]; 4] = [&[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0]];
    for (tries, score) in [
        (vec![], None),
        (vec![right], Some(Score::Solved(1))),
        (wrong[..3].to_vec(), None),
        ([&wrong[..3], &[right]].concat(), Some(Score::Solved(4))),
        (wrong.to_vec(), Some(Score::Unsolved)),
    ] {
        assert_eq!(after(&tries).score(&referee), score, "{tries:?}");
    }
    assert!(Score::Solved(4) < Score::Unsolved);
}

#[test]
fn right_joins_lock_unless_a_card_has_a_twin() {
    let referee = dealt("Knock. Wait. Knock. Enter. Sit.", &[2, 3, 4, 0, 1]).referee();
    let order = [0, 1, 2, 3, 4];
    assert_eq!(referee.marks(&order), [true, true, false, true]);
    let known = after(&[&order]).known(&referee);
    assert_eq!(runs(&order, &known.locked), [&[0][..], &[1, 2], &[3], &[4]]);
    assert!(referee.is_solved_by(&[0, 4, 3, 1, 2]) && referee.is_solved_by(&[3, 4, 0, 1, 2]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn hints_keep_every_lock_and_end_in_the_answer(
        words in prop::collection::vec("Ah|Oh|Go|Run|Sit|Eat|Stop|Wait", 2..9),
        seed: u64,
    ) {
        let text = words.join("! ") + "!";
        let Ok(puzzle) = Puzzle::deal(parse(&text), Cut::SINGLE_SENTENCES, seed) else {
            return Ok(());
        };
        let referee = puzzle.referee();
        let mut order: Vec<_> = (0..puzzle.card_count()).collect();
        let mut play = after(&[&order]);
        for _ in 0..2 * order.len() {
            let locked = play.known(&referee).locked;
            prop_assert!(locked.iter().all(|&lock| joins(&order).any(|join| join == lock)));
            let solution = puzzle.solution_like(&order);
            if let Advice::Joined(join) = play.take_hint(&order, &solution, |place| place % 2 == 0) {
                order = with_join(&order, &locked, join);
            }
            prop_assert!(is_permutation(&order, puzzle.card_count()));
        }
        prop_assert!(referee.is_solved_by(&order));
    }
}

#[test]
fn a_link_carries_every_score() {
    let sample = Sample::first(Language::English).deal(0);
    for score in [
        None,
        Some(Score::Solved(1)),
        Some(Score::Solved(4)),
        Some(Score::Unsolved),
    ] {
        for puzzle in [sample.clone(), dealt("One. Two.", &[1, 0])] {
            let challenge = Challenge {
                puzzle,
                score,
                result: None,
            };
            assert_eq!(Challenge::unpack(&challenge.pack()), Ok(challenge));
        }
        let link = DailyLink {
            language: Language::German,
            day: FIRST_OF_MARCH,
            score,
        };
        assert_eq!(
            DailyLink::unpack(&link.pack(), FIRST_OF_MARCH + 9),
            Ok(link)
        );
    }
}

#[test]
fn a_daily_link_names_its_puzzle_for_good() {
    let link = DailyLink::unpack("en-20878-2).", FIRST_OF_MARCH).unwrap();
    assert_eq!(daily::number(link.day), 63);
    assert_eq!(link.score, Some(Score::Solved(2)));
    for (language, title) in [
        (Language::English, "Camping in the rain"),
        (Language::German, "Das duale System"),
    ] {
        let puzzle = crate::bank(language).daily(link.day).unwrap();
        assert_eq!(puzzle.document().title.as_deref(), Some(title));
    }
    for code in [
        "en-2087",
        "en-20880",
        "fr-20878",
        "en-20878-6",
        "en-20878-",
        "20878",
    ] {
        assert_eq!(
            DailyLink::unpack(code, FIRST_OF_MARCH),
            Err(Error::DamagedLink),
            "{code}"
        );
    }
}
