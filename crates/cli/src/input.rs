//! The command's input: a file, or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use unshuffle_engine::{Error, limits::MAX_FILE_BYTES};

#[derive(clap::Args)]
pub struct Input {
    /// Without one, or with "-", standard input
    file: Option<PathBuf>,
}

impl Input {
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
            None => Box::new(io::stdin()),
        })
    }

    /// The whole input as text: UTF-8, or UTF-16 with a byte order mark.
    pub fn text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.open()?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read the input")?;
        ensure!(bytes.len() <= MAX_FILE_BYTES, "The file is over the limit of 20 MB. Take one section of it.");
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!malformed, Error::NotText);
        Ok(text.into_owned())
    }
}
