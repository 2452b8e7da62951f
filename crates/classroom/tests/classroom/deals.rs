//! What a deal earns if it is checked without a move.

use strum::VariantArray;
use unshuffle_classroom::{
    practice::Task,
    set::{DealtSet, Grading},
    shelf::{SavedSet, SavedText},
};
use unshuffle_text::Language;

use crate::{bank, text};

fn set_of(cards: usize, grading: Grading, seed: u32) -> SavedSet {
    let words: Vec<_> = (0..cards).map(|card| format!("w{card}")).collect();
    let mut saved = SavedSet {
        grading,
        ..SavedSet::blank(1)
    };
    saved.edit(|saved| {
        saved.texts.push(SavedText {
            seed,
            ..text(&words.join(" "))
        });
    });
    saved
}

#[test]
fn an_untouched_deal_earns_the_least_that_any_but_the_reverse_can() {
    for &grading in Grading::VARIANTS {
        // Only the reverse has no run of two.
        let least = if grading == Grading::LongestRun { 2 } else { 0 };
        for cards in 3..=8 {
            for seed in 0..20 {
                let text = &set_of(cards, grading, seed).texts[0];
                assert_eq!(text.free_points(grading), least, "{:?}", text.deal);
                assert!(!text.deal.iter().rev().is_sorted(), "{:?}", text.deal);
            }
        }
    }
    let longest = &set_of(200, Grading::Neighbours, 0).texts[0];
    assert_eq!(longest.free_points(Grading::Neighbours), 0);
}

#[test]
fn practice_deals_no_right_pair() {
    let mut rng = fastrand::Rng::with_seed(1);
    for document in bank(Language::German).texts(None) {
        let task = Task::deal(document.into(), false, &mut rng).unwrap();
        assert_eq!(Grading::Neighbours.mark(task.puzzle.dealt()).points, 0);
    }
}

#[test]
fn dealing_again_changes_the_letters_and_neither_old_links_nor_the_texts_ids() {
    for cards in 3..=6 {
        let mut saved = set_of(cards, Grading::Neighbours, 0);
        let old = saved.dealt().unwrap();
        saved.edit(|saved| saved.texts[0].deal_again(Grading::Neighbours, 0));
        let new = saved.dealt().unwrap();
        assert_ne!(new.exercises[0].names(), old.exercises[0].names());
        assert_eq!(new.text_ids(), old.text_ids());
        assert_eq!(DealtSet::unpack(&old.pack().unwrap()), Ok(old));
    }
}

#[test]
fn a_new_grading_deals_anew_only_where_that_saves_points() {
    for (cards, keeps_letters) in [(3, false), (5, true)] {
        let mut saved = set_of(cards, Grading::Neighbours, 0);
        let before = saved.texts[0].names();
        saved.regrade(Grading::Place);
        assert_eq!(saved.texts[0].free_points(Grading::Place), 0);
        assert_eq!(saved.texts[0].names() == before, keeps_letters);
    }
}
