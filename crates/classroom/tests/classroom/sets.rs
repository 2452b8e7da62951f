use strum::VariantArray;
use unshuffle_classroom::{
    Error,
    hand_in::Messages,
    link,
    samples::Sample,
    set::{DealtSet, Exercise, Grading, h5p, moodle},
    shelf::{SavedSet, SavedText},
};
use unshuffle_text::{Article, Language, Sheet};

use crate::{saved_set, text};

fn sheet(texts: &[&str]) -> Sheet {
    Sheet {
        cards: texts.iter().map(|&text| text.to_owned().into()).collect(),
        ..Sheet::default()
    }
}

fn deal(
    sheet: &Sheet,
    first_is_given: bool,
    accepted: &[Vec<usize>],
    seed: u32,
) -> Result<Exercise, Error> {
    let text = SavedText {
        seed,
        sheet: sheet.clone(),
        first_is_given,
        accepted: accepted.to_vec(),
        ..SavedText::default()
    };
    text.exercise()
}

fn set(exercise: Exercise) -> DealtSet {
    DealtSet {
        title: "R&D".into(),
        instruction: "Sort <these>.".into(),
        grading: Grading::Place,
        exercises: vec![exercise],
        ..DealtSet::default()
    }
}

#[test]
fn the_four_gradings() {
    for (places, expected) in [
        ([0, 1, 2, 3, 4], [(5, 5), (4, 4), (5, 5), (1, 1)]),
        ([4, 0, 1, 2, 3], [(0, 5), (3, 4), (4, 5), (0, 1)]),
        ([0, 2, 1, 3, 4], [(3, 5), (1, 4), (3, 5), (0, 1)]),
        ([4, 3, 2, 1, 0], [(1, 5), (0, 4), (0, 5), (0, 1)]),
    ] {
        let marks: Vec<_> = Grading::VARIANTS
            .iter()
            .map(|grading| grading.mark(&places))
            .map(|mark| (mark.points, mark.of))
            .collect();
        assert_eq!(marks, expected, "{places:?}");
    }
}

#[test]
fn an_accepted_order_gets_full_marks_and_is_never_dealt() {
    for seed in 0..50 {
        let exercise = deal(
            &sheet(&["Given.", "One.", "Two.", "Three."]),
            true,
            &[vec![0, 2, 1, 3]],
            seed,
        )
        .unwrap();
        let points = |texts: [&str; 3]| {
            let order = texts.map(|text| {
                exercise
                    .puzzle
                    .cards()
                    .iter()
                    .position(|card| *card == text)
                    .unwrap()
            });
            exercise.mark(&order, Grading::AllOrNothing).points
        };
        assert_eq!(exercise.opening.as_deref(), Some("Given."));
        assert_eq!(
            [
                ["One.", "Two.", "Three."],
                ["Two.", "One.", "Three."],
                ["Three.", "One.", "Two."]
            ]
            .map(points),
            [1, 1, 0]
        );
        assert_eq!(exercise.mark(&[0, 1, 2], Grading::AllOrNothing).points, 0);
    }
    assert_eq!(
        deal(&sheet(&["One.", "Two."]), false, &[vec![1, 0]], 0),
        Err(Error::EveryOrderAccepted)
    );
}

#[test]
fn a_link_with_an_impossible_key_is_refused() {
    let mut exercise = deal(&sheet(&["One.", "Two.", "Three."]), false, &[], 0).unwrap();
    assert_eq!(
        DealtSet::unpack(&set(exercise.clone()).pack().unwrap()),
        Ok(set(exercise.clone()))
    );
    exercise.accepted.push(vec![0, 0, 7]);
    assert_eq!(
        DealtSet::unpack(&set(exercise).pack().unwrap()),
        Err(Error::DamagedLink)
    );
}

