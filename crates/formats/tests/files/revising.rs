//! Files come back in their own format, with the moves made and all else intact.

use std::{
    fs,
    io::{Cursor, Read},
    process::Command,
};

use unshuffle_engine::{
    Error,
    text::{Outline, Place, Revision},
};
use zip::ZipArchive;

use crate::{assert_all, fixture, make};

fn outline(name: &str, bytes: &[u8]) -> Outline {
    Outline::parse(&unshuffle_formats::read(name, bytes).unwrap().text, None).unwrap()
}

fn revise(
    name: &str,
    bytes: &[u8],
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>, Error> {
    unshuffle_formats::revise(name, bytes, &outline(name, bytes), revisions, tracked)
}

fn sentence([block, sentence]: [usize; 2], to: [usize; 2]) -> Revision {
    Revision::Sentence {
        from: Place { block, sentence },
        to: Place {
            block: to[0],
            sentence: to[1],
        },
    }
}

#[test]
fn markdown_keeps_its_marks() {
    let swap = sentence([0, 1], [0, 0]);
    let cases = [
        (
            "We **left**.[^1] [We ate](http://a.org/we.left).\n\n[^1]: Early.",
            swap,
            "[We ate](http://a.org/we.left). We **left**.[^1]\n\n[^1]: Early.",
        ),
        (
            "*We left. We ate.* We slept.",
            sentence([0, 0], [0, 3]),
            "*We ate.* We slept. *We left.*",
        ),
        (
            "We paid 2 * 3. We ate `a_b`.",
            swap,
            "We ate `a_b`. We paid 2 * 3.",
        ),
        (
            "---\ntitle: We left\n---\nWe left. We ate.",
            swap,
            "---\ntitle: We left\n---\nWe ate. We left.",
        ),
        (
            "> We left\n> early. We ate.",
            swap,
            "> We ate. We left\n> early.",
        ),
        (
            "Go.\n\n```\nWe ran\n```\n\nWe left. We ate.",
            sentence([1, 0], [1, 2]),
            "Go.\n\n```\nWe ran\n```\n\nWe ate. We left.",
        ),
        (
            "Trip\n====\n\nWe left.\n\n![A map](a.png)\n\nWe ate.",
            Revision::Block { from: 2, to: 1 },
            "Trip\n====\n\nWe ate.\n\nWe left.\n\n![A map](a.png)",
        ),
    ];
    assert_all(cases.map(|(text, revision, expected)| {
        (
            text,
            String::from_utf8(revise("a.md", text.as_bytes(), &[revision], false).unwrap())
                .unwrap(),
            expected,
        )
    }));
}

#[test]
fn text_keeps_its_encoding() {
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let revised = revise(
        "a.txt",
        &utf16("Zoë left. We ate.\r\n"),
        &[sentence([0, 1], [0, 0])],
        false,
    );
    assert_eq!(revised, Ok(utf16("We ate. Zoë left.\r\n")));
}

#[test]
fn a_sentence_in_a_text_box_is_refused_by_name() {
    let body = "<p><r><t>We left.</t></r><r><pict><txbxContent><p><r><t>We ate a lot.</t></r></p></txbxContent></pict></r></p>";
    let revised = revise(
        "a.docx",
        &make::docx(body, ""),
        &[sentence([1, 0], [0, 0])],
        false,
    );
    assert_eq!(
        revised,
        Err(Error::CannotMove {
            words: "We ate a lot.".into(),
            cause: unshuffle_engine::manuscript::Obstacle::OutOfReach
        })
    );
}

/// Has LibreOffice convert each file, and gives the results.
fn convert<const N: usize>(files: [&[u8]; N], from: &str, to: &str) -> [Vec<u8>; N] {
    let folder = tempfile::tempdir().unwrap();
    let path = |number: usize, ending: &str| folder.path().join(format!("{number}.{ending}"));
    files
        .iter()
        .enumerate()
        .for_each(|(number, bytes)| fs::write(path(number, from), bytes).unwrap());
    let mut office = Command::new("soffice");
    office.arg(format!(
        "-env:UserInstallation=file://{}/profile",
        folder.path().display()
    ));
    office
        .args(["--headless", "--convert-to", to, "--outdir"])
        .arg(folder.path());
    office
        .args((0..N).map(|number| path(number, from)))
        .output()
        .expect("scripts/test installs LibreOffice");
    std::array::from_fn(|number| fs::read(path(number, to)).expect("LibreOffice opens the file"))
}

fn part(file: &[u8], name: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    ZipArchive::new(Cursor::new(file))
        .unwrap()
        .by_name(name)
        .unwrap()
        .read_to_end(&mut bytes)
        .unwrap();
    bytes
}

/// The note of each mark, in the marks' order.
fn notes(file: &[u8]) -> String {
    let [body, notes] = ["word/document.xml", "word/footnotes.xml"]
        .map(|name| String::from_utf8(part(file, name)).unwrap());
    let text_of = |mark: &str| {
        let note = notes
            .split_once(&format!(
                "<w:footnote w:id={}>",
                mark.split('/').next().unwrap()
            ))
            .unwrap()
            .1;
        note.split_once("<w:t>")
            .unwrap()
            .1
            .split('<')
            .next()
            .unwrap()
    };
    body.split("<w:footnoteReference w:id=")
        .skip(1)
        .map(text_of)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The body of a flat OpenDocument file, a paragraph a line, with its notes, comments and pictures in brackets.
fn as_shown(flat: &[u8]) -> String {
    fn write(node: roxmltree::Node) -> String {
        let within = || node.children().map(write).collect::<String>();
        match node.tag_name().name() {
            "" if node
                .parent()
                .is_some_and(|it| matches!(it.tag_name().name(), "p" | "h" | "span" | "a")) =>
            {
                node.text().unwrap_or_default().into()
            }
            // LibreOffice 7.4 mixes up the notes of any Word file that it converts, so `notes` reads those.
            "note" => "[note]".into(),
            "annotation" => format!("[{}]", within().trim()),
            "frame" => "[picture]".into(),
            "a" => format!("<{}>", within()),
            "s" => " ".into(),
            "h" => format!("# {}\n", within()),
            "p" => within() + "\n",
            "tracked-changes" => String::new(),
            _ => within(),
        }
    }
    let tree = roxmltree::Document::parse(str::from_utf8(flat).unwrap()).unwrap();
    tree.descendants()
        .filter(|node| node.tag_name().name() == "body")
        .map(write)
        .collect()
}

#[test]
fn a_word_file_comes_back_whole_and_libreoffice_opens_it() {
    let [original] = convert([&fixture("real/essay.fodt")], "fodt", "docx");
    let moves = [
        sentence([1, 1], [4, 1]),
        Revision::Block { from: 2, to: 5 },
        sentence([3, 2], [3, 0]),
    ];
    let [plain, tracked] =
        [false, true].map(|tracked| revise("a.docx", &original, &moves, tracked).unwrap());
    assert_eq!(revise("a.docx", &original, &[], true).unwrap(), original);

    let expected = outline("a.docx", &original).revised(&moves);
    for file in [&plain, &tracked] {
        assert_eq!(outline("a.docx", file), expected);
        let names = ZipArchive::new(Cursor::new(&original)).unwrap();
        for name in names
            .file_names()
            .map(Result::unwrap)
            .filter(|name| !name.ends_with("document.xml") && !name.contains("notes"))
        {
            assert_eq!(part(file, &name), part(&original, &name), "{name}");
        }
    }
    // Rejecting every change gives the original.
    let xml = String::from_utf8(part(&tracked, "word/document.xml")).unwrap();
    let rejected = xml
        .replace("w:moveFrom", "w:kept")
        .replace("w:moveTo", "w:moveFrom");
    let rejected = make::zip(&[
        ("word/document.xml", rejected.as_bytes()),
        ("word/styles.xml", &part(&tracked, "word/styles.xml")),
    ]);
    assert_eq!(outline("a.docx", &rejected), outline("a.docx", &original));

    assert_eq!(notes(&plain), "At five. It holds forty cars. By a mile.");
    assert_eq!(
        notes(&tracked),
        "At five. It holds forty cars. By a mile. It holds forty cars. By a mile."
    );
    let last_first = revise(
        "a.docx",
        &original,
        &[Revision::Block { from: 2, to: 1 }],
        false,
    )
    .unwrap();
    assert_eq!(
        notes(&last_first),
        "By a mile. At five. It holds forty cars."
    );

    let [plain, tracked] = convert([&plain, &tracked], "docx", "fodt");
    assert_eq!(
        as_shown(&plain),
        "# Our trip\n\
         We left at dawn.[note] The road was empty.\n\
         # At sea\n\
         Nobody spoke. It rained. The <ferry> was late & full[Was it?].[note]\n\
         We drew a map [picture] of the coast. It was wrong.[note]\n"
    );
    let shown = as_shown(&tracked);
    for kept in ["[note]", "[Was it?]", "[picture]"] {
        assert!(shown.contains(kept), "{kept} in {shown}");
    }
    assert!(
        str::from_utf8(&tracked)
            .unwrap()
            .contains("<dc:creator>Unshuffle</dc:creator>")
    );
}
