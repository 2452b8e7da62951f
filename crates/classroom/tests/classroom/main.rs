//! Puzzles, sets and links, and the released examples of each.

mod bank;
mod cue_figures;
mod lessons;
mod marking;
mod pasted;
mod practice;
mod puzzles;
mod released;
mod samples;

use std::fs;

use proptest::test_runner::{Config, RngSeed};
use unshuffle_classroom::bank::Bank;
use unshuffle_engine::{Document, Language};

/// Each sample's text, without its title and kind.
fn sample_texts(language: Language) -> Vec<String> {
    let files = fs::read_dir(format!("{}/samples/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut texts: Vec<_> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap().split_once("\n\n").unwrap().1.to_owned())
        .collect();
    texts.sort();
    texts
}

fn bank(language: Language) -> Bank {
    let file = fs::read_to_string(format!("{}/../../public/practice/{language}.txt", env!("CARGO_MANIFEST_DIR")));
    Bank::read(&file.unwrap(), language).unwrap()
}

fn parse(text: &str) -> Document {
    Document::parse(text, None).unwrap()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
