//! One story as real programs set it, by `tests/real/make`, and as a news site would.

use unshuffle_text::Document;

use crate::{fixture, read, sentences};

fn text(name: &str) -> String {
    String::from_utf8(fixture(&format!("real/{name}"))).unwrap()
}

fn assert_is_the_story(name: &str, bytes: &[u8]) {
    let (story, found) = (
        Document::parse(&text("story.txt"), None).unwrap(),
        read(name, bytes).unwrap(),
    );
    for (found, expected) in found.sentences().into_iter().zip(story.sentences()) {
        assert_eq!(found, expected, "{name}");
    }
    assert_eq!(found.paragraphs, story.paragraphs, "{name}");
    let omissions = unshuffle_formats::read(name, bytes).unwrap().omissions;
    assert!(omissions.is_empty(), "{name}: {omissions:?}");
}

#[test]
fn every_program_s_file_gives_the_story() {
    for name in [
        "chromium.pdf",
        "ghostscript-dvips.pdf",
        "ghostscript-groff.pdf",
        "libreoffice.docx",
        "libreoffice.pdf",
        "pdftex.pdf",
        "pdftex-bitmap.pdf",
        "pdftex-columns.pdf",
    ] {
        assert_is_the_story(name, &fixture(&format!("real/made/{name}")));
    }
}

#[test]
fn a_recognised_scan_gives_whole_sentences() {
    let found = sentences("scan.pdf", &fixture("real/made/tesseract.pdf"));
    let across_pages = "until the difference had been explained to her satisfaction. ¦";
    assert!(found.contains(across_pages), "{found}");
}

#[test]
fn a_news_page_gives_the_story() {
    let markup = |line: &str| {
        line.strip_prefix("# ")
            .map_or(format!("<p>{line}</p>"), |title| {
                format!("<h2>{title}</h2>")
            })
    };
    let blocks: Vec<_> = text("story.txt").split("\n\n").map(markup).collect();
    for advertisement in [2, 4, 7, 11] {
        let (first, second) = blocks.split_at(advertisement);
        let page = text("news.html")
            .replace("FIRST", &first.concat())
            .replace("SECOND", &second.concat());
        assert_is_the_story(&format!("{advertisement}.html"), page.as_bytes());
    }
}
