//! The bundled texts.

use strum::VariantArray;
use unshuffle_text::Language;

use crate::{parse, sample_texts};

fn wrapped(text: &str, width: usize) -> String {
    let wrap = |paragraph: &str| {
        let mut lines: Vec<String> = Vec::new();
        for word in paragraph.split(' ') {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.into()),
            }
        }
        lines.join("\n")
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_text_reads_the_same_however_it_was_saved() {
    for &language in Language::VARIANTS {
        for text in sample_texts(language) {
            let clean = parse(&text);
            assert_eq!(clean.language, language, "{text}");
            for (name, variant) in [
                ("Windows", format!("\u{feff}{}", text.replace('\n', "\r\n"))),
                ("old Mac", text.replace('\n', "\r")),
                ("no empty lines", text.replace("\n\n", "\n")),
                (
                    "more empty lines",
                    format!("\n\n{}\n", text.replace('\n', " \n\t\n")),
                ),
                ("wide spaces", text.replace(". ", ".\u{a0} ")),
                ("decomposed", text.replace('ü', "u\u{308}")),
                ("title", format!("A Title on Top\n\n{text}")),
                ("close title", format!("A Title on Top\n{text}")),
                ("wrapped", wrapped(&text, 72)),
                (
                    "narrow with a title",
                    format!("On Top\n{}", wrapped(&text, 40)),
                ),
            ] {
                assert_eq!(parse(&variant).paragraphs, clean.paragraphs, "{name}");
            }
        }
    }
}
