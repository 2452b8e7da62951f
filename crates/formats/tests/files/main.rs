//! Files of every format, and the cards that they give.

mod cases;
mod faults;
mod make;
mod markdown;
mod markdown_moves;
mod moves;
mod office;
mod pdf;
mod real;
mod revising;
mod sketch;
mod web;
mod word;
mod word_moves;

use std::{fs, path::Path};

use unshuffle_text::{Cut, Document, Error};

fn fixture(path: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests")
            .join(path),
    )
    .unwrap()
}

fn read(name: &str, bytes: &[u8]) -> Result<Document, Error> {
    Document::parse(&unshuffle_formats::read(name, bytes)?.text, None)
}

/// With `¦` between the cards, or the message that is shown in their place.
fn cards(name: &str, bytes: &[u8], cut: Cut) -> String {
    let cards = read(name, bytes).and_then(|document| document.cut(cut));
    cards.map_or_else(|error| error.to_string(), |cards| cards.join(" ¦ "))
}

fn sentences(name: &str, bytes: &[u8]) -> String {
    cards(name, bytes, Cut::SINGLE_SENTENCES)
}

/// Takes rows of a case, what it gave and what it should give, and shows all that are wrong.
fn assert_all(rows: impl IntoIterator<Item = (impl AsRef<str>, String, impl AsRef<str>)>) {
    let wrong = rows
        .into_iter()
        .filter(|(_, found, expected)| found != expected.as_ref());
    let report = wrong.map(|(case, found, expected)| {
        format!(
            "\n{}\n   found: {found}\nexpected: {}\n",
            case.as_ref(),
            expected.as_ref()
        )
    });
    let report = report.collect::<Vec<_>>().concat();
    assert!(report.is_empty(), "{report}");
}
