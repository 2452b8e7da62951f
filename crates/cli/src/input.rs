//! The command's input: a file, or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result};
use unshuffle_engine::limits::MAX_FILE_BYTES;

#[derive(clap::Args)]
pub struct Input {
    /// Text, Markdown, HTML, Word (.docx) or PDF. Without one, or with "-", standard input
    file: Option<PathBuf>,
}

impl Input {
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
            None => Box::new(io::stdin()),
        })
    }

    /// The prose of the whole input.
    pub fn text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.open()?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read the input")?;
        Ok(unshuffle_formats::read(&self.file.clone().unwrap_or_default().to_string_lossy(), &bytes)?)
    }
}
