//! The command's input: a file, or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use same_file::Handle;
use unshuffle_engine::limits::MAX_FILE_BYTES;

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
        let own = self.path().map_or_else(Handle::stdin, Handle::from_path);
        path.is_file()
            && own.is_ok_and(|own| Handle::from_path(path).is_ok_and(|other| other == own))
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
        Ok(unshuffle_formats::read(&self.name(), &self.bytes()?)?.text)
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }
}
