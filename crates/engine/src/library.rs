//! Loads models from their files on first use, and keeps them.

use std::{
    any::Any,
    collections::HashMap,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use strum::VariantArray;

use crate::{
    Damage, Domain, Error, Language, Model, ModelId, Result,
    map::{Map, Projection},
    math::arg_max,
    models::{
        Bayes, Clusters, Cosine, KMeans, Logistic, Lstm, Neighbors, PairModel, Random, Reader, Svm,
        network::Network,
        reader::{Calibration, EMBEDDING_WIDTH, pieces::Tokenizer},
    },
    vectors::Vectors,
};

/// Where model files come from.
pub trait Files {
    fn read(&self, name: &str) -> Result<Vec<u8>>;
}

/// Each file that training writes and the library reads. It displays as the file's name.
#[derive(Clone, Copy)]
pub enum ModelFile {
    Vectors(Language),
    /// One of Douglass and Tran's models.
    Fitted(ModelId, Language, Domain),
    Map(Language, Domain),
    DomainGuesser,
    Svm(Language),
    LstmVectors(Language),
    /// Runs count from 1.
    LstmRun(Language, usize),
    Reader(Language),
    ReaderPieces(Language),
    ReaderCalibration(Language),
    ReaderMap(Language, Domain),
}

impl fmt::Display for ModelFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vectors(language) => write!(f, "vectors-{language}.safetensors"),
            Self::Fitted(model, language, domain) => write!(f, "{model}-{language}-{domain}.safetensors"),
            Self::Map(language, domain) => write!(f, "map-{language}-{domain}.safetensors"),
            Self::DomainGuesser => write!(f, "domains-en.safetensors"),
            Self::Svm(language) => write!(f, "svm-{language}.safetensors"),
            Self::LstmVectors(language) => write!(f, "lstm-{language}.vectors.safetensors"),
            Self::LstmRun(language, run) => write!(f, "lstm-{language}.{run}.onnx"),
            Self::Reader(language) => write!(f, "reader-{language}.onnx"),
            Self::ReaderPieces(language) => write!(f, "reader-{language}.pieces.json"),
            Self::ReaderCalibration(language) => write!(f, "reader-{language}.calibration.json"),
            Self::ReaderMap(language, domain) => write!(f, "reader-{language}.map-{domain}.safetensors"),
        }
    }
}

pub struct Library<F> {
    files: F,
    loaded: Mutex<HashMap<String, Arc<dyn Any + Send + Sync>>>,
}

impl<F: Files> Library<F> {
    pub fn new(files: F) -> Self {
        Self { files, loaded: Mutex::default() }
    }

    pub fn files(&self) -> &F {
        &self.files
    }

    /// A domain that the language has no models for falls back to the mixture.
    pub fn model(&self, id: ModelId, language: Language, domain: Domain) -> Result<Arc<dyn Model>> {
        let domain = available(language, domain);
        let file = ModelFile::Fitted(id, language, domain);
        let vectors = || self.vectors(language);
        Ok(match id {
            ModelId::Reader => self.reader(language)?,
            ModelId::Bayes => self.bayes(language, domain)?,
            ModelId::Neighbors => self.neighbors(language, domain)?,
            ModelId::Kmeans => self.load_with(file, vectors()?, KMeans::from_bytes)?,
            ModelId::Clusters => self.load_with(file, vectors()?, Clusters::from_bytes)?,
            ModelId::Logistic => {
                self.load_with(file, (vectors()?, self.bayes(language, domain)?), Logistic::from_bytes)?
            }
            ModelId::Cosine => Arc::new(Cosine::new(vectors()?)),
            ModelId::Lstm => self.lstm(language)?,
            ModelId::Svm => self.load(ModelFile::Svm(language), Svm::from_bytes)?,
            ModelId::Random => Arc::new(Random),
        })
    }

