//! The practice bank, and the daily puzzle that comes from it.

use std::collections::BTreeSet;

use strum::VariantArray;
use unshuffle_classroom::{
    bank::{Bank, Register},
    daily::streak,
    practice::ItemId,
};
use unshuffle_text::{Language, ends_like_a_sentence};

use crate::bank;

#[test]
fn the_bank_has_enough_different_items_of_four_to_six_sentences() {
    for (language, least) in [(Language::English, 200), (Language::German, 60)] {
        let texts = bank(language).texts(None);
        assert!(texts.len() >= least);
        assert_eq!(
            texts.iter().map(ItemId::of).collect::<BTreeSet<_>>().len(),
            texts.len()
        );
        for sentences in texts.iter().map(|text| text.sentences()) {
            assert!((4..=6).contains(&sentences.len()), "{sentences:?}");
            assert!(
                sentences
                    .iter()
                    .all(|sentence| ends_like_a_sentence(sentence)),
                "{sentences:?}"
            );
            assert_eq!(
                Language::recognise(sentences.iter().copied()),
                Some(language),
                "{sentences:?}"
            );
        }
        for &register in Register::VARIANTS {
            assert!((least / 4..texts.len()).contains(&bank(language).texts(Some(register)).len()));
        }
    }
}

#[test]
fn a_file_that_is_no_bank_is_refused() {
    for file in [
        "",
        "<!doctype html>\n<p>Not found",
        "# academic | Tea\nBoil.\nPour.\n\n# poetic | Sea\nWaves.",
    ] {
        assert_eq!(Bank::read(file, Language::English), None, "{file}");
    }
}

#[test]
fn the_daily_puzzle_goes_through_the_whole_bank() {
    for bank in Language::VARIANTS.iter().copied().map(bank) {
        let count = bank.texts(None).len();
        let ids = (20_000..)
            .take(count)
            .map(|day| ItemId::of(bank.daily(day).unwrap().document()));
        assert_eq!(ids.collect::<BTreeSet<_>>().len(), count);
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    for (days, expected) in [
        (&[][..], 0),
        (&[10], 1),
        (&[8, 9], 2),
        (&[10, 8, 9], 3),
        (&[7, 8], 0),
        (&[7, 8, 10], 1),
    ] {
        assert_eq!(streak(days, 10), expected, "{days:?}");
    }
}
