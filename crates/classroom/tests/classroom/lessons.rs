use unshuffle_classroom::{
    Error,
    lesson::{Exercise, Grading, Lesson, moodle},
};
use unshuffle_engine::{Language, VariantArray, text::Sheet, text::source::Article};

fn sheet(texts: &[&str]) -> Sheet {
    Sheet { cards: texts.iter().map(|&text| text.to_owned().into()).collect(), ..Sheet::default() }
}

fn lesson(exercise: Exercise) -> Lesson {
    Lesson {
        title: "R&D".into(),
        instruction: "Sort <these>.".into(),
        grading: Grading::Place,
        opponent: false,
        exercises: vec![exercise],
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
        let marks: Vec<_> =
            Grading::VARIANTS.iter().map(|grading| grading.mark(&places)).map(|mark| (mark.points, mark.of)).collect();
        assert_eq!(marks, expected, "{places:?}");
    }
}

#[test]
fn an_accepted_order_gets_full_marks_and_is_never_dealt() {
    for seed in 0..50 {
        let exercise =
            Exercise::deal(&sheet(&["Given.", "One.", "Two.", "Three."]), true, &[vec![0, 2, 1, 3]], seed).unwrap();
        let points = |texts: [&str; 3]| {
            let order = texts.map(|text| exercise.puzzle.cards().iter().position(|card| *card == text).unwrap());
            exercise.mark(&order, Grading::AllOrNothing).0.points
        };
        assert_eq!(exercise.opening.as_deref(), Some("Given."));
        assert_eq!(
            [["One.", "Two.", "Three."], ["Two.", "One.", "Three."], ["Three.", "One.", "Two."]].map(points),
            [1, 1, 0]
        );
        assert_eq!(exercise.mark(&[0, 1, 2], Grading::AllOrNothing).0.points, 0);
    }
    assert_eq!(Exercise::deal(&sheet(&["One.", "Two."]), false, &[vec![1, 0]], 0), Err(Error::EveryOrderAccepted));
}

#[test]
fn a_link_with_an_impossible_key_is_refused() {
    let mut exercise = Exercise::deal(&sheet(&["One.", "Two.", "Three."]), false, &[], 0).unwrap();
    assert_eq!(Lesson::unpack(&lesson(exercise.clone()).pack().unwrap()), Ok(lesson(exercise.clone())));
    exercise.accepted.push(vec![0, 0, 7]);
    assert_eq!(Lesson::unpack(&unshuffle_classroom::link::pack(&lesson(exercise))), Err(Error::DamagedLink));
}

#[test]
fn moodle_gets_the_cards_in_order_as_text_with_their_credit() {
    let source = Some(Article { lang: Language::English, title: "Tea".into() });
    let cards = Sheet { source, ..sheet(&["1 < 2 \u{1}]]>", "Two.", "Three."]) };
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
    assert_eq!(moodle::export(&lesson(repeated)), Err(Error::RepeatedCards(1)));
}

#[test]
fn moodle_gets_an_instruction_in_the_language_of_the_text_where_the_set_has_none() {
    for (language, expected) in [
        (Language::English, "Put the sentences in order."),
        (Language::German, "Bringe die Sätze in die richtige Reihenfolge."),
    ] {
        let exercise = Exercise::deal(&Sheet { language, ..sheet(&["One.", "Two."]) }, false, &[], 0).unwrap();
        let xml = moodle::export(&Lesson { instruction: " ".into(), ..lesson(exercise) }).unwrap();
        assert!(xml.contains(&format!("<text>&lt;p&gt;{expected}&lt;/p&gt;</text>")), "{xml}");
    }
}
