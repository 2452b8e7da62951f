//! Every model: its name, what it costs and can do, and how it is loaded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Clusters, Cosine, KMeans, Logistic, Model, Random, Svm};
use crate::{Domain, Files, Language, Library, ModelFile, Result};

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
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Order,
    /// Judging two sentences on their own.
    Pair,
    /// Rating a text in its author's order, which takes calibrated scores.
    Check,
}

impl ModelId {
    fn entry(self) -> (Cost, &'static [Ability]) {
        use Ability::{Check, Order, Pair};
        match self {
            Self::Deep => (Cost::Slow, &[Order, Pair, Check]),
            Self::Reader => (Cost::Network, &[Order, Pair, Check]),
            Self::Lstm => (Cost::Network, &[Order, Pair]),
            Self::Svm => (Cost::Light, &[Order, Pair]),
            Self::Bayes | Self::Neighbors | Self::Kmeans | Self::Clusters => {
                (Cost::Light, &[Order])
            }
            Self::Logistic | Self::Cosine | Self::Random => (Cost::Light, &[Order]),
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
        let (fitted, vectors) = (ModelFile::Fitted(self, language, domain), || {
            library.vectors(language)
        });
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

    pub fn cost(self) -> Cost {
        self.entry().0
    }

    pub fn can(self, ability: Ability) -> bool {
        self.entry().1.contains(&ability)
    }

    /// The best first.
    pub fn able_to(ability: Ability) -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(move |model| model.can(ability))
    }

    pub fn is_network(self) -> bool {
        self.cost() > Cost::Light
    }

    /// Only the first paper's models are fitted to a kind of article.
    pub fn has_domains(self) -> bool {
        !self.can(Ability::Pair)
    }
}
