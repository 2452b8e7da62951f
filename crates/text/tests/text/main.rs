//! The crate through its public face.

mod cues;
mod cutting;
mod manuscripts;
mod overviews;
mod papers;
mod sheets;

use proptest::test_runner::{Config, RngSeed};
use unshuffle_text::Document;

fn parse(text: &str) -> Document {
    Document::parse(text, None).unwrap()
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
