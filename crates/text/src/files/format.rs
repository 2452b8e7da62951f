//! The one place that decides what kind of file something is.

use crate::{FileFault, Result, limits::MAX_FILE_BYTES};

/// How far into a file a web page's first tag is looked for.
const HEAD_BYTES: usize = 4096;

/// The kinds of file that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Html,
    Word,
    Pdf,
}

impl Format {
    /// Binary formats go by their first bytes, and the kinds of text by the name's ending.
    pub fn of(name: &str, bytes: &[u8]) -> Result<Self> {
        const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
        let format = match (bytes, Self::named(name)) {
            _ if bytes.len() > MAX_FILE_BYTES => Err(FileFault::TooLarge),
            ([], _) => Err(FileFault::Empty),
            _ if bytes.starts_with(b"%PDF") => Ok(Self::Pdf),
            _ if bytes.starts_with(b"PK\x03\x04") => Ok(Self::Word),
            // Word keeps a document with a password in its old container.
            (_, Ok(Self::Word)) if bytes.starts_with(OLD_OFFICE) => Err(FileFault::Encrypted),
            _ if bytes.starts_with(OLD_OFFICE) || bytes.starts_with(br"{\rtf") => {
                Err(FileFault::Unsupported)
            }
            (_, Ok(Self::Word)) => Err(FileFault::Damaged),
            (_, Ok(Self::Text)) if is_page(bytes) => Ok(Self::Html),
            (_, named) => named,
        };
        Ok(format?)
    }

    /// What a name promises, for a file whose bytes are not at hand. An unknown ending is that of plain text.
    pub fn named(name: &str) -> Result<Self, FileFault> {
        let (_, ending) = name.rsplit_once('.').unwrap_or_default();
        match &*ending.to_ascii_lowercase() {
            "pdf" => Ok(Self::Pdf),
            "docx" => Ok(Self::Word),
            "html" | "htm" | "xhtml" => Ok(Self::Html),
            "md" | "markdown" | "mdown" | "mdwn" | "mkd" | "mkdn" | "mdx" => Ok(Self::Markdown),
            "rmd" | "rmarkdown" | "qmd" => Ok(Self::Markdown),
            "tex" | "latex" | "ltx" | "rnw" => Err(FileFault::Latex),
            "mht" | "mhtml" | "webarchive" => Err(FileFault::Unsupported),
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "heic" => Err(FileFault::NoText),
            _ => Ok(Self::Text),
        }
    }
}

/// Tags are ASCII in every encoding, so they are found before the text is decoded.
fn is_page(bytes: &[u8]) -> bool {
    let head: String = bytes
        .iter()
        .take(HEAD_BYTES)
        .filter(|byte| byte.is_ascii_graphic())
        .map(|byte| char::from(byte.to_ascii_lowercase()))
        .collect();
    let has_a_prologue = head.starts_with("<?xml") || head.starts_with("<!--");
    ["<!doctypehtml", "<html"]
        .iter()
        .any(|tag| head.starts_with(tag) || (has_a_prologue && head.contains(tag)))
}

/// Only the commands that structure a document count, since Markdown borrows those for formulas and citations.
pub(crate) fn is_latex(text: &str) -> bool {
    const STRUCTURE: [&str; 8] = [
        "documentclass",
        "usepackage",
        "begin{document}",
        "begin{abstract}",
        "chapter",
        "section",
        "subsection",
        "subsubsection",
    ];
    let is_structure = |command: &str| {
        let mut rests = STRUCTURE
            .iter()
            .filter_map(|name| command.strip_prefix(name));
        rests.any(|rest| !rest.starts_with(char::is_alphabetic)) && command.contains('{')
    };
    text.split(['\n', '\r'])
        .filter_map(|line| line.trim_start().strip_prefix('\\'))
        .any(is_structure)
}
