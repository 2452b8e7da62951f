//! What people may have stored. It must open, with these cards, in every later release.

use strum::VariantArray;
use unshuffle_classroom::{
    Error,
    class::Class,
    hand_in::{HandIn, Messages},
    inquiry::Inquiry,
    link::{Challenge, SavedLink},
    samples::Sample,
    set::DealtSet,
    shelf::SavedSet,
};
use unshuffle_text::Language;

fn cards(link: &str) -> Result<Vec<String>, Error> {
    Ok(
        match link.trim_start_matches("#/").split_once('/').unwrap() {
            ("play", code) => Challenge::unpack(code)?
                .puzzle
                .cards()
                .into_iter()
                .map(String::from)
                .collect(),
            ("set", code) => DealtSet::unpack(code)?
                .exercises
                .iter()
                .flat_map(|exercise| exercise.puzzle.cards())
                .map(String::from)
                .collect(),
            (_, code) => Inquiry::unpack(code)?.texts(),
        },
    )
}

#[test]
fn version_1_links_open() {
    let frozen: [(String, Vec<String>); 6] =
        serde_json::from_str(include_str!("../fixtures/links-1.json")).unwrap();
    for (link, expected) in frozen {
        assert_eq!(cards(&link), Ok(expected));
    }
}

#[test]
fn a_set_of_version_2_opens_and_marks_its_hand_in() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/set-2.json")).unwrap();
    let mut linked = Messages::read(frozen["link"].as_str().unwrap());
    let set = linked.sets.remove(0).unwrap();
    let cake = &set.exercises[0];
    assert_eq!(
        (set.title.as_str(), cake.puzzle.card(0)),
        ("Week 1", "He went to the shop to buy flour and eggs.")
    );
    assert_eq!(
        (cake.notes[&2].as_str(), &cake.accepted[..]),
        ("What does them mean?", &[vec![0, 1, 3, 2]][..])
    );
    let hand_in = HandIn::unpack(frozen["hand_in"].as_str().unwrap()).unwrap();
    assert_eq!((hand_in.set(), hand_in.name()), (set.id, "Zoë"));
    let marks = Class::of(&set, &[hand_in]).students.remove(0).marks;
    assert_eq!(
        marks
            .into_iter()
            .flatten()
            .map(|mark| mark.points)
            .collect::<Vec<_>>(),
        [1, 2]
    );
}

#[test]
fn a_saved_set_of_version_1_is_the_set_that_its_link_was() {
    let stored = r#"{"title": "Tea", "instruction": "", "grading": "place", "opponent": false, "items": [{"seed": 7,
        "sheet": {"lang": "en", "cards": [{"text": "One."}, {"text": "Two."}]}, "first_is_given": false, "accepted": []}]}"#;
    let link = serde_json::json!({"title": "Tea", "instruction": "", "grading": "place", "opponent": false, "exercises": [
        {"puzzle": {"lang": "en", "text": [["One.", "Two."]], "cut": {"sentences": 1}, "deal": [1, 0]}},
    ]});
    let saved = serde_json::from_str::<SavedSet>(stored).unwrap().migrated();
    assert_eq!(
        saved.dealt(),
        DealtSet::unpack(&unshuffle_classroom::link::pack(&link))
    );
}

#[test]
fn a_version_1_file_opens() {
    assert_eq!(
        SavedLink::read("{\"unshuffle\":1,\"link\":\"#/play/1.x\"}\r\n").as_deref(),
        Ok("#/play/1.x")
    );
    assert_eq!(
        SavedLink::read(r##"{"unshuffle":2,"link":"#/play/2.x"}"##),
        Err(Error::NewerLink)
    );
    assert!(SavedLink::read(r#"{"unshuffle":1,"link":"https://example.org/"}"#).is_err());
}

/// To reword a sample, keep its old file with the kind `Retired`, and add the new one's link to the list.
#[test]
fn every_sample_link_opens_and_every_sample_has_one() {
    let frozen: Vec<_> = include_str!("../fixtures/sample-links-1.txt")
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    for (code, title) in &frozen {
        assert_eq!(
            Challenge::unpack(code)
                .unwrap()
                .puzzle
                .document()
                .title
                .as_deref(),
            Some(*title)
        );
    }
    let samples = Language::VARIANTS
        .iter()
        .flat_map(|&language| Sample::in_language(language));
    let is_listed = |sample: &&Sample| {
        frozen
            .iter()
            .any(|(code, _)| *Challenge::unpack(code).unwrap().puzzle.document() == sample.document)
    };
    let missing: String = samples
        .filter(|sample| !is_listed(sample))
        .map(|sample| {
            format!(
                "{} {}\n",
                Challenge {
                    puzzle: sample.deal(0),
                    score: None,
                    result: None
                }
                .pack(),
                sample.title
            )
        })
        .collect();
    assert!(missing.is_empty(), "add to sample-links-1.txt:\n{missing}");
}
