use proptest::prelude::*;
use serde_json::json;
use strum::VariantArray;
use unshuffle_classroom::{
    Error,
    link::{self, Challenge},
    puzzle::Puzzle,
    samples::{Level, Sample},
};
use unshuffle_text::{Cut, Language, letter};

use crate::{parse, sample_texts, seeded};

fn deal(text: &str, seed: u64) -> Result<Puzzle, Error> {
    Puzzle::deal(parse(text), Cut::SINGLE_SENTENCES, seed)
}

fn open(packed: &str) -> Result<Puzzle, Error> {
    Challenge::unpack(packed).map(|challenge| challenge.puzzle)
}

#[test]
fn every_sample_can_be_played_by_sentences_and_by_paragraphs() {
    for text in Language::VARIANTS
        .iter()
        .flat_map(|&language| sample_texts(language))
    {
        for cut in [Cut::SINGLE_SENTENCES, Cut::Paragraphs, Cut::FIVE_PARTS] {
            assert!(
                Puzzle::deal(parse(&text), cut, 0).is_ok(),
                "{cut:?}: {text}"
            );
        }
    }
}

#[test]
fn no_deal_arrives_solved() {
    for seed in 0..200 {
        assert_eq!(
            deal("Knock. Enter.", seed).unwrap().cards(),
            ["Enter.", "Knock."]
        );
        assert_ne!(
            deal("Knock. Knock. Enter.", seed).unwrap().cards(),
            ["Knock.", "Knock.", "Enter."]
        );
    }
}

#[test]
fn unplayable_texts_name_their_fault() {
    for (text, error) in [
        ("Knock.", unshuffle_text::Error::TooFewCards(1).into()),
        ("Knock. Knock.", Error::IdenticalCards),
        (
            &"Knock. Wait. ".repeat(101),
            unshuffle_text::Error::TooManyCards(202).into(),
        ),
    ] {
        assert_eq!(deal(text, 0), Err(error));
    }
}

#[test]
fn identical_cards_may_change_places() {
    let puzzle = Puzzle::redeal(
        parse("Knock. Wait. Knock. Enter."),
        Cut::SINGLE_SENTENCES,
        vec![3, 2, 1, 0],
    )
    .unwrap();
    for order in [[3, 2, 1, 0], [1, 2, 3, 0]] {
        assert!(puzzle.grade(&order).is_perfect());
        assert_eq!(puzzle.solution_like(&order), order);
    }
}

#[test]
fn letters_run_on_past_z() {
    assert_eq!([0, 25, 26, 199].map(letter), ["A", "Z", "AA", "GR"]);
}

#[test]
fn a_link_cut_anywhere_or_changed_anywhere_never_opens_another_puzzle() {
    let puzzle = deal("The kettle boiled. Tea was poured. It went cold.", 0).unwrap();
    for puzzle in [puzzle, Sample::first(Language::English).deal(0)] {
        let challenge = Challenge {
            score: None,
            result: Some(puzzle.grade(&(0..puzzle.card_count()).collect::<Vec<_>>())),
            puzzle,
        };
        let packed = challenge.pack();
        for at in 0..packed.len() {
            assert_eq!(
                Challenge::unpack(&packed[..at]),
                Err(Error::DamagedLink),
                "cut at {at}"
            );
            let changed = format!("{}Q{}", &packed[..at], &packed[at + 1..]);
            assert!(
                Challenge::unpack(&changed).map_or(true, |opened| opened == challenge),
                "changed at {at}"
            );
        }
        assert_eq!(Challenge::unpack(&format!("{packed}).")), Ok(challenge));
        assert_eq!(open(&packed.replacen('1', "2", 1)), Err(Error::NewerLink));
    }
}

#[test]
fn links_are_short_enough_for_a_chat() {
    let length = |puzzle| {
        Challenge {
            puzzle,
            score: None,
            result: None,
        }
        .pack()
        .len()
    };
    assert!(Sample::in_language(Language::English).all(|sample| length(sample.deal(0)) <= 36));
    for &language in Language::VARIANTS {
        let text = sample_texts(language).concat();
        assert!(
            length(deal(&text.split(' ').take(200).collect::<Vec<_>>().join(" "), 0).unwrap())
                < 1500
        );
    }
}

#[test]
fn all_levels_are_stocked() {
    for (language, least) in [(Language::English, 40), (Language::German, 15)] {
        let samples = Sample::in_language(language);
        let count = samples.clone().count();
        assert!(count >= least && sample_texts(language).len() >= count);
        assert!(Level::VARIANTS.iter().all(|&level| {
            samples
                .clone()
                .filter(|sample| sample.level() == level)
                .count()
                >= count / 4
        }));
    }
}

#[test]
fn a_sound_link_with_unsound_contents_is_refused() {
    let huge = "a".repeat(5 << 20);
    for (text, cut, deal) in [
        (
            json!([["A.", "B."]]),
            json!({"sentences": 1}),
            json!([1, 1]),
        ),
        (
            json!([["A.", "B."]]),
            json!({"sentences": 1}),
            json!([0, 1]),
        ),
        (
            json!([["A.", "B."]]),
            json!({"sentences": 0}),
            json!([1, 0]),
        ),
        (json!([["A.", "B."]]), json!({"parts": 9}), json!([1, 0])),
        (json!([[], ["B."]]), json!("paragraphs"), json!([1, 0])),
        (
            json!([[huge, "B."]]),
            json!({"sentences": 1}),
            json!([1, 0]),
        ),
    ] {
        assert_eq!(
            open(&link::pack(
                &json!({"lang": "en", "text": text, "cut": cut, "deal": deal})
            )),
            Err(Error::DamagedLink)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_deals_the_same_puzzle(words in prop::collection::vec("[a-zé<&\"🙂]{3,8}", 2..12), seed: u64) {
        let text: String = words.iter().enumerate().map(|(number, word)| format!("Card {number} is {word}!\n")).collect();
        let puzzle = deal(&text, seed).unwrap();
        prop_assert_eq!(open(&link::pack(&puzzle)), Ok(puzzle));
    }
}
