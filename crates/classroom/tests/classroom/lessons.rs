use unshuffle_classroom::{
    Error,
    lesson::{Exercise, Grading, Lesson, h5p, moodle},
    link,
    plan::{Item, Plan},
    samples::Sample,
};
use unshuffle_engine::{Language, VariantArray, text::Sheet, text::source::Article};

use crate::{item, plan};

fn sheet(texts: &[&str]) -> Sheet {
    Sheet {
        cards: texts.iter().map(|&text| text.to_owned().into()).collect(),
        ..Sheet::default()
    }
}

fn lesson(exercise: Exercise) -> Lesson {
    Lesson {
        title: "R&D".into(),
        instruction: "Sort <these>.".into(),
        grading: Grading::Place,
        exercises: vec![exercise],
        ..Lesson::default()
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
        let exercise = Exercise::deal(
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
            exercise.mark(&order, Grading::AllOrNothing).0.points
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
        assert_eq!(exercise.mark(&[0, 1, 2], Grading::AllOrNothing).0.points, 0);
    }
    assert_eq!(
        Exercise::deal(&sheet(&["One.", "Two."]), false, &[vec![1, 0]], 0),
        Err(Error::EveryOrderAccepted)
    );
}

#[test]
fn a_link_with_an_impossible_key_is_refused() {
    let mut exercise = Exercise::deal(&sheet(&["One.", "Two.", "Three."]), false, &[], 0).unwrap();
    assert_eq!(
        Lesson::unpack(&lesson(exercise.clone()).pack().unwrap()),
        Ok(lesson(exercise.clone()))
    );
    exercise.accepted.push(vec![0, 0, 7]);
    assert_eq!(
        Lesson::unpack(&lesson(exercise).pack().unwrap()),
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
    let xml = moodle::export(&lesson(Exercise::deal(&cards, false, &[], 0).unwrap())).unwrap();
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
    let repeated = Exercise::deal(&sheet(&["Knock.", "Wait.", "Knock."]), false, &[], 0).unwrap();
    assert_eq!(
        moodle::export(&lesson(repeated)),
        Err(Error::RepeatedCards(1))
    );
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
        let exercise = Exercise::deal(
            &Sheet {
                language,
                ..sheet(&["One.", "Two."])
            },
            false,
            &[],
            0,
        )
        .unwrap();
        let xml = moodle::export(&Lesson {
            instruction: " ".into(),
            ..lesson(exercise)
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
    let mut plan = plan(1, &["a b c", "a b c"]);
    plan.items[1].first_is_given = true;
    let lesson = plan.lesson().unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| h5p::export(&lesson, index).is_some()),
        [true, false, false]
    );
}

#[test]
fn an_order_is_read_only_if_it_names_every_card_once() {
    let exercise = Item {
        first_is_given: true,
        ..item("given a b c d")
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
    let long = item(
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
fn a_join_is_missed_unless_the_nearest_key_lacks_it_too() {
    let given = Item {
        first_is_given: true,
        ..item("given a b c")
    };
    let lenient = Item {
        accepted: vec![vec![1, 0, 2, 3, 4]],
        ..item("a b c d e")
    };
    for (item, places, missed) in [
        (item("a b c d"), vec![2, 3, 0, 1], vec![2]),
        (item("a b c d"), vec![0, 2, 1, 3], vec![1, 2, 3]),
        (item("knock wait knock enter"), vec![2, 1, 0, 3], vec![]),
        (given, vec![1, 2, 0], vec![1, 2]),
        (lenient.clone(), vec![1, 0, 2, 3, 4], vec![]),
        (lenient, vec![1, 0, 2, 4, 3], vec![3, 4]),
    ] {
        let exercise = item.exercise().unwrap();
        assert_eq!(
            exercise.missed(&exercise.order_of(&places)),
            missed,
            "{places:?}"
        );
    }
}

fn four_samples() -> Lesson {
    let of = |sample: &Sample| Item {
        sheet: Sheet::cut(&sample.document, sample.cut()).unwrap(),
        ..Item::default()
    };
    let mut items: Vec<_> = Sample::in_language(Language::English)
        .take(4)
        .map(of)
        .collect();
    items[0].first_is_given = true;
    items[1].notes.insert(1, "Who is “he”?".into());
    Plan {
        title: "Week 1".into(),
        second_try: true,
        items,
        ..Plan::blank(7)
    }
    .lesson()
    .unwrap()
}

#[test]
fn a_link_holds_the_whole_set_and_tells_any_cut_or_change() {
    let (lesson, code) = (four_samples(), four_samples().pack().unwrap());
    assert_eq!(
        Lesson::linked_in(&format!(
            "Homework (https://example.org/#/set/{code}). Thanks!"
        )),
        Some(Ok(lesson))
    );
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
            assert_eq!(Lesson::unpack(&broken), Err(Error::DamagedLink), "{at}");
        }
    }
    assert_eq!(
        Lesson::unpack(&code.replacen('2', "3", 1)),
        Err(Error::NewerLink)
    );
}

#[test]
fn a_link_of_version_2_is_shorter_by_an_eighth_or_more() {
    let lesson = four_samples();
    let exercises: Vec<_> = lesson
        .exercises
        .iter()
        .map(|exercise| serde_json::json!({"puzzle": exercise.puzzle}))
        .collect();
    let old = link::pack(&serde_json::json!({
        "title": lesson.title, "instruction": "", "grading": "place", "opponent": false, "exercises": exercises,
    }));
    let new = Lesson::unpack(&old).unwrap().pack().unwrap();
    println!(
        "version 1: {} characters, version 2: {}",
        old.len(),
        new.len()
    );
    assert!(8 * new.len() <= 7 * old.len());
}
