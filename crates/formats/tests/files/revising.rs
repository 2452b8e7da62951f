//! Files come back in their own format, with the moves made and all else intact.

use std::io::Cursor;

use unshuffle_text::{Error, Revision, manuscript::Obstacle};
use zip::ZipArchive;

use crate::{
    assert_all, fixture, make,
    moves::{block, outline, revise, sentence},
    office::{self, ACCEPT_ALL, FLAT_XML, OPEN, REJECT_ALL, WORD, as_shown},
    sketch::{self, part},
};

#[test]
fn text_keeps_its_encoding_and_its_byte_order_mark() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        for name in ["a.txt", "a.md"] {
            let file = encode("\u{feff}Zoë *left*. We ate.\r\n");
            let revised = revise(name, &file, &[sentence([0, 1], [0, 0])], false);
            assert_eq!(revised, Ok(encode("\u{feff}We ate. Zoë *left*.\r\n")));
        }
    }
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
    let refusal = Error::CannotMove {
        words: "We ate a lot.".into(),
        cause: Obstacle::OutOfReach,
    };
    assert_eq!(revised, Err(refusal));
}

/// The note of each mark, in the marks' order.
fn notes(file: &[u8]) -> String {
    let [body, notes] = ["word/document.xml", "word/footnotes.xml"].map(|name| part(file, name));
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

#[test]
fn a_word_file_comes_back_whole_and_libreoffice_decides_its_changes() {
    let original = office::convert(&[(&fixture("real/essay.fodt"), OPEN)], WORD).remove(0);
    let moves = [
        sentence([1, 1], [4, 1]),
        block(2, 5),
        sentence([3, 2], [3, 0]),
    ];
    let [plain, tracked] =
        [false, true].map(|tracked| revise("a.docx", &original, &moves, tracked).unwrap());
    assert_eq!(revise("a.docx", &original, &[], true).unwrap(), original);

    let expected = outline("a.docx", &original).revised(&moves);
    let archive = ZipArchive::new(Cursor::new(&original)).unwrap();
    let is_rewritten = |name: &str| {
        ["document.xml", "notes.xml", "comments.xml"]
            .iter()
            .any(|it| name.ends_with(it))
    };
    for file in [&plain, &tracked] {
        assert_eq!(outline("a.docx", file), expected);
        for name in archive
            .file_names()
            .map(Result::unwrap)
            .filter(|name| !is_rewritten(name))
        {
            assert_eq!(part(file, &name), part(&original, &name), "{name}");
        }
    }
    assert_eq!(notes(&plain), "At five. It holds forty cars. By a mile.");
    assert_eq!(
        notes(&tracked),
        "At five. It holds forty cars. By a mile. It holds forty cars. By a mile."
    );
    let last_first = revise("a.docx", &original, &[block(2, 1)], false).unwrap();
    assert_eq!(
        notes(&last_first),
        "By a mile. At five. It holds forty cars."
    );

    let swap = sentence([0, 1], [0, 0]);
    #[rustfmt::skip]
    let sketches: [(&str, &[Revision]); 6] = [
        ("We left. We <del>had</del><ins>ate</ins> fish. We slept.", &[swap]),
        ("We left. We ate. We slept. We woke.", &[swap, sentence([0, 2], [0, 4]), sentence([0, 0], [0, 3])]),
        ("We left. We ate<control> (Marlow)</control>. We slept.", &[swap]),
        ("We left. We ate. <field>(Marlow, 2011)</field> We slept.", &[swap]),
        ("We left.\nWe ate. \nWe slept.", &[sentence([1, 0], [0, 1]), block(0, 3)]),
        ("We left.\nWe ate.\nWe slept.", &[block(2, 0)]),
    ];
    let mut files = vec![[original.clone(), plain, tracked]];
    for (text, moves) in sketches {
        let file = sketch::docx(text);
        let [plain, tracked] =
            [false, true].map(|tracked| revise("a.docx", &file, moves, tracked).unwrap());
        files.push([file, plain, tracked]);
    }
    let jobs = files.iter().flat_map(|[original, plain, tracked]| {
        [
            (tracked, REJECT_ALL),
            (original, REJECT_ALL),
            (tracked, ACCEPT_ALL),
            (plain, ACCEPT_ALL),
        ]
    });
    let jobs: Vec<_> = jobs.map(|(file, command)| (&file[..], command)).collect();
    let shown: Vec<_> = office::convert(&jobs, FLAT_XML)
        .iter()
        .map(|file| as_shown(file))
        .collect();
    assert_eq!(
        shown[3],
        "# Our trip\n\
         We left at dawn.[note] The road was empty.\n\
         # At sea\n\
         Nobody spoke. It rained. The <ferry> was late & full[Was it?].[note]\n\
         We drew a map [picture] of the coast. It was wrong.[note]\n"
    );
    let pairs = shown.chunks(2).zip(jobs.chunks(2));
    assert_all(pairs.map(|(shown, jobs)| (jobs[0].1, shown[0].clone(), &shown[1])));
}
