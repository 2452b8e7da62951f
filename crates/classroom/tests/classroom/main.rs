//! Puzzles, sets and links, and the released examples of each.

mod bank;
mod checked_cues;
mod class;
mod deals;
mod fairness;
mod forms;
mod games;
mod hand_ins;
mod items;
mod marking;
mod practice;
mod progress;
mod puzzles;
mod records;
mod released;
mod samples;
mod sets;
mod shelf;

use std::fs;

use proptest::test_runner::{Config, RngSeed};
use unshuffle_classroom::{
    bank::Bank,
    hand_in::{Find, Messages},
    samples::Sample,
    shelf::{SavedSet, SavedText},
};
use unshuffle_text::{Cut, Document, Language, Sheet};

/// Each sample's text as someone would paste it, without its title.
fn sample_texts(language: Language) -> Vec<String> {
    let as_pasted = |sample: &Sample| {
        let paragraphs = sample.document.cut(Cut::Paragraphs).unwrap();
        paragraphs.join("\n\n") + "\n"
    };
    let mut texts: Vec<_> = Sample::in_language(language).map(as_pasted).collect();
    texts.sort();
    texts
}

fn bank(language: Language) -> Bank {
    let file = fs::read_to_string(format!(
        "{}/../../public/practice/{language}.txt",
        env!("CARGO_MANIFEST_DIR")
    ));
    Bank::read(&file.unwrap(), language).unwrap()
}

fn parse(text: &str) -> Document {
    Document::parse(text, None).unwrap()
}

/// A card for each word.
fn text(words: &str) -> SavedText {
    let cards = words
        .split(' ')
        .map(|word| word.to_owned().into())
        .collect();
    SavedText {
        seed: words.bytes().map(u32::from).sum(),
        sheet: Sheet {
            cards,
            ..Sheet::default()
        },
        ..SavedText::default()
    }
}

fn saved_set(id: u32, texts: &[&str]) -> SavedSet {
    SavedSet {
        texts: texts.iter().copied().map(text).collect(),
        ..SavedSet::blank(id)
    }
}

fn finds(messages: &str) -> Vec<Find> {
    Messages::read(messages).finds
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
