//! Loads models from their files on first use, and keeps them.

mod files;
mod manifest;

use std::{
    any::Any,
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

pub use files::{Files, ModelFile, Named};
pub use manifest::{Manifest, ManifestEntry};
use strum::VariantArray;

use crate::{
    Damage, Error, Model, ModelId, Result, check,
    explain::{
        checked::CheckedCues,
        map::{Map, Projection},
        names::{self, PartName},
    },
    models::{
        Bayes, Deep, Lstm, Neighbors, PairModel, Reader,
        deep::{self, Encoder, PairNetwork, Supply, Verdicts, glossary::Glossary},
        lstm,
        paraphrase::{self, Embedder},
        reader::{self, EMBEDDING_WIDTH, pieces::Tokenizer},
        references::{self, Resolver},
        vectors::Vectors,
    },
    support::{math::arg_max, recent::Recent},
};
use unshuffle_text::{Domain, Language};

/// The models of one folder.
pub struct Library<F> {
    files: F,
    loaded: Mutex<HashMap<String, Arc<dyn Any + Send + Sync>>>,
    passes: Arc<reader::Passes>,
    embeddings: Arc<paraphrase::Embeddings>,
    guesses: Arc<references::Guesses>,
    verdicts: Arc<Verdicts>,
    /// In place of the one in the files.
    pair_network: Option<Arc<dyn PairNetwork>>,
}

impl<F: Files> Library<F> {
    /// Reads nothing yet.
    pub fn new(files: F) -> Self {
        Self {
            files,
            loaded: Mutex::default(),
            passes: Recent::new(reader::PASSES_KEPT).into(),
            embeddings: Recent::new(paraphrase::EMBEDDINGS_KEPT).into(),
            guesses: Recent::new(references::GUESSES_KEPT).into(),
            verdicts: Arc::default(),
            pair_network: None,
        }
    }

    /// Has the Deep Reader's pairs read by another network than that of the files.
    pub fn with_pair_network(self, network: Arc<dyn PairNetwork>) -> Self {
        Self {
            pair_network: Some(network),
            ..self
        }
    }

    /// The pairs that the Deep Reader has read.
    pub fn verdicts(&self) -> &Verdicts {
        &self.verdicts
    }

    pub fn files(&self) -> &F {
        &self.files
    }

    /// A domain that the language has no models for falls back to the mixture.
    pub fn model(&self, id: ModelId, language: Language, domain: Domain) -> Result<Arc<dyn Model>> {
        id.load(self, language, available(language, domain))
    }

    /// Fails for a model that cannot judge two sentences on their own.
    pub fn pair_model(&self, id: ModelId, language: Language) -> Result<Arc<dyn PairModel>> {
        self.model(id, language, Domain::Mixture)?
            .as_pair_model()
            .ok_or(Error::NotAPairModel(id))
    }

    /// The word vectors of the first paper's models and of Check.
    pub fn vectors(&self, language: Language) -> Result<Arc<Vectors>> {
        self.load(ModelFile::Vectors(language), Vectors::from_bytes)
    }

    /// The map of sums of word vectors.
    pub fn map(&self, language: Language, domain: Domain) -> Result<Arc<Map>> {
        self.load_with(
            ModelFile::Map(language, available(language, domain)),
            self.vectors(language)?,
            Map::from_bytes,
        )
    }

    /// The map of the Reader's embeddings.
    pub fn reader_map(&self, language: Language, domain: Domain) -> Result<Arc<Projection>> {
        self.load_with(
            ModelFile::ReaderMap(language, available(language, domain)),
            EMBEDDING_WIDTH,
            Projection::from_bytes,
        )
    }

    /// The names of the training fragments in one of a domain's files.
    pub fn names(
        &self,
        named: Named,
        language: Language,
        domain: Domain,
    ) -> Result<Arc<Vec<PartName>>> {
        self.load(
            ModelFile::Names(named, language, available(language, domain)),
            names::read,
        )
    }

    /// Naive Bayes, which the logistic model also draws on.
    pub fn bayes(&self, language: Language, domain: Domain) -> Result<Arc<Bayes>> {
        self.load_with(
            ModelFile::Fitted(ModelId::Bayes, language, domain),
            language,
            Bayes::from_bytes,
        )
    }

    /// The domain whose articles use words most like the text's.
    pub fn guess_domain(&self, text: &str, language: Language) -> Result<Domain> {
        if let [only] = language.domains() {
            return Ok(*only);
        }
        let guesser = self.load_with(ModelFile::DomainGuesser, language, Bayes::from_bytes)?;
        Ok(Domain::VARIANTS
            .get(arg_max(guesser.log_posterior(text)))
            .copied()
            .unwrap_or_default())
    }

    /// The Reader, with its vocabulary and calibration.
    pub fn reader(&self, language: Language) -> Result<Arc<Reader>> {
        let calibration = *self.load(
            ModelFile::ReaderCalibration(language),
            reader::Calibration::from_bytes,
        )?;
        let tokenizer = self.tokenizer(language)?;
        let network = self.load(ModelFile::Reader(language), reader::Network::from_bytes)?;
        Ok(Arc::new(Reader {
            language,
            tokenizer,
            network,
            calibration,
            passes: self.passes.clone(),
        }))
    }

    /// What Draft compares sentences by.
    pub fn embedder(&self, language: Language) -> Result<Embedder> {
        Ok(Embedder {
            reader: self.reader(language)?,
            network: self.load(
                ModelFile::Paraphrase(language),
                paraphrase::Network::from_bytes,
            )?,
            known: self.embeddings.clone(),
        })
    }

    /// It runs the network on any pair that has no verdict yet.
    pub fn deep(&self, language: Language) -> Result<Arc<Deep>> {
        let supply = Supply::Now(self.pair_network()?);
        self.deep_with(language, supply).map(Arc::new)
    }

    pub(crate) fn deep_with(&self, language: Language, supply: Supply) -> Result<Deep> {
        let calibration = *self.load(
            ModelFile::DeepCalibration(language),
            deep::Calibration::from_bytes,
        )?;
        Ok(Deep {
            reader: self.reader(language)?,
            encoder: self.deep_encoder(language)?,
            verdicts: self.verdicts.clone(),
            supply,
            calibration,
        })
    }

    pub(crate) fn pair_network(&self) -> Result<Arc<dyn PairNetwork>> {
        match &self.pair_network {
            Some(network) => Ok(network.clone()),
            None => Ok(self.deep_network()?),
        }
    }

    /// Check's judges and bars.
    pub fn check_calibration(&self, language: Language) -> Result<Arc<check::Calibration>> {
        self.load(
            ModelFile::CheckCalibration(language),
            check::Calibration::from_bytes,
        )
    }

    /// When Draft makes each kind of note. A folder of one's own may have no detectors, and then gets no such notes.
    pub fn note_detectors(&self, language: Language) -> Result<Arc<check::Detectors>> {
        let file = ModelFile::NoteDetectors(language);
        match self.files.has(&file.to_string()) {
            true => self.load(file, check::Detectors::from_bytes),
            false => Ok(Arc::default()),
        }
    }

    /// The cues of the bundled texts.
    pub fn checked_cues(&self, language: Language) -> Result<Arc<CheckedCues>> {
        self.load(ModelFile::CheckedCues(language), CheckedCues::from_bytes)
    }

    /// What finds antecedents, unless a folder of one's own lacks it.
    pub fn resolver(&self) -> Result<Option<Resolver>> {
        if !self.files.has(&ModelFile::ReferenceBars.to_string()) {
            return Ok(None);
        }
        Ok(Some(Resolver {
            bars: *self.load(ModelFile::ReferenceBars, references::Bars::from_bytes)?,
            heads: self.load(ModelFile::ReferenceHeads, references::Heads::from_bytes)?,
            tokenizer: self.deep_tokenizer()?,
            network: self.deep_network()?,
            guesses: self.guesses.clone(),
        }))
    }

    /// The Deep Reader's word pieces.
    pub fn deep_tokenizer(&self) -> Result<Arc<Tokenizer>> {
        self.load(ModelFile::DeepPieces, Tokenizer::from_bytes)
    }

    /// The Deep Reader's network, which serves every language.
    pub fn deep_network(&self) -> Result<Arc<deep::Network>> {
        self.load(ModelFile::Deep, deep::Network::from_bytes)
    }

    /// What makes that network's input, through a gloss if the language needs one.
    pub fn deep_encoder(&self, language: Language) -> Result<Encoder> {
        let glossary = language
            .is_glossed()
            .then(|| self.load(ModelFile::Glossary(language), Glossary::from_bytes));
        Ok(Encoder {
            glossary: glossary.transpose()?,
            tokenizer: self.deep_tokenizer()?,
        })
    }

    /// The Reader's word pieces.
    pub fn tokenizer(&self, language: Language) -> Result<Arc<Tokenizer>> {
        self.load(ModelFile::ReaderPieces(language), Tokenizer::from_bytes)
    }

    /// The word vectors that the second paper prescribes.
    pub fn lstm_vectors(&self, language: Language) -> Result<Arc<Vectors>> {
        self.load(ModelFile::LstmVectors(language), Vectors::from_bytes)
    }

    /// Nearest neighbours, with all its training fragments.
    pub fn neighbors(&self, language: Language, domain: Domain) -> Result<Arc<Neighbors>> {
        self.load_with(
            ModelFile::Fitted(ModelId::Neighbors, language, domain),
            self.vectors(language)?,
            Neighbors::from_bytes,
        )
    }

    /// The LSTM, with each of its runs.
    pub fn lstm(&self, language: Language) -> Result<Arc<Lstm>> {
        let vectors = self.lstm_vectors(language)?;
        let runs = (1..=crate::models::RUNS).map(|run| {
            self.load_with(
                ModelFile::LstmRun(language, run),
                vectors.dimensions(),
                lstm::Network::from_bytes,
            )
        });
        Ok(Arc::new(Lstm {
            runs: runs.collect::<Result<_>>()?,
            vectors,
        }))
    }

    pub(crate) fn load_with<T: Any + Send + Sync, With>(
        &self,
        file: ModelFile,
        with: With,
        parse: fn(&[u8], With) -> Result<T, Damage>,
    ) -> Result<Arc<T>> {
        self.load(file, |bytes| parse(bytes, with))
    }

    /// Parses without the lock held, so that other models can be used meanwhile.
    pub(crate) fn load<T: Any + Send + Sync>(
        &self,
        file: ModelFile,
        parse: impl FnOnce(&[u8]) -> Result<T, Damage>,
    ) -> Result<Arc<T>> {
        let name = file.to_string();
        let loaded = || self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = loaded().get(&name).cloned();
        if let Some(kept) = kept.and_then(|kept| kept.downcast().ok()) {
            return Ok(kept);
        }
        let parsed =
            Arc::new(parse(&self.files.read(&name)?).map_err(|damage| damage.in_file(&name))?);
        loaded().insert(name, parsed.clone());
        Ok(parsed)
    }
}

fn available(language: Language, domain: Domain) -> Domain {
    if language.domains().contains(&domain) {
        domain
    } else {
        Domain::Mixture
    }
}
