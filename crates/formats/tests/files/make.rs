//! The smallest files that hold some markup.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive
            .start_file(
                name,
                SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Word's prefixes are left out, since only local names are read.
pub fn docx(body: &str, styles: &str) -> Vec<u8> {
    let (document, styles) = (
        format!("<document><body>{body}</body></document>"),
        format!("<styles>{styles}</styles>"),
    );
    zip(&[
        ("word/document.xml", document.as_bytes()),
        ("word/styles.xml", styles.as_bytes()),
    ])
}

/// A4 pages. `/F` is Helvetica, `/B` its bold, and `/X` a font that does not name its letters.
pub fn pdf(pages: &[impl AsRef<str>]) -> Vec<u8> {
    let font = |name| format!("<< /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>");
    let unnamed = "<< /Subtype /Type0 /Encoding /Identity-H >>";
    let fonts = format!(
        "<< /F {} /B {} /X {unnamed} >>",
        font("Helvetica"),
        font("Helvetica-Bold")
    );
    let kids: Vec<_> = (0..pages.len())
        .map(|page| format!("{} 0 R", 3 + 2 * page))
        .collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!(
            "<< /Type /Pages /Kids [{}] /MediaBox [0 0 595 842] /Resources << /Font {fonts} >> >>",
            kids.join(" ")
        ),
    ];
    for content in pages.iter().map(AsRef::as_ref) {
        objects.push(format!(
            "<< /Type /Page /Parent 2 0 R /Contents {} 0 R >>",
            objects.len() + 2
        ));
        objects.push(format!(
            "<< /Length {} >>\nstream\n{content}\nendstream",
            content.len()
        ));
    }
    let (mut file, size) = ("%PDF-1.4\n".to_owned(), objects.len() + 1);
    let mut table = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!(
        "{file}{table}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n",
        file.len()
    )
    .into_bytes()
}