    pub fn pair_model(&self, id: ModelId, language: Language) -> Result<Arc<dyn PairModel>> {
        Ok(match id {
            ModelId::Reader => self.reader(language)?,
            ModelId::Lstm => self.lstm(language)?,
            ModelId::Svm => self.load(ModelFile::Svm(language), Svm::from_bytes)?,
            _ => return Err(Error::NotAPairModel(id)),
        })
    }

    pub fn vectors(&self, language: Language) -> Result<Arc<Vectors>> {
        self.load(ModelFile::Vectors(language), Vectors::from_bytes)
    }

    pub fn map(&self, language: Language, domain: Domain) -> Result<Arc<Map>> {
        self.load_with(ModelFile::Map(language, available(language, domain)), self.vectors(language)?, Map::from_bytes)
    }

    pub fn reader_map(&self, language: Language, domain: Domain) -> Result<Arc<Projection>> {
        self.load_with(
            ModelFile::ReaderMap(language, available(language, domain)),
            EMBEDDING_WIDTH,
            Projection::from_bytes,
        )
    }

    pub fn bayes(&self, language: Language, domain: Domain) -> Result<Arc<Bayes>> {
        self.load_with(ModelFile::Fitted(ModelId::Bayes, language, domain), language, Bayes::from_bytes)
    }

    /// The domain whose articles use words most like the text's.
    pub fn guess_domain(&self, text: &str, language: Language) -> Result<Domain> {
        if let [only] = language.domains() {
            return Ok(*only);
        }
        let guesser = self.load_with(ModelFile::DomainGuesser, language, Bayes::from_bytes)?;
        Ok(Domain::VARIANTS.get(arg_max(guesser.log_posterior(text))).copied().unwrap_or_default())
    }

    pub fn reader(&self, language: Language) -> Result<Arc<Reader>> {
        let calibration = *self.load(ModelFile::ReaderCalibration(language), Calibration::from_bytes)?;
        let tokenizer = self.tokenizer(language)?;
        let network = self.load(ModelFile::Reader(language), Network::from_bytes)?;
        Ok(Arc::new(Reader { language, tokenizer, network, calibration }))
    }

    pub fn tokenizer(&self, language: Language) -> Result<Arc<Tokenizer>> {
        self.load(ModelFile::ReaderPieces(language), Tokenizer::from_bytes)
    }

    pub fn lstm_vectors(&self, language: Language) -> Result<Arc<Vectors>> {
        self.load(ModelFile::LstmVectors(language), Vectors::from_bytes)
    }

    pub fn neighbors(&self, language: Language, domain: Domain) -> Result<Arc<Neighbors>> {
        self.load_with(
            ModelFile::Fitted(ModelId::Neighbors, language, domain),
            self.vectors(language)?,
            Neighbors::from_bytes,
        )
    }

    pub fn lstm(&self, language: Language) -> Result<Arc<Lstm>> {
        let vectors = self.lstm_vectors(language)?;
        let runs =
            (1..=crate::models::RUNS).map(|run| self.load(ModelFile::LstmRun(language, run), Network::from_bytes));
        Ok(Arc::new(Lstm { vectors, runs: runs.collect::<Result<_>>()? }))
    }

    fn load_with<T: Any + Send + Sync, With>(
        &self,
        file: ModelFile,
        with: With,
        parse: fn(&[u8], With) -> Result<T, Damage>,
    ) -> Result<Arc<T>> {
        self.load(file, |bytes| parse(bytes, with))
    }

    /// Parses without the lock held, since loading a network may run other tasks on this thread.
    fn load<T: Any + Send + Sync>(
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
        let parsed = Arc::new(parse(&self.files.read(&name)?).map_err(|damage| damage.in_file(&name))?);
        loaded().insert(name, parsed.clone());
        Ok(parsed)
    }
}

fn available(language: Language, domain: Domain) -> Domain {
    if language.domains().contains(&domain) { domain } else { Domain::Mixture }
}
