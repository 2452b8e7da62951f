//! Every model: its name, what it costs and can do, and how it is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Clusters, Cosine, KMeans, Logistic, Model, Random, Svm};
use crate::{Files, Library, ModelFile, Result};
use unshuffle_text::{Domain, Language};

/// The best come first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[ts(rename = "Model")]
pub enum ModelId {
    Deep,
    Reader,
    Bayes,
    Neighbors,
    Kmeans,
    Clusters,
    Logistic,
    Cosine,
    Lstm,
    Svm,
    Random,
}

/// To fetch and to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// A few megabytes, and milliseconds a text.
    Light,
    /// Up to 20 megabytes, and a tenth of a second.
    Network,
    /// Seconds a text.
    Slow,
}

/// A job that not every model can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Order,
    /// Judging two sentences on their own.
    Pair,
    /// Rating a text in its author's order, which takes calibrated scores.
    Check,
}

/// When the page may download a model's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetch {
    /// Before they are needed, so that the model works offline.
    Ahead,
    /// As soon as the model could play, unless the visitor saves data.
    Unasked,
    /// Only once the visitor asks for this model.
    OnRequest,
}

/// What the rest of the product needs to know of a model.
struct ModelFacts {
    cost: Cost,
    fetch: Fetch,
    abilities: &'static [Ability],
    has_domains: bool,
}

impl ModelId {
    fn facts(self) -> ModelFacts {
        use Ability::{Check, Order, Pair};
        const FIRST_PAPER: ModelFacts = ModelFacts {
            cost: Cost::Light,
            fetch: Fetch::Ahead,
            abilities: &[Order],
            has_domains: true,
        };
        const SECOND_PAPER: ModelFacts = ModelFacts {
            abilities: &[Order, Pair],
            has_domains: false,
            ..FIRST_PAPER
        };
        const READER: ModelFacts = ModelFacts {
            cost: Cost::Network,
            fetch: Fetch::Unasked,
            abilities: &[Order, Pair, Check],
            has_domains: false,
        };
        match self {
            Self::Deep => ModelFacts {
                cost: Cost::Slow,
                ..READER
            },
            Self::Reader => READER,
            Self::Bayes | Self::Kmeans | Self::Clusters => FIRST_PAPER,
            Self::Logistic | Self::Cosine | Self::Random => FIRST_PAPER,
            // It holds every training fragment.
            Self::Neighbors => ModelFacts {
                fetch: Fetch::OnRequest,
                ..FIRST_PAPER
            },
            Self::Lstm => ModelFacts {
                cost: Cost::Network,
                fetch: Fetch::OnRequest,
                ..SECOND_PAPER
            },
            Self::Svm => SECOND_PAPER,
        }
    }

    /// A folder of one's own may lack the two readers, and then another model is the default.
    pub(crate) fn is_in(self, files: &impl Files, language: Language) -> bool {
        match self {
            Self::Deep => files.has(&ModelFile::DeepCalibration(language).to_string()),
            Self::Reader => files.has(&ModelFile::Reader(language).to_string()),
            _ => true,
        }
    }

    pub(crate) fn load(
        self,
        library: &Library<impl Files>,
        language: Language,
        domain: Domain,
    ) -> Result<Arc<dyn Model>> {
        let fitted = ModelFile::Fitted(self, language, domain);
        let vectors = || library.vectors(language);
        Ok(match self {
            Self::Deep => library.deep(language)?,
            Self::Reader => library.reader(language)?,
            Self::Bayes => library.bayes(language, domain)?,
            Self::Neighbors => library.neighbors(language, domain)?,
            Self::Kmeans => library.load_with(fitted, vectors()?, KMeans::from_bytes)?,
            Self::Clusters => library.load_with(fitted, vectors()?, Clusters::from_bytes)?,
            Self::Logistic => library.load_with(
                fitted,
                (vectors()?, library.bayes(language, domain)?),
                Logistic::from_bytes,
            )?,
            Self::Cosine => Arc::new(Cosine::new(vectors()?)),
            Self::Lstm => library.lstm(language)?,
            Self::Svm => library.load(ModelFile::Svm(language), Svm::from_bytes)?,
            Self::Random => Arc::new(Random),
        })
    }

    /// What it takes to fetch and run.
    pub fn cost(self) -> Cost {
        self.facts().cost
    }

    pub fn can(self, ability: Ability) -> bool {
        self.facts().abilities.contains(&ability)
    }

    /// The best first.
    pub fn able_to(ability: Ability) -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |model| model.can(ability))
    }

    /// Whether it is slow enough to need the networks' own worker.
    pub fn is_network(self) -> bool {
        self.cost() > Cost::Light
    }

    /// Whether it is fitted to each kind of article, as the first paper's models are.
    pub fn has_domains(self) -> bool {
        self.facts().has_domains
    }

    /// When the page may download it.
    pub fn fetch(self) -> Fetch {
        self.facts().fetch
    }
}
