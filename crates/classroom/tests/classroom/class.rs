use unshuffle_classroom::{
    class::Class,
    hand_in::{HandIn, find_all},
    lesson::{Grading, Mark},
    plan::{Plan, Receipt, Shelf},
};

use crate::{item, plan};

fn hand_in(plan: &Plan, name: &str, answers: &[&[usize]]) -> HandIn {
    let answers = plan
        .lesson()
        .unwrap()
        .text_ids()
        .into_iter()
        .zip(answers.iter().map(|places| places.to_vec()));
    HandIn::new(plan.id, name, answers.collect()).unwrap()
}

fn table(plan: &Plan, hand_ins: &[HandIn]) -> Vec<String> {
    let students = Class::of(&plan.lesson().unwrap(), hand_ins)
        .students
        .into_iter();
    let cell = |mark: &Option<_>| mark.map_or("-".into(), |Mark { points, .. }| points.to_string());
    students
        .map(|student| {
            format!(
                "{} {}",
                student.name,
                student.marks.iter().map(cell).collect::<String>()
            )
        })
        .collect()
}

fn class_of_four() -> (Plan, Vec<HandIn>) {
    let plan = plan(1, &["a b c d", "x y z"]);
    let hand_ins = vec![
        hand_in(&plan, "cy", &[&[0, 2, 1, 3], &[0, 1, 2]]),
        hand_in(&plan, "Ana", &[&[0, 1, 2, 3], &[0, 1, 2]]),
        hand_in(&plan, "Dee", &[&[3, 0, 1, 2], &[0, 1, 2]]),
        hand_in(&plan, "ana", &[&[0, 2, 1, 3], &[0, 1, 2]]),
    ];
    (plan, hand_ins)
}

#[test]
fn a_class_is_marked_by_the_grading_and_its_mistakes_are_counted() {
    let (plan, hand_ins) = class_of_four();
    assert_eq!(
        table(&plan, &hand_ins),
        ["Ana 32", "ana (2) 02", "cy 02", "Dee 22"]
    );
    assert_eq!(
        table(
            &Plan {
                grading: Grading::Place,
                ..plan.clone()
            },
            &hand_ins
        ),
        ["Ana 43", "ana (2) 23", "cy 23", "Dee 03"]
    );
    let lesson = plan.lesson().unwrap();
    let Class { texts, .. } = Class::of(&lesson, &hand_ins);
    assert_eq!(texts[0].missed, [(3, 3), (1, 2), (2, 2)]);
    assert_eq!(
        texts[0].commonest_wrong,
        Some((lesson.exercises[0].order_of(&[0, 2, 1, 3]), 2))
    );
    assert_eq!(
        (texts[1].mean, &texts[1].commonest_wrong),
        (Some(1.0), &None)
    );
}

#[test]
fn accepting_an_order_marks_everyone_anew_even_if_the_cards_were_dealt_in_it() {
    let (mut plan, hand_ins) = class_of_four();
    plan.items[0].deal = vec![0, 2, 1, 3];
    let letters = plan.items[0].names();
    plan.items[0].accepted.push(vec![0, 2, 1, 3]);
    assert_ne!(plan.items[0].names(), letters);
    assert_eq!(
        table(&plan, &hand_ins),
        ["Ana 32", "ana (2) 32", "cy 32", "Dee 22"]
    );
}

#[test]
fn answers_follow_their_texts_and_a_changed_text_is_not_marked() {
    let (mut plan, hand_ins) = class_of_four();
    plan.items.reverse();
    plan.items[0].sheet.title = Some("Renamed".into());
    assert_eq!(table(&plan, &hand_ins[2..3]), ["Dee 22"]);
    assert!(
        Class::of(&plan.lesson().unwrap(), &hand_ins)
            .outdated
            .is_empty()
    );
    plan.items[1] = item("a b c changed");
    assert_eq!(table(&plan, &hand_ins[2..3]), ["Dee 2-"]);
    plan.items.remove(0);
    let class = Class::of(&plan.lesson().unwrap(), &hand_ins[2..3]);
    assert_eq!(
        (class.students, class.outdated),
        (vec![], vec!["Dee".to_owned()])
    );
}

#[test]
fn a_text_that_is_there_twice_has_two_answers() {
    let plan = plan(1, &["a b c", "a b c"]);
    assert_eq!(
        table(&plan, &[hand_in(&plan, "Ana", &[&[0, 1, 2], &[2, 1, 0]])]),
        ["Ana 20"]
    );
}

#[test]
fn every_code_gets_a_receipt_and_every_sound_one_is_kept() {
    let (open, copy, unknown) = (
        plan(1, &["a b"]),
        Plan {
            title: "5b".into(),
            ..plan(2, &["a b"])
        },
        plan(3, &["a b"]),
    );
    let code = |plan, name, places: &[usize]| hand_in(plan, name, &[places]).pack();
    let earlier = plan(1, &["a c"]);
    let codes = [
        (code(&open, "Ana", &[0, 1]), Receipt::Added, "Ana"),
        (code(&open, "Ana", &[0, 1]), Receipt::Repeat, "Ana"),
        (code(&open, "ANA", &[1, 0]), Receipt::SameName, "ANA"),
        (code(&earlier, "Ben", &[0, 1]), Receipt::OtherVersion, "Ben"),
        (code(&copy, "Cy", &[0, 1]), Receipt::OtherSet, "Cy (5b)"),
        (code(&unknown, "Dee", &[0, 1]), Receipt::UnknownSet, "Dee"),
        ("Eve: UNS1-abc".into(), Receipt::Damaged, "Eve: UNS1-abc…"),
    ];
    let mut shelf = Shelf {
        plans: vec![open.clone(), copy.clone()],
        ..Shelf::default()
    };
    let heap: String = codes.iter().map(|(code, ..)| format!("{code}\n")).collect();
    assert_eq!(
        shelf.collect(find_all(&heap), &open),
        codes.map(|(_, receipt, name)| (receipt, name.to_owned()))
    );
    assert_eq!([1, 2, 3].map(|set| shelf.codes(set).len()), [3, 1, 1]);
    shelf.delete(open.key);
    assert_eq!([1, 2, 3].map(|set| shelf.codes(set).len()), [0, 1, 1]);
}
