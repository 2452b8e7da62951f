//! Files that give no text.

use unshuffle_text::{Error, FileFault, limits::MAX_FILE_BYTES};

use crate::{cases, fixture, make, read};

#[test]
fn a_file_without_text_names_the_cause() {
    let nested = |tag: &str| {
        format!("<{tag}>").repeat(20_000) + "Deep." + &format!("</{tag}>").repeat(20_000)
    };
    for (name, bytes, fault) in [
        ("empty.txt", Vec::new(), FileFault::Empty),
        (
            "large.txt",
            vec![b'a'; MAX_FILE_BYTES + 1],
            FileFault::TooLarge,
        ),
        (
            "renamed.pdf",
            b"<html>Not found.</html>".to_vec(),
            FileFault::Damaged,
        ),
        (
            "deep.docx",
            make::docx(&nested("sdt"), ""),
            FileFault::Damaged,
        ),
        ("deep.html", nested("div").into_bytes(), FileFault::Damaged),
        (
            "deep.md",
            (">".repeat(20_000) + " Deep.").into_bytes(),
            FileFault::Damaged,
        ),
        (
            "locked.docx",
            b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec(),
            FileFault::Encrypted,
        ),
        (
            "locked.pdf",
            fixture("real/made/locked.pdf"),
            FileFault::Encrypted,
        ),
        (
            "huge.docx",
            make::zip(&[("word/document.xml", &vec![b' '; 65 << 20])]),
            FileFault::HugeUnpacked,
        ),
        (
            "huge.pdf",
            make::pdf(&[" ".repeat(9 << 20)]),
            FileFault::HugeUnpacked,
        ),
        ("scan.pdf", make::pdf(&["q Q"]), FileFault::NoText),
        (
            "numbered-scan.pdf",
            make::pdf(&["BT /F 9 Tf 72 30 Td (Page 1) Tj ET"]),
            FileFault::NoText,
        ),
        ("photo.jpg", b"\xff\xd8\xff".to_vec(), FileFault::NoText),
        (
            "glyphs.pdf",
            make::pdf(&["BT /X 11 Tf 72 700 Td <002100220023> Tj ET"]),
            FileFault::Illegible,
        ),
        (
            "a.odt",
            make::zip(&[("content.xml", b"<a/>")]),
            FileFault::Unsupported,
        ),
        (
            "a.tex",
            br"It opened.\cite{marlow}".to_vec(),
            FileFault::Latex,
        ),
        (
            "a.txt",
            br"\section{Canals} It opened.".to_vec(),
            FileFault::Latex,
        ),
        ("a.rtf", br"{\rtf1 Hello}".to_vec(), FileFault::Unsupported),
        (
            "saved.mhtml",
            b"MIME-Version: 1.0".to_vec(),
            FileFault::Unsupported,
        ),
    ] {
        assert_eq!(read(name, &bytes), Err(fault.into()), "{name}");
    }
    assert_eq!(read("latin.txt", b"Es gr\xfcnt."), Err(Error::NotText));
    assert_eq!(
        read("undeclared.html", b"<p>Es gr\xfcnt."),
        Err(Error::NotText)
    );
    assert_eq!(read("blank.html", b"<p> </p>"), Err(Error::EmptyText));
}

#[test]
fn a_download_that_broke_off_is_damaged() {
    for name in [
        "cases/footnote.pdf",
        "real/made/pdftex.pdf",
        "cases/table.docx",
    ] {
        let bytes = fixture(name);
        for percent in [1, 30, 60, 90, 99] {
            let cut = &bytes[..bytes.len() * percent / 100];
            assert_eq!(
                read(name, cut),
                Err(FileFault::Damaged.into()),
                "{percent}% of {name}"
            );
        }
    }
}

/// A panic would end the worker, which cannot say what was wrong with the file.
#[test]
fn garbled_files_do_not_panic() {
    let mut random = fastrand::Rng::with_seed(0);
    for name in cases::expected().into_keys() {
        let sound = fixture(&format!("cases/{name}"));
        for _ in 0..100 {
            let mut bytes = sound.clone();
            for _ in 0..random.usize(1..6) {
                bytes[random.usize(..sound.len())] = sound[random.usize(..sound.len())];
            }
            let _ = read(&name, &bytes);
        }
    }
}