#[test]
fn moodle_gets_the_cards_in_order_as_text_with_their_credit() {
    let source = Some(Article {
        lang: Language::English,
        title: "Tea".into(),
    });
    let cards = Sheet {
        source,
        ..sheet(&["1 < 2 \u{1}]]>", "Two.", "Three."])
    };
    let xml = moodle::export(&set(deal(&cards, false, &[], 0).unwrap())).unwrap();
    for part in [
        "<name><text>1. R&amp;D</text></name>",
        "Sort &amp;lt;these&amp;gt;.",
        "<selecttype>ALL</selecttype>",
        "<shownumcorrect>1</shownumcorrect>",
        "<gradingtype>ABSOLUTE_POSITION</gradingtype>",
        r#"fraction="1" format="html"><text>1 &amp;lt; 2 ]]&amp;gt;</text>"#,
        r#"fraction="3" format="html"><text>Three.</text>"#,
        "https://en.wikipedia.org/wiki/Tea",
        "CC BY-SA 4.0",
    ] {
        assert!(xml.contains(part), "{part} is not in {xml}");
    }
    let repeated = deal(&sheet(&["Knock.", "Wait.", "Knock."]), false, &[], 0).unwrap();
    assert_eq!(moodle::export(&set(repeated)), Err(Error::RepeatedCards(1)));
}

#[test]
fn moodle_gets_an_instruction_in_the_language_of_the_text_where_the_set_has_none() {
    for (language, expected) in [
        (Language::English, "Put the sentences in order."),
        (
            Language::German,
            "Bringe die Sätze in die richtige Reihenfolge.",
        ),
    ] {
        let exercise = deal(
            &Sheet {
                language,
                ..sheet(&["One.", "Two."])
            },
            false,
            &[],
            0,
        )
        .unwrap();
        let xml = moodle::export(&DealtSet {
            instruction: " ".into(),
            ..set(exercise)
        })
        .unwrap();
        assert!(
            xml.contains(&format!("<text>&lt;p&gt;{expected}&lt;/p&gt;</text>")),
            "{xml}"
        );
    }
}

#[test]
fn h5p_takes_three_cards_to_sort() {
    let mut saved = saved_set(1, &["a b c", "a b c"]);
    saved.texts[1].first_is_given = true;
    let set = saved.dealt().unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| h5p::export(&set, index).is_some()),
        [true, false, false]
    );
}

#[test]
fn an_order_is_read_only_if_it_names_every_card_once() {
    let exercise = SavedText {
        first_is_given: true,
        ..text("given a b c d")
    }
    .exercise()
    .unwrap();
    for (typed, expected) in [
        ("B A D C", Some(vec![vec![1, 0, 3, 2]])),
        ("badc", Some(vec![vec![1, 0, 3, 2]])),
        ("0, b, a, d, c.", Some(vec![vec![1, 0, 3, 2]])),
        (
            "B-A-D-C; dcba",
            Some(vec![vec![1, 0, 3, 2], vec![3, 2, 1, 0]]),
        ),
        ("A B", None),
        ("bad", None),
        ("A B C C", None),
        ("A B C E", None),
        ("A B C D A", None),
        (" ", None),
    ] {
        assert_eq!(exercise.read_orders(typed), expected, "{typed}");
    }
    let long = text(
        &(0..27)
            .map(|card| card.to_string())
            .collect::<Vec<_>>()
            .join(" "),
    )
    .exercise()
    .unwrap();
    assert_eq!(
        long.read_orders(&long.names().join(" ")),
        Some(vec![long.keys().remove(0)])
    );
}

