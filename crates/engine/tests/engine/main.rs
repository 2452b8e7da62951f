//! The engine through its public face, with the shipped models.

mod checking;
mod cues;
mod cutting;
mod explaining;
mod fakes;
mod manuscripts;
mod models;
mod parity;
mod sheets;
mod stepping;
mod typescript;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use unshuffle_engine::{Document, Library};
use unshuffle_models::BuiltIn;

const LIFE: [&str; 5] = [
    "Edith Crane (4 May 1851 – 9 June 1930) was an English painter, best known for her portraits.",
    "She was born in Leeds, the daughter of a merchant, and was educated at a local school.",
    "In 1875 she moved to Paris, where she began to work and was appointed to a teaching post.",
    "She retired in 1915 and returned to England.",
    "She died in 1930 and was buried in the cemetery at Leeds, survived by her two children.",
];

static LIBRARY: LazyLock<Library<BuiltIn>> = LazyLock::new(|| Library::new(BuiltIn));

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
