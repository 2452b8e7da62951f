//! The forms that exams set.

use proptest::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::{
    form::{Draft, Form, Kind},
    set::{DealtSet, Grading},
    shelf::SavedText,
};

use crate::{seeded, text};

#[test]
fn the_wrong_offers_are_the_likeliest_that_keep_the_given_ends() {
    let rivals = [
        [1, 0, 2, 3, 4],
        [0, 3, 2, 1, 4],
        [0, 1, 2, 4, 3],
        [0, 3, 1, 2, 4],
        [0, 2, 3, 1, 4],
        [0, 2, 1, 3, 4],
    ]
    .map(Vec::from);
    let form = Form::of(Kind::ChoiceBetweenEnds, 5, &rivals, 1).unwrap();
    let mut orders: Vec<_> = form.offers.into_iter().map(|offer| offer.order).collect();
    orders.sort();
    assert_eq!(
        orders,
        [
            [0, 1, 2, 3, 4],
            [0, 2, 3, 1, 4],
            [0, 3, 1, 2, 4],
            [0, 3, 2, 1, 4]
        ]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_form_has_one_right_answer_and_doing_nothing_earns_nothing(
        kind in prop::sample::select(&Kind::VARIANTS[1..]),
        count in 2..20usize,
        seed: u64,
    ) {
        let form = Form::of(kind, count, &[], seed);
        prop_assert_eq!(form.is_some(), count >= kind.fewest_cards());
        let Some(form) = form else { return Ok(()) };
        let points = |order: &[usize]| form.mark(order, Grading::Neighbours).points;
        prop_assert!(form.fits(count));
        prop_assert_eq!(points(&form.untouched(count)), 0);
        if kind == Kind::Gaps {
            let mut draft = Draft::default();
            for (gap, filled) in form.gaps().into_iter().zip(1..) {
                draft = form.put(&draft, gap, gap, count);
                prop_assert_eq!(points(draft.order.as_ref().unwrap()), filled);
            }
        } else {
            let earned: usize = form.offers.iter().map(|offer| points(&offer.order)).sum();
            prop_assert_eq!((form.offers.len(), earned), (4, 1));
        }
    }

    #[test]
    fn a_sets_link_keeps_the_form(kind in prop::sample::select(Kind::VARIANTS), seed: u64) {
        let form = Form::of(kind, 7, &[], seed);
        let saved = SavedText { form: form.clone(), ..text("one two three four five six seven") };
        let set = DealtSet { exercises: vec![saved.exercise().unwrap()], ..DealtSet::default() };
        let opened = DealtSet::unpack(&set.pack().unwrap()).unwrap();
        prop_assert_eq!(&opened.exercises[0].form, &form);
        prop_assert_eq!(opened, set);
    }
}
