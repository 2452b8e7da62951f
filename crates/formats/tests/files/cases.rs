//! The small files in `tests/cases`, each of which shows one fault, and the ways to save a text.

use std::collections::BTreeMap;

use serde_json::Value;
use unshuffle_text::{Cut, Document};

use crate::{assert_all, cards, fixture, read};

pub fn expected() -> BTreeMap<String, Value> {
    serde_json::from_slice(&fixture("cases/expected.json")).unwrap()
}

#[test]
fn each_case_gives_its_cards() {
    assert_all(expected().into_iter().map(|(name, case)| {
        let cut = if case["by"] == "paragraph" {
            Cut::Paragraphs
        } else {
            Cut::SINGLE_SENTENCES
        };
        let found = cards(&name, &fixture(&format!("cases/{name}")), cut);
        let expected: Vec<String> = serde_json::from_value(case["cards"].clone()).unwrap();
        (name, found, expected.join(" ¦ "))
    }));
}

const PLAIN: &str = "The Flood\n\nThe river rose above London Bridge overnight. Trains & buses stopped.\n\n\
    By noon the café was open again.\n";

const MARKDOWN: &str = "---\nauthor: x\n---\n# The Flood\n\nThe river *rose* above [London Bridge](https://example.org)\n\
    overnight.[^1] Trains &amp; buses stopped.\n\n![A map](map.png)\n\n## Later\n\n\
    By noon the **café** was open again.\n\n[^1]: A note.\n";

const HTML: &str = "<!DOCTYPE html><title>Site</title><style>p { color: red }</style><nav>Home</nav><h1>The Flood</h1>\
    <P>The river <i>rose</i> above London\n   Bridge overnight.<sup class=reference>[1]</sup> Trains &amp; buses stopped.\
    <script>if (1 < 2) alert('<p>')</script><p>By noon the caf&eacute; was&nbsp;open again.";

#[test]
fn a_text_is_the_same_however_it_was_saved() {
    let expected = Document::parse(PLAIN, None);
    for (name, text) in [
        ("a.txt", PLAIN),
        ("A.MD", MARKDOWN),
        ("a.htm", HTML),
        ("page.txt", HTML),
    ] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            text.into(),
            text.replace('\n', "\r").into_bytes(),
            windows.into_bytes(),
            utf16,
        ] {
            assert_eq!(read(name, &bytes), expected, "{name}");
        }
    }
}
