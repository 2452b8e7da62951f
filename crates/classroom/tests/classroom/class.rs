use unshuffle_classroom::{
    class::Class,
    hand_in::HandIn,
    set::{Grading, Mark},
    shelf::{Receipt, SavedSet, Shelf},
};

use crate::{finds, saved_set, text};

fn hand_in(saved: &SavedSet, name: &str, answers: &[&[usize]]) -> HandIn {
    let answers = saved
        .dealt()
        .unwrap()
        .text_ids()
        .into_iter()
        .zip(answers.iter().map(|places| places.to_vec()));
    HandIn::new(saved.id, name, answers.collect()).unwrap()
}

fn table(saved: &SavedSet, hand_ins: &[HandIn]) -> Vec<String> {
    let students = Class::of(&saved.dealt().unwrap(), hand_ins)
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

fn class_of_four() -> (SavedSet, Vec<HandIn>) {
    let saved = saved_set(1, &["a b c d", "x y z"]);
    let hand_ins = vec![
        hand_in(&saved, "cy", &[&[0, 2, 1, 3], &[0, 1, 2]]),
        hand_in(&saved, "Ana", &[&[0, 1, 2, 3], &[0, 1, 2]]),
        hand_in(&saved, "Dee", &[&[3, 0, 1, 2], &[0, 1, 2]]),
        hand_in(&saved, "ana", &[&[0, 2, 1, 3], &[0, 1, 2]]),
    ];
    (saved, hand_ins)
}

#[test]
fn a_class_is_marked_by_the_grading_and_its_mistakes_are_counted() {
    let (saved, hand_ins) = class_of_four();
    assert_eq!(
        table(&saved, &hand_ins),
        ["Ana 32", "ana (2) 02", "cy 02", "Dee 22"]
    );
    assert_eq!(
        table(
            &SavedSet {
                grading: Grading::Place,
                ..saved.clone()
            },
            &hand_ins
        ),
        ["Ana 43", "ana (2) 23", "cy 23", "Dee 03"]
    );
    let set = saved.dealt().unwrap();
    let Class { texts, .. } = Class::of(&set, &hand_ins);
    assert_eq!(texts[0].missed, [([2, 3], 3), ([0, 1], 2), ([1, 2], 2)]);
    assert_eq!(
        texts[0].commonest_wrong,
        Some((set.exercises[0].order_of(&[0, 2, 1, 3]), 2))
    );
    assert_eq!(
        (texts[1].mean, &texts[1].commonest_wrong),
        (Some(1.0), &None)
    );
}

#[test]
fn accepting_an_order_marks_everyone_anew_even_if_the_cards_were_dealt_in_it() {
    let (mut saved, hand_ins) = class_of_four();
    saved.texts[0].deal = vec![0, 2, 1, 3];
    let letters = saved.texts[0].names();
    saved.texts[0].accepted.push(vec![0, 2, 1, 3]);
    assert_ne!(saved.texts[0].names(), letters);
    assert_eq!(
        table(&saved, &hand_ins),
        ["Ana 32", "ana (2) 32", "cy 32", "Dee 22"]
    );
}

#[test]
fn answers_follow_their_texts_and_a_changed_text_is_not_marked() {
    let (mut saved, hand_ins) = class_of_four();
    saved.texts.reverse();
    saved.texts[0].sheet.title = Some("Renamed".into());
    assert_eq!(table(&saved, &hand_ins[2..3]), ["Dee 22"]);
    assert!(
        Class::of(&saved.dealt().unwrap(), &hand_ins)
            .outdated()
            .is_empty()
    );
    saved.texts[1] = text("a b c changed");
    assert_eq!(table(&saved, &hand_ins[2..3]), ["Dee 2-"]);
    saved.texts.remove(0);
    assert_eq!(table(&saved, &hand_ins[2..3]), ["Dee -"]);
    let class = Class::of(&saved.dealt().unwrap(), &hand_ins[2..3]);
    assert_eq!((class.outdated(), class.mean()), (vec!["Dee"], None));
}

#[test]
fn a_correction_keeps_the_marks_and_any_other_edit_of_a_text_voids_them() {
    let mut original = saved_set(1, &["a b c", "x y z"]);
    let cards = ["Tom baked a cake.", "He ate it all.", "Then he slept."];
    original.texts[0].sheet.cards = cards.map(|card| card.to_owned().into()).into();
    let ana = hand_in(&original, "Ana", &[&[0, 1, 2], &[0, 1, 2]]);
    let before = Shelf {
        sets: vec![original],
        hand_ins: [(1, vec![ana.pack()])].into(),
    };
    fn retype(saved: &mut SavedSet, card: usize, text: &str) {
        saved.texts[0].sheet.cards[card].text = text.into();
    }
    type Edit = fn(&mut SavedSet);
    let cases: [(&[Edit], usize, &str); 8] = [
        (
            &[|saved| retype(saved, 0, "Tom baked a cake!")],
            0,
            "Ana 22",
        ),
        (
            &[
                |saved| retype(saved, 0, "Tim baked a cake."),
                |saved| retype(saved, 1, "He ate it up."),
            ],
            0,
            "Ana 22",
        ),
        (
            &[|saved| saved.texts[0].deal_again(saved.grading, 5)],
            0,
            "Ana 22",
        ),
        (&[|saved| retype(saved, 0, "It was raining.")], 1, "Ana -2"),
        (
            &[|saved| saved.texts[0].sheet.cards.swap(0, 1)],
            1,
            "Ana -2",
        ),
        (&[|saved| saved.texts[0].first_is_given = true], 1, "Ana -2"),
        (&[|saved| saved.texts[0].sheet.merge(0)], 1, "Ana -2"),
        (&[|saved| saved.texts.clear()], 2, "Ana "),
    ];
    for (number, (edits, voided, row)) in cases.into_iter().enumerate() {
        let mut after = before.clone();
        edits.iter().for_each(|&edit| after.edit(1, edit));
        assert_eq!(before.marks_voided_by(&after), voided, "case {number}");
        let edited = &after.sets[0];
        let ana = edited.corrected(ana.clone(), &edited.dealt().unwrap().text_ids());
        assert_eq!(table(edited, &[ana]), [row], "case {number}");
    }
}

#[test]
fn a_quoted_link_is_needed_only_for_a_new_set_or_for_answers_that_nothing_else_marks() {
    let shelf = Shelf {
        sets: vec![saved_set(1, &["a b c"])],
        ..Shelf::default()
    };
    let earlier = saved_set(1, &["x y z"]);
    let answering = |saved: &SavedSet| [Ok(hand_in(saved, "Ana", &[&[0, 1, 2]]))];
    for (linked, answered, is_needed) in [
        (&saved_set(2, &["a b c"]), &shelf.sets[0], true),
        (&earlier, &earlier, true),
        (&earlier, &shelf.sets[0], false),
        (&shelf.sets[0], &shelf.sets[0], false),
    ] {
        let linked = linked.dealt().unwrap();
        assert_eq!(shelf.needs(&linked, &answering(answered)), is_needed);
    }
}

#[test]
fn a_text_that_is_there_twice_has_two_answers() {
    let saved = saved_set(1, &["a b c", "a b c"]);
    assert_eq!(
        table(&saved, &[hand_in(&saved, "Ana", &[&[0, 1, 2], &[2, 1, 0]])]),
        ["Ana 20"]
    );
}

#[test]
fn every_code_gets_a_receipt_and_every_sound_one_is_kept() {
    let (open, copy, unknown) = (
        saved_set(1, &["a b"]),
        SavedSet {
            title: "5b".into(),
            ..saved_set(2, &["a b"])
        },
        saved_set(3, &["a b"]),
    );
    let code = |saved, name, places: &[usize]| hand_in(saved, name, &[places]).pack();
    let earlier = saved_set(1, &["a c"]);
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
        sets: vec![open.clone(), copy.clone()],
        ..Shelf::default()
    };
    let messages: String = codes.iter().map(|(code, ..)| format!("{code}\n")).collect();
    assert_eq!(
        shelf.collect(finds(&messages), &open),
        codes.map(|(_, receipt, name)| (receipt, name.to_owned()))
    );
    assert_eq!([1, 2, 3].map(|set| shelf.codes(set).len()), [3, 1, 1]);
    shelf.delete(open.key);
    assert_eq!([1, 2, 3].map(|set| shelf.codes(set).len()), [0, 1, 1]);
}
