//! The engine through its public face, with the shipped models.

mod checking;
mod explaining;
mod fakes;
mod ledgers;
mod models;
mod parity;
mod playing;
mod stepping;
mod typescript;

use std::sync::LazyLock;

use unshuffle_engine::Library;
use unshuffle_models::BuiltIn;
use unshuffle_text::Document;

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
