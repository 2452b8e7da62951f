use proptest::prelude::*;
use unshuffle_classroom::hand_in::{BadCode, BadName, HandIn, LONGEST_NAME_BYTES, Messages};

use crate::{finds, saved_set, seeded};

fn hand_in(name: &str, texts: u16) -> HandIn {
    HandIn::new(
        u32::MAX,
        name,
        (0..texts)
            .map(|text| (!text, vec![5, 4, 3, 2, 1, 0]))
            .collect(),
    )
    .unwrap()
}

fn any_hand_in() -> impl Strategy<Value = HandIn> {
    let places = (2..30_usize).prop_flat_map(|cards| Just(Vec::from_iter(0..cards)).prop_shuffle());
    let answers = prop::collection::vec((any::<u16>(), places), 1..6);
    (any::<u32>(), "[a-zß=\"😀][a-zß =\"😀]{0,11}", answers)
        .prop_map(|(set, name, answers)| HandIn::new(set, &name, answers).unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_code_is_found_whole_in_any_message(
        hand_in in any_hand_in(),
        before in ".{0,12}",
        after in "[ .,)!\n][a-z ]*",
    ) {
        let finds = finds(&format!("{before}{}{after}", hand_in.pack()));
        prop_assert_eq!(finds, [Ok(hand_in)]);
    }

    #[test]
    fn a_changed_code_is_reported_and_never_read(
        hand_in in any_hand_in(),
        at: prop::sample::Index,
        other in "[a-zA-Z0-9]?",
    ) {
        let code = hand_in.pack();
        let at = at.index(code.len());
        let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        prop_assume!(changed != code);
        prop_assert!(matches!(finds(&format!("Ana: {changed}"))[..], [Err(_)]), "{}", changed);
    }
}

#[test]
fn five_texts_of_six_cards_take_under_120_characters_with_any_name() {
    let [usual, longest] = ["Maria Schneider", &"x".repeat(LONGEST_NAME_BYTES)]
        .map(|name| hand_in(name, 5).pack().len());
    println!("{usual} characters with a name of 15 letters, {longest} with the longest");
    assert!(longest < 120);
}

#[test]
fn the_largest_set_can_be_handed_in() {
    let answers = (0..30)
        .map(|text| (text, (0..200).rev().collect()))
        .collect();
    let hand_in = HandIn::new(1, &"x".repeat(LONGEST_NAME_BYTES), answers).unwrap();
    assert_eq!(HandIn::unpack(&hand_in.pack()), Ok(hand_in));
}

#[test]
fn a_name_is_one_line_of_bounded_length() {
    let name =
        |typed: &str| HandIn::new(1, typed, Vec::new()).map(|hand_in| hand_in.name().to_owned());
    assert_eq!(name(" Ana\t\r\n Díaz\0").as_deref(), Ok("Ana Díaz"));
    assert_eq!(name(" \n"), Err(BadName::Empty));
    assert_eq!(name(&"é".repeat(26)), Err(BadName::TooLong));
}

#[test]
fn codes_are_found_in_pasted_messages() {
    let (ana, ben) = (hand_in("Ana", 5).pack(), hand_in("Ben", 30).pack());
    let wrapped = |joint: &str| {
        ben.as_bytes()
            .chunks(60)
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join(joint)
    };
    let damaged = |lead: &str| Err((BadCode::Damaged, format!("{lead} {}…", &ana[..12])));
    for (messages, expected) in [
        (
            format!("[10:02] Ana: here ({ana}).\n[10:03] Ben: *{ben}*"),
            vec![Ok("Ana"), Ok("Ben")],
        ),
        (
            format!("https://example.org/a/#/teach/{ana}"),
            vec![Ok("Ana")],
        ),
        (
            format!("https://mail.example/?url=x%23%2Fteach%2F{ana}&data=05"),
            vec![Ok("Ana")],
        ),
        (format!("{ana}{ben}"), vec![Ok("Ana"), Ok("Ben")]),
        (
            format!("> {}\n> Bye\n{ana}", wrapped("\r\n> ")),
            vec![Ok("Ben"), Ok("Ana")],
        ),
        (wrapped("=\n"), vec![Ok("Ben")]),
        (
            format!("Ana: {}\nBen: {ben}", &ana[..30]),
            vec![damaged("Ana:"), Ok("Ben")],
        ),
        (
            format!("From Ana\n\n{}", &ana[..30]),
            vec![damaged("From Ana")],
        ),
        (
            format!(
                "From: Ben\n{ben}\nFrom: Ana\nSubject: Week 1\n\nHere it is:\n{}",
                &ana[..30]
            ),
            vec![Ok("Ben"), damaged("From: Ana")],
        ),
        (
            format!("{ben}\n{}\nThanks, Ana", &ana[..30]),
            vec![
                Ok("Ben"),
                Err((BadCode::Damaged, format!("{}… Thanks, Ana", &ana[..12]))),
            ],
        ),
        (
            "UNS2-abc".into(),
            vec![Err((BadCode::Newer, "UNS2-abc…".into()))],
        ),
        (
            "UNSER Donaudampfschifffahrtsgesellschaft 2024 a1b2c3d4e5f6g7h8i9j0k1@example.org"
                .into(),
            vec![],
        ),
        (
            "https://example.org/#/set/2.eNpNjsFqwzAQRH_F7FmUOEcfS8m50EAORhQhD46wWBlpBSHG".into(),
            vec![],
        ),
    ] {
        let finds = finds(&messages);
        let names: Vec<_> = finds
            .iter()
            .map(|find| find.as_ref().map(HandIn::name).map_err(Clone::clone))
            .collect();
        assert_eq!(names, expected, "{messages}");
    }
}

#[test]
fn a_wrapped_link_is_a_set_and_no_damaged_code() {
    let words: Vec<_> = (0..60).map(|word| (word * 7919).to_string()).collect();
    let set = saved_set(1, &[&words.join(" ")]).dealt().unwrap();
    let link = format!(
        "https://example.org/unshuffle/#/set/{}",
        set.pack().unwrap()
    );
    let ana = hand_in("Ana", 1);
    for joint in ["\n", "\r\n> ", "\n>> ", "=\n"] {
        for width in [32, 60, 72, 76] {
            let pieces = link.as_bytes().chunks(width).map(String::from_utf8_lossy);
            let mut pieces: Vec<_> = pieces.collect();
            let mail = |pieces: &[_]| {
                let quoted = pieces.join(joint);
                Messages::read(&format!("You wrote:\n> {quoted}\n> Thanks\n{}", ana.pack()))
            };
            let whole = mail(&pieces);
            assert_eq!(whole.finds, [Ok(ana.clone())], "{joint:?} {width}");
            assert_eq!(whole.sets, [Ok(set.clone())], "{joint:?} {width}");

            pieces.remove(2);
            let cut = mail(&pieces);
            assert_eq!(cut.finds, [Ok(ana.clone())], "{joint:?} {width}");
            assert!(matches!(cut.sets[..], [Err(_)]), "{joint:?} {width}");
        }
    }
}
