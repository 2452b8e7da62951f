//! The engine through its public face, with the shipped models.

mod cutting;
mod explaining;
mod lessons;
mod models;
mod parity;
mod puzzles;
mod released;
mod sheets;
mod wikipedia;

use std::{fs, path::PathBuf, sync::LazyLock};

use proptest::test_runner::{Config, RngSeed};
use unshuffle_engine::{Document, Error, Files, Language, Library};

const LIFE: [&str; 5] = [
    "Edith Crane (4 May 1851 – 9 June 1930) was an English painter, best known for her portraits.",
    "She was born in Leeds, the daughter of a merchant, and was educated at a local school.",
    "In 1875 she moved to Paris, where she began to work and was appointed to a teaching post.",
    "She retired in 1915 and returned to England.",
    "She died in 1930 and was buried in the cemetery at Leeds, survived by her two children.",
];

fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

struct Shipped;

impl Files for Shipped {
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        fs::read(in_project("public/models").join(name)).map_err(|_| Error::MissingFile(name.into()))
    }
}

static LIBRARY: LazyLock<Library<Shipped>> = LazyLock::new(|| Library::new(Shipped));

/// Each sample's text, without its title and kind.
fn sample_texts(language: Language) -> Vec<String> {
    let files = fs::read_dir(in_project(&format!("samples/{language}"))).unwrap();
    let mut texts: Vec<_> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap().split_once("\n\n").unwrap().1.to_owned())
        .collect();
    texts.sort();
    texts
}

fn parse(text: &str) -> Document {
    Document::parse(text, None).unwrap()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
