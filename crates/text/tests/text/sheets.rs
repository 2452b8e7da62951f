//! Fragments as people type them, and the edits that they make.

use proptest::prelude::*;
use unshuffle_text::{Cut, Error, Fragments, Offer, Role, Sheet, unlabelled, words};

use crate::{parse, seeded};

const TEXTS: [&str; 3] = ["It rained.", "We ran home.", "The sun came out."];
const FOUR: [&str; 4] = [
    "It rained.",
    "We ran home.",
    "The sun came out.",
    "We dried off.",
];
const A_TO_D: &str = "A. It rained.\nB. We ran home.\nC. The sun came out.\nD. We dried off.";
const P_TO_S: &str = "P: It rained.\nQ: We ran home.\nR: The sun came out.\nS: We dried off.";

fn pasted(text: &str) -> Fragments {
    Fragments::parse(text, None).unwrap()
}

fn left_out(fragments: &Fragments) -> Vec<&str> {
    fragments
        .left_out
        .iter()
        .map(|line| line.text.as_str())
        .collect()
}

/// Each offer's order in the cards' names, or `?` and how a mistyped one was spelt.
fn offers(fragments: &Fragments) -> String {
    let names = fragments.sheet.names();
    let spelt = fragments.offers.iter().map(|offer| match &offer.order {
        Some(order) => order.iter().map(|&card| names[card].as_str()).collect(),
        None => format!("?{}", offer.spelt),
    });
    spelt.collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> Sheet {
    Fragments::parse(text, None).unwrap().sheet
}

#[test]
fn labels_become_names_and_leave_the_text() {
    for (typed, names) in [
        ("It rained.\nWe ran home.\nThe sun came out.", "A B C"),
        ("It rained. We ran home. The sun came out.", "A B C"),
        (
            "A. It rained.\nB. We ran home.\nC. The sun came out.",
            "A B C",
        ),
        (
            "\u{feff}(a) It rained.\r\n\r\n(b) We ran\r\nhome.\r\n\r\n(c) The sun came out.\r\n",
            "a b c",
        ),
        (
            "1) It rained. 2) We ran home. 3) The sun came out.",
            "1 2 3",
        ),
        (
            "P: It rained. Q: We ran home. R: The sun came out.",
            "P Q R",
        ),
        (
            "Arrange these sentences:\nC. It rained.\nA. We ran home.\nB. The sun came out.",
            "C A B",
        ),
        (
            "i. It rained.\nii. We ran home.\niii. The sun came out.",
            "i ii iii",
        ),
        (
            "I. It rained.\nII. We ran home.\nIII. The sun came out.",
            "I II III",
        ),
        (
            "[1] It rained.[4]\n[2] We ran home.\n[3] The sun came out.",
            "1 2 3",
        ),
        ("① It rained.\n② We ran home.\n③ The sun came out.", "① ② ③"),
        (
            "P :\tIt rained.\nQ :\tWe ran home.\nR :\tThe sun came out.",
            "P Q R",
        ),
        (
            "A.\nIt rained.\nB)\nWe ran home.\n(C)\nThe sun\ncame out.",
            "A B C",
        ),
        (
            "S1: It rained.\nS2: We ran home.\nS3: The sun came out.",
            "S1 S2 S3",
        ),
        ("A.It rained.\nB.We ran home.\nC.The sun came out.", "A B C"),
    ] {
        let sheet = read(typed);
        assert_eq!(
            (sheet.texts(), sheet.names().join(" ")),
            (TEXTS.map(String::from).into(), names.into()),
            "{typed}"
        );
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
    let fragments = [
        "A. Lincoln spoke.".to_owned(),
        "People listened.".to_owned(),
    ];
    assert_eq!(unlabelled(&fragments), fragments);
    assert_eq!(
        unlabelled(&["J. Smith left.".into(), "K. Jones too.".into()]),
        ["J. Smith left.", "K. Jones too."]
    );
    assert_eq!(
        unlabelled(&["(b) Two.".into(), "(a) One.".into()]),
        ["Two.", "One."]
    );
}

#[test]
fn lines_without_a_list_are_a_card_each() {
    for text in [
        "The club is new.\nIt is small.\nIt has two aims: (a) low fees and (b) young players.\nIt grows.",
        "It has two aims: (a) low fees and (b) young players.\nIt is small.\nIt grows.",
        "It is new.\nIt sells: (a) tea, (b) jam, (c) figs and (d) ham.",
        "We met.\nJ. Smith spoke first.\nK. Jones replied.\nWe voted.\nWe left.",
        "A. Smith spoke first.\nWe voted.\nB. Jones replied.\nWe left.\nIt rained.",
        "We met\nA. Smith spoke\nB. Jones replied\nWe voted\nWe left",
        "It rained. We ran home.\nThe sun came out. We dried off.",
        "Mix it all well.\nBuy flour and eggs\nBake the cake.\nEat it warm.",
        "A: Hello. Who is it?\nB: Me. Open up.\nA: No.\nB: Please.",
        "Tom: Hello.\nAnn: Hello.\nTom: Which of the following days suits you?",
        "Tom: Hello. Who is it?\nAnn: Me. Open up.",
        "One.\nTwo.\nThree.\nFour.\nFive.\nSix.\nSeven.\nEight.\nNine.\nBEACH\nCHIEF",
        "We took a taxi.\nIt was late.\nIt was cold.\nBad.",
    ] {
        let fragments = pasted(text);
        assert_eq!(fragments.sheet.texts(), text.lines().collect::<Vec<_>>());
        assert_eq!(
            (left_out(&fragments), offers(&fragments)),
            (vec![], String::new())
        );
    }
}

#[test]
fn a_line_that_is_left_out_can_be_made_a_card() {
    let mut fragments = pasted("Buy flour and eggs\nMix them.\n## Later\nBake it.");
    assert!(
        fragments
            .left_out
            .iter()
            .all(|line| line.role == Role::Heading)
    );
    fragments.restore(0);
    fragments.restore(0);
    fragments.restore(0);
    assert_eq!(
        fragments.sheet.texts(),
        ["Buy flour and eggs", "Mix them.", "Later", "Bake it."]
    );

    let mut fragments = pasted(&format!("It was May.\n{A_TO_D}\n(1) BADC (2) ABDC"));
    fragments.restore(0);
    assert_eq!(
        (fragments.sheet.cards[0].text.as_str(), &*offers(&fragments)),
        ("It was May.", "EBADC EABDC")
    );
}

#[test]
fn directions_are_no_cards() {
    let numbered = "1. It rained.\n2. We ran home.\n3. The sun came out.\n4. We dried off.";
    let shuffled = "D. It rained.\nB. We ran home.\nA. The sun came out.\nC. We dried off.";
    for list in [
        A_TO_D,
        P_TO_S,
        &P_TO_S.replace(':', "."),
        &A_TO_D.replace('\n', " "),
        numbered,
        shuffled,
    ] {
        for above in [
            "12. Arrange the following sentences.",
            "1. Arrange the following sentences.",
            "5. Arrange the following sentences.",
            "Q. Arrange…",
            "Q7. Put A, B, C and D in order:",
            "Verbal ability\nPara jumbles for the second week of the term",
            "Directions: Four sentences follow.\nThey are jumbled.\nRead them.\nThink.\nSelect the best order.",
            "Bringe die Sätze in die richtige Reihenfolge.",
        ] {
            let fragments = pasted(&format!("{above}\n{list}"));
            assert_eq!(fragments.sheet.texts(), FOUR, "{above}\n{list}");
            let directions = fragments
                .left_out
                .iter()
                .filter(|line| line.role == Role::Directions);
            assert!(
                directions.map(|line| &line.text).eq(above.lines())
                    && fragments.sheet.title.is_none(),
                "{above}"
            );
        }
    }
    assert_eq!(
        pasted(&format!("Arrange these sentences:\n{}", FOUR.join("\n")))
            .sheet
            .texts(),
        FOUR
    );
}

#[test]
fn what_follows_the_fragments_is_no_card() {
    for below in [
        "(d) None of these",
        "E. None of the above",
        "(a) Cannot be determined",
        "Answer: (b)",
        "Ans. BADC",
        "The proper sequence should be:",
        "Which of the following…?",
        "Answer: (b)\nExplanation: B opens.\nA follows.\nD is next.\nC ends it.\nBADC",
        "Page 12",
    ] {
        for gap in ["\n", "\n\n"] {
            let fragments = pasted(&format!("{A_TO_D}{gap}{below}"));
            assert_eq!(fragments.sheet.texts(), FOUR, "{below}");
            assert_eq!(
                (left_out(&fragments), offers(&fragments)),
                (below.lines().collect(), String::new())
            );
        }
    }
}

#[test]
fn exactly_the_printed_offers_are_read() {
    for (below, expected) in [
        ("1. (B), (A), (D), (C)\n2. (A), (B), (D), (C)", "BADC ABDC"),
        ("1. (B), (A), (D), (C) 2. (A), (B), (D), (C)", "BADC ABDC"),
        (
            "(A) (B), (A), (D), (C)\n(B) (A), (B), (D), (C)",
            "BADC ABDC",
        ),
        ("(B)-(A)-(D)-(C)\n(A) - (B) - (D) - (C)", "BADC ABDC"),
        ("B. A. D. C.\nA. B. D. C.", "BADC ABDC"),
        ("A. BADC\nB. A, B, D, C", "BADC ABDC"),
        ("Options: ABDC, BADC", "ABDC BADC"),
        ("Options: ABDC or BADC", "ABDC BADC"),
        ("Option 1: ABDC\nOption 2: BADC", "ABDC BADC"),
        ("① BADC ② ABDC ③CABD④DCBA", "BADC ABDC CABD DCBA"),
        ("① (B)－(A)－(D)－(C)\n② (A)－(B)－(D)－(C)", "BADC ABDC"),
        (
            "(a) badc (c) c a b d\n(b) abdc (d) None of these\nAnswer: BADC",
            "BADC CABD ABDC ?None of these",
        ),
        (
            "The proper sequence should be:\na)\nBADC\nb)\nABDC",
            "BADC ABDC",
        ),
        (
            "Which of the following is right? (a) BADC (b) ABDC",
            "BADC ABDC",
        ),
        (
            "(1) BADX\n(2) ABDC\n(3) BAD\n(4) B, B, D, C",
            "?BADX ABDC ?BAD ?B, B, D, C",
        ),
    ] {
        let fragments = pasted(&format!("{A_TO_D}\n{below}"));
        assert_eq!(
            (fragments.sheet.texts(), &*offers(&fragments)),
            (FOUR.map(String::from).into(), expected),
            "{below}"
        );
    }
    for (question, expected) in [
        (format!("{}\nWhich order is right?\nOptions: ABDC, BADC", FOUR.join("\n")), "ABDC BADC"),
        (format!("{P_TO_S} The proper sequence should be: (a) QPSR (b) PQSR").replace('\n', " "), "QPSR PQSR"),
        (format!("{A_TO_D} Options: ABDC, BADC").replace('\n', " "), "ABDC BADC"),
        (
            "1. It rained.\n2. We ran home.\n3. The sun came out.\n4. We dried off.\n1. 2143\n2. 1, 2, 4, 3.".into(),
            "2143 1243",
        ),
    ] {
        let fragments = pasted(&question);
        assert_eq!(
            (fragments.sheet.texts(), &*offers(&fragments)),
            (FOUR.map(String::from).into(), expected),
            "{question}"
        );
    }
}

#[test]
fn given_sentences_are_pinned_first_and_last() {
    for question in [
        format!("S1: It was May.\n{P_TO_S}\nS6: We slept."),
        format!("S1: It was May.\nS6: We slept.\n{P_TO_S}"),
        format!("S1 It was May.\nS6 We slept.\nArrange the following:\n{P_TO_S}"),
        format!("S1: It was May. {P_TO_S} S6: We slept.").replace('\n', " "),
        format!("1. It was May.\n{P_TO_S}\n6. We slept."),
        format!("1. Arrange the sentences.\n1. It was May.\n6. We slept.\n{P_TO_S}"),
    ] {
        for below in ["", "\n(a) QPSR (b) PQSR"] {
            let fragments = pasted(&format!("{question}{below}"));
            assert_eq!(
                fragments.sheet.texts(),
                [&["It was May."][..], &FOUR, &["We slept."]].concat(),
                "{question}"
            );
            assert_eq!(fragments.pins(), [(0, 0), (5, 5)]);
            let first_offer = fragments
                .offers
                .first()
                .and_then(|offer| offer.order.clone());
            assert_eq!(
                first_offer,
                (!below.is_empty()).then(|| vec![0, 2, 1, 4, 3, 5])
            );
        }
    }
}

#[test]
fn a_flood_of_lines_makes_no_sheet() {
    let flood = "word\n".repeat(200_000);
    assert_eq!(
        Fragments::parse(&flood, None),
        Err(Error::TooManyCards(200_000))
    );
    assert_eq!(
        Sheet::cut(&parse(&flood), Cut::SINGLE_SENTENCES),
        Err(Error::TooManyCards(200_000))
    );
}

#[test]
fn an_exam_questions_answers_are_no_cards() {
    let Fragments { sheet, offers, .. } = pasted(
        "A. It rained.\nB. We ran home.\nC. The sun came out.\nOptions:\n(1) BAC\n(2) C-A-B",
    );
    assert_eq!(sheet.texts(), TEXTS);
    assert_eq!(
        offers.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["(1) BAC", "(2) C-A-B"]
    );
}

fn offered_orders(typed: &str, names: &[&str]) -> Vec<Result<Vec<usize>, String>> {
    let offers = Offer::read_all(typed, names).into_iter();
    offers.map(|offer| offer.order.ok_or(offer.spelt)).collect()
}

#[test]
fn offered_orders_are_read_however_they_are_spelt() {
    let first = Ok(vec![1, 3, 0, 2]);
    let second = Ok(vec![2, 0, 1, 3]);
    for typed in [
        "BDAC, CABD",
        "bdac cabd",
        "B, D, A, C\r\nC, A, B, D",
        "(a) BDAC (b) CABD",
        "1. B-D-A-C; 2. C→A→B→D",
    ] {
        assert_eq!(
            offered_orders(typed, &["A", "B", "C", "D"]),
            [first.clone(), second.clone()],
            "{typed}"
        );
    }
    assert_eq!(offered_orders("2 4 1 3", &["1", "2", "3", "4"]), [first]);
    assert_eq!(
        offered_orders("QP", &["S1", "P", "Q", "S6"]),
        [Ok(vec![0, 2, 1, 3])]
    );
    assert_eq!(
        offered_orders("DCB", &["A", "B", "C", "D"]),
        [Ok(vec![0, 3, 2, 1])]
    );
    assert_eq!(
        offered_orders("A B; bad", &["A", "B", "C", "D"]),
        [Err("A B".into()), Err("bad".into())]
    );
    assert_eq!(
        offered_orders("BAX BAA", &["A", "B", "C"]),
        [Err("BAX".into()), Err("BAA".into())]
    );
}

#[test]
fn cards_split_merge_and_go() {
    let mut sheet = Sheet::cut(
        &parse("It rained. We ran home.\n\nThe sun came out."),
        Cut::SINGLE_SENTENCES,
    )
    .unwrap();
    sheet.merge(0);
    assert_eq!(
        sheet.texts(),
        ["It rained. We ran home.", "The sun came out."]
    );
    sheet.split(0, 0);
    assert_eq!(sheet.texts(), TEXTS);
    sheet.split(2, "The sun".len());
    sheet.remove(2);
    assert_eq!(
        sheet.document().paragraphs,
        [vec!["It rained.", "We ran home."], vec!["came out."]]
    );
}

/// Lines of all the kinds that a paste holds, in any order.
fn any_paste() -> impl Strategy<Value = String> {
    let line = prop_oneof![
        4 => "([A-DP-S1-6JK][.):] |\\([a-d1-4]\\) |S[16]: |[①②] |Tom: |# |- )?[A-Z][a-zü]{2,6}( [a-z]{2,6}| \\([ab]\\)){0,4}[.?:]?",
        2 => "(Options: |\\([a-d]\\) |[1-4]\\. |①)?([A-D]{3,4}|[P-S]{4}|[A-D](, [A-D]){3}|\\([A-D]\\)(-\\([A-D]\\)){3})[;,]?",
        1 => "Answer: \\(b\\)|\\(d\\) None of these|Q\\. Arrange the sentences\\.|Options:|or|[A-D]\\.|\\* \\* \\*",
        1 => prop::sample::select(&[A_TO_D, P_TO_S][..]).prop_map(String::from),
    ];
    prop::collection::vec((line, "\n|\n|\n\n| "), 1..10)
        .prop_map(|lines| lines.into_iter().flat_map(<[String; 2]>::from).collect())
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
    fn every_word_is_on_a_card_or_an_offer_or_is_left_out(text in any_paste()) {
        let mut missing: Vec<_> = words(&text.replace('①', " ① ")).map(String::from).collect();
        if let Ok(mut fragments) = Fragments::parse(&text, None) {
            let cards = fragments.sheet.cards.iter().flat_map(|card| card.label.iter().chain([&card.text]));
            let offers = fragments.offers.iter().flat_map(|offer| offer.label.iter().chain([&offer.spelt]));
            for kept in cards.chain(offers).chain(fragments.left_out.iter().map(|line| &line.text)) {
                for word in words(&kept.replace('①', " ① ")) {
                    missing.iter().position(|other| *other == word).map(|at| missing.swap_remove(at));
                }
            }
            let count = fragments.sheet.cards.len() + fragments.left_out.len();
            (0..fragments.left_out.len()).for_each(|_| _ = fragments.restore(0));
            prop_assert_eq!(fragments.sheet.cards.len(), count);
        }
        prop_assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn any_typing_gives_cards_with_names_of_their_own(text in "([A-Ca-c1-3iSü]|[.):(]| |\n|Word){0,60}") {
        if let Ok(Fragments { sheet, .. }) = Fragments::parse(&text, None) {
            let names: std::collections::BTreeSet<_> = sheet.names().into_iter().collect();
            prop_assert_eq!(names.len(), sheet.cards.len());
        }
    }
}
