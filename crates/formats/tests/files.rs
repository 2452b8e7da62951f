//! One text in every format, and files that hold none.

use std::io::{Cursor, Write};

use lopdf::{Document as Pdf, EncryptionState, EncryptionVersion, Object, Permissions, Stream, dictionary};
use unshuffle_engine::{Document, Error, FileFault, limits::MAX_FILE_BYTES};
use zip::{ZipWriter, write::SimpleFileOptions};

const PLAIN: &str = "The Flood\n\nThe river rose above London Bridge overnight. Trains & buses stopped.\n\nBy noon the café was open again.\n";

const MARKDOWN: &str = "---\nauthor: x\n---\n# The Flood\n\nThe river *rose* above [London Bridge](https://example.org)\novernight.[^1] Trains &amp; buses stopped.\n\n![A map](map.png)\n\n## Later\n\nBy noon the **café** was open again.\n\n[^1]: A note.\n";

const HTML: &str = "<!DOCTYPE html><title>Site</title><style>p { color: red }</style><nav>Home</nav><h1>The Flood</h1>\
    <P>The river <i>rose</i> above London\n   Bridge overnight.<sup class=reference>[1]</sup> Trains &amp; buses stopped.\
    <script>if (1 < 2) alert('<p>')</script><p>By noon the caf&eacute; was&nbsp;open again.";

const WORD: &str = r#"<w:document xmlns:w="w"><w:body>
    <w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>The Flood</w:t></w:r></w:p>
    <w:p><w:r><w:t>The river ro</w:t></w:r><w:r><w:t xml:space="preserve">se above London Bridge overnight. </w:t></w:r>
    <w:del><w:r><w:delText>Oops. </w:delText></w:r></w:del><w:ins><w:r><w:t>Trains &amp; buses stopped.</w:t></w:r></w:ins></w:p>
    <w:p/><w:p><w:r><w:t>By noon the caf&#233; was open again.</w:t></w:r></w:p></w:body></w:document>"#;

const PAGE: &str = r"BT /F 18 Tf 50 800 Td (The Flood) Tj /F 10 Tf 12 TL 0 -30 Td (The river rose above London Bridge over-) Tj
    T* [(night. Trains &) -300 (buses stopped.)] TJ 0 -24 Td (By noon the caf\351 was open again.) Tj 0 -700 Td (1) Tj ET";

fn zipped(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default()).unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}

fn pdf(content: &str, password: Option<&str>) -> Vec<u8> {
    let mut pdf = Pdf::with_version("1.5");
    let pages = pdf.new_object_id();
    let font = pdf.add_object(dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding" });
    let content = pdf.add_object(Stream::new(dictionary! {}, content.into()));
    let page = pdf.add_object(dictionary! { "Type" => "Page", "Parent" => pages, "Contents" => content, "Resources" => dictionary! { "Font" => dictionary! { "F" => font } } });
    pdf.objects.insert(pages, dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 }.into());
    let catalog = pdf.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    pdf.trailer.set("Root", catalog);
    pdf.trailer.set("ID", vec![Object::string_literal("a"), Object::string_literal("b")]);
    pdf.compress();
    if let Some(password) = password {
        let version = EncryptionVersion::V1 {
            document: &pdf,
            owner_password: password,
            user_password: password,
            permissions: Permissions::all(),
        };
        let state = EncryptionState::try_from(version).unwrap();
        pdf.encrypt(&state).unwrap();
    }
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

fn read(name: &str, bytes: &[u8]) -> Result<Document, Error> {
    Document::parse(&unshuffle_formats::read(name, bytes)?, None)
}

#[test]
fn every_format_gives_the_same_text_however_it_was_saved() {
    let expected = Document::parse(PLAIN, None);
    for (name, text) in [("a.txt", PLAIN), ("A.MD", MARKDOWN), ("a.htm", HTML), ("page.txt", HTML)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), text.replace('\n', "\r").into_bytes(), windows.into_bytes(), utf16] {
            assert_eq!(read(name, &bytes), expected, "{name}");
        }
    }
    assert_eq!(read("a.docx", &zipped("word/document.xml", WORD.as_bytes())), expected);
    assert_eq!(read("a.pdf", &pdf(PAGE, None)), expected);
}

#[test]
fn a_file_without_text_names_the_cause() {
    let word = zipped("word/document.xml", WORD.as_bytes());
    for (name, bytes, fault) in [
        ("empty.txt", Vec::new(), FileFault::Empty),
        ("large.txt", vec![b'a'; MAX_FILE_BYTES + 1], FileFault::TooLarge),
        ("cut.docx", word[..word.len() / 2].to_vec(), FileFault::Damaged),
        ("cut.pdf", pdf(PAGE, None)[..200].to_vec(), FileFault::Damaged),
        ("locked.docx", b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec(), FileFault::Encrypted),
        ("locked.pdf", pdf(PAGE, Some("secret")), FileFault::Encrypted),
        ("huge.docx", zipped("word/document.xml", &vec![b' '; 65 << 20]), FileFault::HugeUnpacked),
        ("huge.pdf", pdf(&" ".repeat(9 << 20), None), FileFault::HugeUnpacked),
        ("scan.pdf", pdf("q Q", None), FileFault::NoText),
        ("photo.jpg", b"\xff\xd8\xff".to_vec(), FileFault::NoText),
        ("a.odt", zipped("content.xml", b"<a/>"), FileFault::Unsupported),
        ("a.rtf", br"{\rtf1 Hello}".to_vec(), FileFault::Unsupported),
    ] {
        assert_eq!(read(name, &bytes), Err(fault.into()), "{name}");
    }
    assert_eq!(read("latin.txt", b"Es gr\xfcnt."), Err(Error::NotText));
    assert_eq!(read("blank.html", b"<p> </p>"), Err(Error::EmptyText));
}
