//! The folder of model files that training fills.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use unshuffle_engine::{Error, Files, Library, Manifest, ManifestEntry, ModelFile};

/// Where the model files lie.
#[derive(Clone, clap::Args)]
pub struct ModelFolder {
    /// The folder of model files
    #[arg(long = "models", value_name = "DIR", default_value = "public/models")]
    folder: PathBuf,
}

impl Files for ModelFolder {
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        let path = self.folder.join(name);
        fs::read(&path).map_err(|_| Error::MissingFile(path.display().to_string()))
    }

    fn has(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }
}

impl ModelFolder {
    /// The models in the folder, loaded as they are asked for.
    pub fn library(&self) -> Library<Self> {
        Library::new(self.clone())
    }

    /// Stores one model file.
    pub fn put(&self, file: ModelFile, contents: &[u8]) -> Result<()> {
        write(&self.folder.join(file.to_string()), contents)?;
        eprintln!("Wrote {file} ({:.2} MB)", contents.len() as f64 / 1e6);
        Ok(())
    }

    /// Lists whatever the folder now holds.
    pub fn manifest(&self) -> Result<Manifest> {
        let mut manifest = Manifest::default();
        for entry in fs::read_dir(&self.folder)
            .with_context(|| format!("cannot read {}", self.folder.display()))?
        {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name != Manifest::FILE_NAME && !name.starts_with('.') && entry.path().is_file() {
                manifest
                    .files
                    .insert(name, ManifestEntry::of(&fs::read(entry.path())?));
            }
        }
        Ok(manifest)
    }

    /// Lists the folder's files with their checksums.
    pub fn write_manifest(&self) -> Result<()> {
        write(
            &self.folder.join(Manifest::FILE_NAME),
            (serde_json::to_string_pretty(&self.manifest()?)? + "\n").as_bytes(),
        )
    }
}

/// Writes a file, and names it in any error.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}
