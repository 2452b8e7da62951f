//! Streams documents from JSON Lines, text files and WikiExtractor's output, one at a time.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use unshuffle_text::{Document, Error, Language, limits::MAX_TEXT_BYTES};
use walkdir::WalkDir;

use crate::progress;

/// Files, or folders of them, that can be read as often as needed.
#[derive(Clone)]
pub struct Documents {
    paths: Vec<PathBuf>,
    language: Language,
}

impl Documents {
    /// Reads nothing yet.
    pub fn new(paths: impl IntoIterator<Item = PathBuf>, language: Language) -> Self {
        Self {
            paths: paths.into_iter().collect(),
            language,
        }
    }

    /// The language that the documents are read in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Visits every document, in the same order each time.
    pub fn for_each(&self, activity: &str, mut visit: impl FnMut(Document)) -> Result<()> {
        let files = self.files()?;
        let bar = progress::bar(activity, files.iter().map(|(_, size)| size).sum());
        for (path, _) in &files {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            self.read(path, BufReader::new(bar.wrap_read(file)), &mut visit)?;
        }
        Ok(())
    }

    /// All the documents at once.
    pub fn load(&self) -> Result<Vec<Document>> {
        let mut documents = Vec::new();
        self.for_each("Reading", |document| documents.push(document))?;
        Ok(documents)
    }

    /// Each file with its size. Hidden files in folders are the system's, not the user's.
    fn files(&self) -> Result<Vec<(PathBuf, u64)>> {
        let mut files = Vec::new();
        for path in &self.paths {
            let walk = WalkDir::new(path)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter();
            for entry in walk.filter_entry(|entry| {
                entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
            }) {
                let entry = entry?;
                if !entry.file_type().is_dir() {
                    files.push((entry.path().to_owned(), entry.metadata()?.len()));
                }
            }
        }
        Ok(files)
    }

    fn read(
        &self,
        path: &Path,
        reader: impl BufRead,
        visit: &mut impl FnMut(Document),
    ) -> Result<()> {
        let place = |number: usize| format!("{}, line {number}", path.display());
        let mut accept = |parsed: Result<Document, Error>, number: usize| match parsed {
            Ok(document) => {
                visit(document);
                Ok(())
            }
            // Dumps hold redirects and stubs with no text.
            Err(Error::EmptyText) => Ok(()),
            Err(error) => Err(error).with_context(|| place(number)),
        };
        let parse = |text: &str| Document::parse(text, Some(self.language));

        let mut format = None;
        let mut text = String::new();
        // The line that the open `<doc>` began on.
        let mut article = None;
        for (line, number) in numbered_lines(reader) {
            let line = line.with_context(|| place(number))?;
            let line = line.trim();
            if line.is_empty() && text.is_empty() {
                continue;
            }
            match (
                *format.get_or_insert_with(|| CorpusFormat::of(path, line)),
                article,
            ) {
                (CorpusFormat::JsonLines, _) => {
                    accept(Document::from_json(line, Some(self.language)), number)?
                }
                (CorpusFormat::WikiExtractor, None) if line.starts_with("<doc") => {
                    article = Some(number)
                }
                (CorpusFormat::WikiExtractor, None) => bail!("{}: expected <doc …>", place(number)),
                (CorpusFormat::WikiExtractor, Some(start)) if line == "</doc>" => {
                    // The first line repeats the title.
                    accept(
                        parse(text.split_once('\n').map_or("", |(_, body)| body)),
                        start,
                    )?;
                    text.clear();
                    article = None;
                }
                _ if text.len() > MAX_TEXT_BYTES => accept(Err(Error::TextTooLong), number)?,
                _ => text.extend([line, "\n"]),
            }
        }
        match article {
            Some(start) => bail!("{}: this <doc> is never closed", place(start)),
            None => accept(parse(&text), 1),
        }
    }
}

/// Each line with its number from 1. Any may open with a byte-order mark, if files were joined.
pub fn numbered_lines(reader: impl BufRead) -> impl Iterator<Item = (io::Result<String>, usize)> {
    let unmarked = |line: String| line.trim_start_matches('\u{feff}').to_owned();
    reader.lines().map(move |line| line.map(unmarked)).zip(1..)
}

#[derive(Clone, Copy)]
enum CorpusFormat {
    JsonLines,
    WikiExtractor,
    Text,
}

impl CorpusFormat {
    /// WikiExtractor's files have no extension, and hold either `<doc>` elements or JSON Lines.
    fn of(path: &Path, first_line: &str) -> Self {
        if first_line.starts_with('{')
            || path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
        {
            Self::JsonLines
        } else if first_line.starts_with("<doc") {
            Self::WikiExtractor
        } else {
            Self::Text
        }
    }
}
