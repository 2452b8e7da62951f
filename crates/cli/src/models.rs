//! Where the command's models come from: its own file, or a folder.

use std::{fs, path::PathBuf};

use anyhow::Context;
use unshuffle_engine::{
    Error, Files, Language, Library, ModelFile, ModelId, Result,
    manifest::{self, Manifest},
};

pub enum Source {
    BuiltIn,
    Folder(PathBuf, Manifest),
}

pub type Models = Library<Source>;

impl Source {
    pub fn open(folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let Some(folder) = folder else { return Ok(Self::BuiltIn) };
        let path = folder.join(manifest::FILE_NAME);
        let manifest = fs::read(&path)
            .with_context(|| format!("{} is not a models folder: cannot read {}", folder.display(), path.display()))?;
        Ok(Self::Folder(folder, Manifest::from_bytes(&manifest)?))
    }

    /// The Reader, unless this is a folder of one's own without one.
    pub fn default_model(&self, language: Language, otherwise: ModelId) -> ModelId {
        match self {
            Self::Folder(_, manifest) if manifest.entry(&ModelFile::Reader(language).to_string()).is_err() => otherwise,
            _ => ModelId::Reader,
        }
    }
}

impl Files for Source {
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
