//! The Deep Reader's verdicts, kept on disk, since measuring it takes an hour and may be interrupted.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result};
use unshuffle_engine::{
    Error, Files, Library, ManifestEntry, ModelFile, Progress,
    training::deep::{Network, PairNetwork, Verdict, encoding::Encoding},
};

use crate::folder::ModelFolder;

#[derive(Clone, clap::Args)]
pub struct VerdictFolder {
    /// Where to keep the pairs that the Deep Reader has read, in a file for each set of weights
    #[arg(
        id = "verdicts",
        long = "verdicts",
        value_name = "DIR",
        default_value = "checkpoints"
    )]
    folder: PathBuf,
}

/// The network, which also writes each verdict to a file.
struct Journal {
    network: Arc<Network>,
    file: Mutex<File>,
}

impl VerdictFolder {
    /// The models, knowing every verdict that an earlier run has written down.
    pub fn library(&self, models: &ModelFolder) -> Result<Library<ModelFolder>> {
        let checksum = ManifestEntry::of(&models.read(&ModelFile::Deep.to_string())?).sha256;
        let path = self
            .folder
            .join(format!("verdicts-{}.jsonl", &checksum[..12]));
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| File::options().create(true).append(true).open(&path))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let journal = Journal {
            network: models.library().deep_network()?,
            file: file.into(),
        };
        let library = models.library().with_pair_network(Arc::new(journal));
        // An interrupted run may have left half a line.
        let lines = fs::read_to_string(&path)?;
        for (pair, verdict) in lines
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
        {
            library.verdicts().insert(&pair, verdict);
        }
        Ok(library)
    }
}

impl PairNetwork for Journal {
    /// On one core, since the texts are spread over all of them.
    fn read(&self, pairs: &[Encoding], _: Progress) -> Result<Vec<Verdict>, Error> {
        let mut verdicts = Vec::new();
        for batch in pairs.chunks(4) {
            for (pair, verdict) in batch.iter().zip(self.network.run(batch)?) {
                let line = format!("{}\n", serde_json::json!([pair, verdict]));
                let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
                file.write_all(line.as_bytes())
                    .map_err(|error| Error::Inference(error.to_string()))?;
                verdicts.push(verdict);
            }
        }
        Ok(verdicts)
    }
}
