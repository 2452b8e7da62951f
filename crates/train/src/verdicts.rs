//! The Deep Reader's verdicts, kept on disk, since measuring it takes an hour and may be interrupted.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::Write,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result};
use unshuffle_engine::{
    Error, Files, Library, ModelFile,
    manifest::Entry,
    models::{
        Progress,
        deep::{Backend, Network, Verdict, encoding::Encoding},
    },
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

struct Remembering {
    network: Arc<Network>,
    known: Mutex<(HashMap<Encoding, Verdict>, File)>,
}

impl VerdictFolder {
    pub fn library(&self, models: &ModelFolder) -> Result<Library<ModelFolder>> {
        let checksum = Entry::of(&models.read(&ModelFile::Deep.to_string())?).sha256;
        let path = self
            .folder
            .join(format!("verdicts-{}.jsonl", &checksum[..12]));
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| File::options().create(true).append(true).open(&path));
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let known = fs::read_to_string(&path)?
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect();
        let backend = Remembering {
            network: models.library().deep_network()?,
            known: Mutex::new((known, file)),
        };
        Ok(models.library().with_backend(Arc::new(backend)))
    }
}

impl Backend for Remembering {
    /// On one core, since the texts are spread over all of them.
    fn read(&self, pairs: &[Encoding], _: Progress) -> Result<Vec<Option<Verdict>>, Error> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let unread: Vec<_> = pairs
            .iter()
            .filter(|pair| !known().0.contains_key(pair))
            .cloned()
            .collect();
        for batch in unread.chunks(4) {
            for (pair, verdict) in batch.iter().zip(self.network.run(batch)?) {
                let (verdicts, file) = &mut *known();
                let line = format!("{}\n", serde_json::json!([pair, verdict]));
                file.write_all(line.as_bytes())
                    .map_err(|error| Error::Inference(error.to_string()))?;
                verdicts.insert(pair.clone(), verdict);
            }
        }
        Ok(pairs
            .iter()
            .map(|pair| known().0.get(pair).copied())
            .collect())
    }
}