#[test]
fn the_missed_joins_are_the_nearest_keys_and_add_up_to_the_mark() {
    let given = SavedText {
        first_is_given: true,
        ..text("given a b c")
    };
    let lenient = SavedText {
        accepted: vec![vec![0, 1, 3, 2, 4]],
        ..text("a b c d e")
    };
    for (text, places, missed) in [
        (text("a b c d"), vec![2, 3, 0, 1], vec![[1, 2]]),
        (
            text("a b c d"),
            vec![0, 2, 1, 3],
            vec![[0, 1], [1, 2], [2, 3]],
        ),
        (text("knock wait knock enter"), vec![2, 1, 0, 3], vec![]),
        (given, vec![1, 2, 0], vec![[1, 2]]),
        (lenient.clone(), vec![0, 1, 3, 2, 4], vec![]),
        (lenient.clone(), vec![3, 2, 4, 0, 1], vec![[1, 3]]),
        (lenient, vec![2, 3, 4, 0, 1], vec![[1, 2]]),
    ] {
        let exercise = text.exercise().unwrap();
        let compared = exercise.compare(&exercise.order_of(&places), Grading::Neighbours);
        assert_eq!(compared.missed, missed, "{places:?}");
        assert_eq!(compared.mark.points + missed.len(), compared.mark.of);
    }
}

#[test]
fn h5p_has_what_its_player_needs_in_the_language_of_the_text() {
    let content = |language| {
        let mut saved = saved_set(1, &["a b c"]);
        saved.texts[0].sheet.language = language;
        let package = h5p::export(&saved.dealt().unwrap(), 0).unwrap();
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(package)).unwrap();
        let file = archive.by_name("content/content.json").unwrap();
        serde_json::from_reader::<_, serde_json::Value>(file).unwrap()
    };
    let english = content(Language::English);
    for &language in Language::VARIANTS {
        let content = content(language);
        assert_eq!(
            content["overallFeedback"],
            serde_json::json!([{"from": 0, "to": 100}])
        );
        let result = content["a11y"]["yourResult"].as_str().unwrap();
        assert!(result.contains("@score") && result.contains("@total"));
        for group in ["l10n", "a11y"] {
            let [own, all] = [&content, &english].map(|of| of[group].as_object().unwrap().keys());
            assert!(own.eq(all), "{language} {group}");
        }
    }
    assert_eq!(content(Language::German)["l10n"]["checkAnswer"], "Prüfen");
}

fn four_samples() -> DealtSet {
    let of = |sample: &Sample| SavedText {
        sheet: Sheet::cut(&sample.document, sample.cut()).unwrap(),
        ..SavedText::default()
    };
    let mut texts: Vec<_> = Sample::in_language(Language::English)
        .take(4)
        .map(of)
        .collect();
    texts[0].first_is_given = true;
    texts[1].notes.insert(1, "Who is “he”?".into());
    SavedSet {
        title: "Week 1".into(),
        second_try: true,
        texts,
        ..SavedSet::blank(7)
    }
    .dealt()
    .unwrap()
}

#[test]
fn a_link_holds_the_whole_set_and_tells_any_cut_or_change() {
    let (set, code) = (four_samples(), four_samples().pack().unwrap());
    let message = format!("Homework (https://example.org/#/set/{code}). Thanks!");
    assert_eq!(Messages::read(&message).sets, [Ok(set)]);
    for at in (2..code.len()).step_by(7) {
        let other = if code[at..].starts_with('A') {
            'B'
        } else {
            'A'
        };
        for broken in [
            code[..at].to_owned(),
            format!("{}{other}{}", &code[..at], &code[at + 1..]),
        ] {
            assert_eq!(DealtSet::unpack(&broken), Err(Error::DamagedLink), "{at}");
        }
    }
    assert_eq!(
        DealtSet::unpack(&code.replacen('2', "3", 1)),
        Err(Error::NewerLink)
    );
}

#[test]
fn a_link_of_version_2_is_shorter_by_an_eighth_or_more() {
    let set = four_samples();
    let exercises: Vec<_> = set
        .exercises
        .iter()
        .map(|exercise| serde_json::json!({"puzzle": exercise.puzzle}))
        .collect();
    let old = link::pack(&serde_json::json!({
        "title": set.title, "instruction": "", "grading": "place", "opponent": false, "exercises": exercises,
    }));
    let new = DealtSet::unpack(&old).unwrap().pack().unwrap();
    println!(
        "version 1: {} characters, version 2: {}",
        old.len(),
        new.len()
    );
    assert!(8 * new.len() <= 7 * old.len());
}
