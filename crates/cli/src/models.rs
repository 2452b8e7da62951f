//! Where the command's models come from: its own file, or a folder.

use std::{fs, path::PathBuf};

use anyhow::Context;
use unshuffle_engine::{
    Engine, Error, Files, Result,
    manifest::{self, Manifest},
};

pub enum Source {
    BuiltIn,
    Folder(PathBuf, Manifest),
}

pub type Models = Engine<Source>;

impl Source {
    pub fn open(folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let Some(folder) = folder else { return Ok(Self::BuiltIn) };
        let path = folder.join(manifest::FILE_NAME);
        let manifest = fs::read(&path)
            .with_context(|| format!("{} is not a models folder: cannot read {}", folder.display(), path.display()))?;
        Ok(Self::Folder(folder, Manifest::from_bytes(&manifest)?))
    }
}

impl Files for Source {
    fn has(&self, name: &str) -> bool {
        match self {
            Self::BuiltIn => true,
            Self::Folder(_, manifest) => manifest.entry(name).is_ok(),
        }
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let missing = || Error::MissingFile(name.to_owned());
        match self {
            Self::BuiltIn => unshuffle_models::BuiltIn.read(name),
            Self::Folder(folder, manifest) => {
                let bytes = fs::read(folder.join(name)).map_err(|_| missing())?;
                manifest.verify(name, &bytes).map(|()| bytes)
            }
        }
    }
}
