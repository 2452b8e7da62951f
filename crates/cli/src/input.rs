//! The command's input: a file, or standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use same_file::Handle;
use unshuffle_text::limits::MAX_FILE_BYTES;

use crate::terminal;

#[derive(clap::Args)]
pub struct Input {
    /// Text, Markdown, HTML, Word (.docx) or PDF. Without one, or with "-", standard input
    file: Option<PathBuf>,
}

impl Input {
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self.path() {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        })
    }

    pub fn name(&self) -> String {
        self.file
            .clone()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    /// Whether this path leads to the input, by any link or redirection.
    pub fn is(&self, path: &Path) -> bool {
        match self.path() {
            Some(own) => own.is_file() && leads_to(path, Handle::from_path(own)),
            None => leads_to(path, Handle::stdin()),
        }
    }

    /// A bar that counts this input's lines. It knows how many there are only for a regular file.
    pub fn progress(&self) -> ProgressBar {
        let is_typed = self.path().is_none() && io::stdin().is_terminal();
        if is_typed || !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let regular = self.path().filter(|path| path.is_file());
        let file = regular.and_then(|path| File::open(path).ok());
        let lines = file.map(|file| {
            BufReader::new(file)
                .split(b'\n')
                .map_while(Result::ok)
                .count()
        });
        terminal::counter(lines, "lines")
    }

    /// One more than the limit at most.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .context("cannot read the input")?;
        Ok(bytes)
    }

    /// The prose of the whole input.
    pub fn text(&self) -> Result<String> {
        self.text_in(&self.bytes()?)
    }

    /// The prose in the input's bytes. The user is told of whatever it lacks.
    pub fn text_in(&self, bytes: &[u8]) -> Result<String> {
        let extracted = unshuffle_formats::read(&self.name(), bytes)?;
        extracted.omissions.iter().for_each(terminal::tell);
        Ok(extracted.text)
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }
}

/// Whether a path leads to this regular file. Nothing else is opened, since a named pipe would wait for a writer.
pub fn leads_to(path: &Path, file: io::Result<Handle>) -> bool {
    path.is_file()
        && file.is_ok_and(|file| Handle::from_path(path).is_ok_and(|other| other == file))
}
