//! What a caller may choose. The libraries read these from their arguments, by the command's names.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::{Error, ModelId, Result, Search, models::Ability, search::WIDEST_BEAM};
use unshuffle_text::{Cut, Domain, Language};

/// A caller's choices. What is left out is detected, or has a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Without one, the best that is at hand.
    pub model: Option<ModelId>,
    /// Without one, it is detected.
    #[serde(rename = "lang")]
    pub language: Option<Language>,
    pub domain: Domain,
    /// Without one, search is exact where that is affordable.
    pub beam: Option<NonZeroUsize>,
    /// Also give the next best orders.
    pub runners_up: bool,
    /// Also give the score tables.
    pub tables: bool,
    /// Take a pair to be neighbours.
    pub binary: bool,
}

impl Options {
    /// Refuses what could not change the answer, since the caller would believe that it had.
    pub fn vet(&self, ability: Ability) -> Result<()> {
        match (self.model, ability) {
            (Some(id), Ability::Pair) if !id.can(ability) => return Err(Error::NotAPairModel(id)),
            (Some(id), Ability::Check) if !id.can(ability) => return Err(Error::CannotCheck(id)),
            _ => {}
        }
        if self.beam.is_some_and(|width| width.get() > WIDEST_BEAM) {
            return Err(Error::BeamTooWide);
        }
        self.vet_domain()?;
        let others = [
            ("beam", self.beam.is_some(), Ability::Order),
            ("runners_up", self.runners_up, Ability::Order),
            ("tables", self.tables, Ability::Order),
            ("binary", self.binary, Ability::Pair),
        ];
        for (name, is_given, owner) in others {
            if is_given && owner != ability {
                return Err(Error::BadCall(format!(
                    "{name} does not apply to this call"
                )));
            }
        }
        Ok(())
    }

    fn vet_domain(&self) -> Result<()> {
        let domain = self.domain;
        if domain == Domain::Mixture {
            return Ok(());
        }
        if let Some(model) = self.model.filter(|model| !model.has_domains()) {
            return Err(Error::BadCall(format!(
                "the model {model} is the same for every domain. Leave the domain out, or name a model such as bayes"
            )));
        }
        match self.language {
            Some(language) if !language.domains().contains(&domain) => {
                Err(Error::BadCall(format!(
                    "the language {language} has no models of the domain {domain}. Leave the domain out"
                )))
            }
            _ => Ok(()),
        }
    }

    pub fn search(&self) -> Search {
        self.beam.map_or(Search::Best, Search::Beam)
    }
}

/// What a fragment is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Sentence,
    Paragraph,
    Parts,
}

impl Unit {
    /// The size is the sentences a fragment (1), or the number of parts (5).
    pub fn cut(self, size: Option<NonZeroUsize>) -> Result<Cut> {
        match (self, size) {
            (Self::Sentence, size) => Ok(size.map_or(Cut::SINGLE_SENTENCES, Cut::Sentences)),
            (Self::Parts, size) => Ok(size.map_or(Cut::FIVE_PARTS, Cut::Parts)),
            (Self::Paragraph, None | Some(NonZeroUsize::MIN)) => Ok(Cut::Paragraphs),
            (Self::Paragraph, Some(_)) => Err(Error::SizeOfParagraphs),
        }
    }
}
