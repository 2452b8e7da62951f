use proptest::prelude::*;
use unshuffle_classroom::{
    set::{DealtSet, Grading},
    shelf::{SavedSet, SavedText, Shelf, Shelved},
};
use unshuffle_text::Sheet;

use crate::{saved_set, seeded, text};

fn edited(mut text: SavedText, edit: impl Fn(&mut Sheet)) -> SavedText {
    let mut sheet = text.lettered();
    edit(&mut sheet);
    text.edit(&sheet);
    text
}

#[test]
fn accepted_orders_and_notes_follow_their_cards() {
    let mut before = SavedText {
        accepted: vec![vec![0, 3, 1, 2]],
        ..text("a b c d")
    };
    before.sheet.cards[1].text = "b1 b2".into();
    before.notes = [(1, "b".into()), (2, "c".into()), (3, "d".into())].into();
    type Edit = fn(&mut Sheet);
    let cases: [(Edit, &[&[usize]], &str); 7] = [
        (
            |sheet| sheet.cards[1].text.push('!'),
            &[&[0, 3, 1, 2]],
            "1b 2c 3d",
        ),
        (|sheet| sheet.split(1, 2), &[&[0, 4, 1, 2, 3]], "1b 3c 4d"),
        (|sheet| sheet.merge(1), &[&[0, 2, 1]], "1b 2d"),
        (|sheet| sheet.merge(0), &[], "1c 2d"),
        (|sheet| sheet.remove(0), &[&[2, 0, 1]], "1c 2d"),
        (|sheet| sheet.remove(1), &[&[0, 2, 1]], "1c 2d"),
        (|sheet| sheet.remove(3), &[], "1b 2c"),
    ];
    for (number, (edit, accepted, notes)) in cases.into_iter().enumerate() {
        let after = edited(before.clone(), edit);
        assert_eq!(after.accepted, accepted, "case {number}");
        let kept: Vec<_> = after
            .notes
            .iter()
            .map(|(card, note)| format!("{card}{note}"))
            .collect();
        assert_eq!(kept.join(" "), notes, "case {number}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_opens_as_the_saved_set_that_made_it_with_the_same_letters(
        seed: u32,
        first_is_given: bool,
        accepted in Just(vec![1, 2, 3, 4]).prop_shuffle(),
    ) {
        let accepted = vec![[vec![0], accepted].concat()];
        let text = SavedText { seed, first_is_given, accepted, notes: [(2, "Note".into())].into(), ..text("a b c d e") };
        let set = SavedSet { texts: vec![text.clone()], ..SavedSet::blank(9) }.dealt().unwrap();
        let opened = SavedSet::of(&DealtSet::unpack(&set.pack().unwrap()).unwrap(), 1);
        prop_assert_eq!(opened.texts[0].names(), text.names());
        prop_assert_eq!(opened.dealt(), Ok(set));
    }
}

#[test]
fn opening_a_link_replaces_nothing() {
    let (saved, changed) = (saved_set(1, &["a b c"]), saved_set(1, &["a b c", "x y"]));
    let mut shelf = Shelf {
        sets: vec![saved.clone()],
        ..Shelf::default()
    };
    let mut open = |saved: &SavedSet, fresh| shelf.open(&saved.dealt().unwrap(), fresh);
    assert_eq!(open(&saved, 10), (1, Shelved::Known));
    assert_eq!(open(&changed, 11), (11, Shelved::AddedBeside));
    assert_eq!(open(&changed, 12), (11, Shelved::Known));
    assert_eq!(open(&saved_set(2, &["a b c"]), 13), (13, Shelved::Added));
    assert_eq!(shelf.sets[0], saved);
}

#[test]
fn undo_takes_back_its_own_step_and_nothing_since() {
    type Change = fn(&mut Shelf);
    let steps: [Change; 8] = [
        |shelf| _ = shelf.sets[0].texts.remove(1),
        |shelf| shelf.sets[0].texts.swap(1, 2),
        |shelf| shelf.sets[0].texts.insert(1, text("new text")),
        |shelf| shelf.sets[0].grading = Grading::Place,
        |shelf| shelf.sets[0].texts[0].accepted.push(vec![1, 0, 2]),
        |shelf| {
            shelf.sets[0].texts[0] = edited(shelf.sets[0].texts[0].clone(), |sheet| sheet.merge(0))
        },
        |shelf| shelf.hand_ins.entry(1).or_default().push("ours".into()),
        |shelf| shelf.delete(2),
    ];
    let meanwhile: Change = |shelf| {
        shelf.sets[0].title = "Typed".into();
        shelf.sets[0].texts[0].sheet.title = Some("Renamed".into());
        shelf.sets[0].texts.push(text("from another tab"));
        shelf.sets.push(saved_set(3, &[]));
        shelf.hand_ins.entry(1).or_default().push("theirs".into());
    };
    let changed = |shelf: &Shelf, change: Change| {
        let mut shelf = shelf.clone();
        change(&mut shelf);
        shelf
    };
    let sets = vec![
        saved_set(1, &["a b c", "d e", "f g h"]),
        saved_set(2, &["x y"]),
    ];
    let start = Shelf {
        sets,
        hand_ins: [(2, vec!["earlier".into()])].into(),
    };
    for (number, step) in steps.into_iter().enumerate() {
        let after = changed(&start, step);
        let latest = changed(&after, meanwhile);
        let mut undone = latest.clone();
        undone.rewind(&after, &start);
        assert_eq!(undone, changed(&start, meanwhile), "step {number}");
        let mut redone = undone.clone();
        redone.rewind(&undone, &latest);
        assert_eq!(redone, latest, "step {number}");
    }
}
