//! Where a native program's models come from: its own file, or a folder.

use std::{fs, path::PathBuf};

use unshuffle_engine::{Error, Files, Manifest, Result};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

/// The shipped models, from inside the program.
pub struct BuiltIn;

impl Files for BuiltIn {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let found = FILES.iter().find(|(file, _)| *file == name);
        found
            .map(|(_, bytes)| bytes.to_vec())
            .ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}

/// The shipped models, or those that `--models` names.
pub enum Source {
    BuiltIn,
    Folder(PathBuf, Manifest),
}

impl Source {
    /// A folder must have a manifest, against which its files are checked.
    pub fn open(folder: Option<PathBuf>) -> Result<Self> {
        let Some(folder) = folder else {
            return Ok(Self::BuiltIn);
        };
        let manifest = fs::read(folder.join(Manifest::FILE_NAME)).map_err(|error| {
            Error::NotAModelsFolder {
                folder: folder.display().to_string(),
                reason: error.to_string(),
            }
        })?;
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
        match self {
            Self::BuiltIn => BuiltIn.read(name),
            Self::Folder(folder, manifest) => {
                let bytes =
                    fs::read(folder.join(name)).map_err(|_| Error::MissingFile(name.to_owned()))?;
                manifest.verify(name, &bytes).map(|()| bytes)
            }
        }
    }
}
