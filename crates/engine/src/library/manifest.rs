//! The list of model files, by which a damaged or stale one is told from a sound one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Damage, Error, Result};

/// Each model file by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub files: BTreeMap<String, ManifestEntry>,
}

/// A file's size and checksum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ManifestEntry {
    pub bytes: usize,
    pub sha256: String,
}

impl ManifestEntry {
    /// Measures a file.
    pub fn of(contents: &[u8]) -> Self {
        Self {
            bytes: contents.len(),
            sha256: Sha256::digest(contents)
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect(),
        }
    }
}

impl Manifest {
    /// Its name in a folder of models.
    pub const FILE_NAME: &str = "manifest.json";

    /// Reads `manifest.json`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        serde_json::from_slice(bytes).map_err(|error| Damage::new(error).in_file(Self::FILE_NAME))
    }

    /// A file that is not listed counts as missing.
    pub fn entry(&self, name: &str) -> Result<&ManifestEntry> {
        self.files
            .get(name)
            .ok_or_else(|| Error::MissingFile(name.to_owned()))
    }

    /// Fails unless these are the contents that are listed under the name.
    pub fn verify(&self, name: &str, contents: &[u8]) -> Result<()> {
        Damage::unless(
            *self.entry(name)? == ManifestEntry::of(contents),
            "its checksum is not the one in the manifest",
        )
        .map_err(|damage| damage.in_file(name))
    }
}
