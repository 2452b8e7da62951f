//! Fragments as people type them, and the edits that they make.

use proptest::prelude::*;
use unshuffle_engine::{
    Cut,
    text::{Sheet, offered_orders, unlabelled},
};

use crate::{parse, seeded};

const TEXTS: [&str; 3] = ["It rained.", "We ran home.", "The sun came out."];

fn read(text: &str) -> Sheet {
    Sheet::of_fragments(text, None).unwrap().0
}

#[test]
fn labels_become_names_and_leave_the_text() {
    for (typed, names) in [
        ("It rained.\nWe ran home.\nThe sun came out.", "A B C"),
        ("It rained. We ran home. The sun came out.", "A B C"),
        ("A. It rained.\nB. We ran home.\nC. The sun came out.", "A B C"),
        ("\u{feff}(a) It rained.\r\n\r\n(b) We ran\r\nhome.\r\n\r\n(c) The sun came out.\r\n", "a b c"),
        ("1) It rained. 2) We ran home. 3) The sun came out.", "1 2 3"),
        ("P: It rained. Q: We ran home. R: The sun came out.", "P Q R"),
        ("Arrange these sentences:\nC. It rained.\nA. We ran home.\nB. The sun came out.", "C A B"),
        ("i. It rained.\nii. We ran home.\niii. The sun came out.", "i ii iii"),
        ("A.It rained.\nB.We ran home.\nC.The sun came out.", "A B C"),
    ] {
        let sheet = read(typed);
        assert_eq!((sheet.texts(), sheet.names().join(" ")), (TEXTS.map(String::from).into(), names.into()), "{typed}");
    }
}

#[test]
fn what_only_looks_like_a_label_stays() {
    for text in [
        "J. K. Rowling wrote it. A. A. Milne did not.",
        "You may (a) walk or (b) ride. Both are slow.",
        "1. Mai ist ein Feiertag. 2. Mai ist keiner.",
    ] {
        assert_eq!(read(text).texts().join(" "), text);
    }
    let fragments = ["A. Lincoln spoke.".to_owned(), "People listened.".to_owned()];
    assert_eq!(unlabelled(&fragments), fragments);
    assert_eq!(unlabelled(&["(b) Two.".into(), "(a) One.".into()]), ["Two.", "One."]);
}

#[test]
fn an_exam_questions_answers_are_no_cards() {
    let (sheet, offers) =
        Sheet::of_fragments("A. It rained.\nB. We ran home.\nC. The sun came out.\nOptions:\n(1) BAC\n(2) C-A-B", None)
            .unwrap();
    assert_eq!(sheet.texts(), TEXTS);
    assert_eq!(offers, ["BAC", "C-A-B"]);
}

#[test]
fn offered_orders_are_read_however_they_are_spelt() {
    let (first, second) = (Ok(vec![1, 3, 0, 2]), Ok(vec![2, 0, 1, 3]));
    for typed in ["BDAC, CABD", "bdac cabd", "B, D, A, C\r\nC, A, B, D", "(a) BDAC (b) CABD", "1. B-D-A-C; 2. C→A→B→D"]
    {
        assert_eq!(offered_orders(typed, &["A", "B", "C", "D"]), [first.clone(), second.clone()], "{typed}");
    }
    assert_eq!(offered_orders("2 4 1 3", &["1", "2", "3", "4"]), [first]);
    assert_eq!(offered_orders("QP", &["S1", "P", "Q", "S6"]), [Ok(vec![0, 2, 1, 3])]);
    assert_eq!(offered_orders("BAX BAA", &["A", "B", "C"]), [Err("BAX".into()), Err("BAA".into())]);
}

#[test]
fn cards_split_merge_and_go() {
    let mut sheet = Sheet::cut(&parse("It rained. We ran home.\n\nThe sun came out."), Cut::SINGLE_SENTENCES).unwrap();
    sheet.merge(0);
    assert_eq!(sheet.texts(), ["It rained. We ran home.", "The sun came out."]);
    sheet.split(0, 0);
    assert_eq!(sheet.texts(), TEXTS);
    sheet.split(2, "The sun".len());
    sheet.remove(2);
    assert_eq!(sheet.document().paragraphs, [vec!["It rained.", "We ran home."], vec!["came out."]]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn labelled_fragments_lose_no_word(cards in prop::collection::vec("[A-Z][a-zü]{2,7}( [a-z]{2,7}){1,6}[.?]", 2..9), style in 0..4_usize, gap in " |\n|\r\n\r\n") {
        let label = |index: usize| [format!("{}.", char::from(b'A' + index as u8)), format!("({})", char::from(b'a' + index as u8)), format!("{})", index + 1), format!("{}:", char::from(b'P' + index as u8))];
        let typed: Vec<_> = cards.iter().enumerate().map(|(index, card)| format!("{} {card}", label(index)[style])).collect();
        prop_assert_eq!(read(&typed.join(&gap)).texts(), cards);
    }

    #[test]
    fn any_typing_gives_cards_with_names_of_their_own(text in "([A-Ca-c1-3iSü]|[.):(]| |\n|Word){0,60}") {
        if let Ok((sheet, _)) = Sheet::of_fragments(&text, None) {
            let names: std::collections::BTreeSet<_> = sheet.names().into_iter().collect();
            prop_assert_eq!(names.len(), sheet.cards.len());
        }
    }
}
