//! Options that several subcommands share.

use std::{num::NonZeroUsize, str::FromStr, sync::Arc};

use anyhow::{Result, bail};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use unshuffle_engine::{Cut, Domain, Language, Model, ModelId, Search, VariantArray, search::WIDEST_BEAM};

use crate::models::Models;

/// Parses one of an engine enum's names, and lists them in the help.
pub fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Into<&'static str> + FromStr<Err: std::error::Error + Send + Sync + 'static> + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().map(|&value| value.into())).try_map(|name| name.parse::<T>())
}

#[derive(Clone, Copy, ValueEnum)]
enum Unit {
    #[value(alias = "sentences")]
    Sentence,
    #[value(alias = "paragraphs")]
    Paragraph,
    Parts,
}

#[derive(Args)]
pub struct CutOptions {
    /// What a fragment is [default: sentence]
    #[arg(long, value_enum, ignore_case = true)]
    by: Option<Unit>,
    /// Sentences a fragment [default: 1], or the number of parts [default: 5]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,
}

impl CutOptions {
    pub fn are_given(&self) -> bool {
        self.by.is_some() || self.size.is_some()
    }

    pub fn cut(&self) -> Result<Cut> {
        Ok(match (self.by.unwrap_or(Unit::Sentence), self.size) {
            (Unit::Sentence, size) => size.map_or(Cut::SINGLE_SENTENCES, Cut::Sentences),
            (Unit::Parts, size) => size.map_or(Cut::FIVE_PARTS, Cut::Parts),
            (Unit::Paragraph, None | Some(NonZeroUsize::MIN)) => Cut::Paragraphs,
            (Unit::Paragraph, Some(_)) => bail!("--size goes with --by sentence or --by parts"),
        })
    }
}

#[derive(Args)]
pub struct LanguageOption {
    /// The text's language [default: detected]
    #[arg(long, ignore_case = true, value_parser = one_of(Language::VARIANTS))]
    pub lang: Option<Language>,
}

impl LanguageOption {
    /// A request's own language goes first, then the option, then detection.
    pub fn resolve<'a>(&self, requested: Option<Language>, texts: impl IntoIterator<Item = &'a String>) -> Language {
        requested.or(self.lang).unwrap_or_else(|| Language::detect(texts.into_iter().map(String::as_str)))
    }
}

#[derive(Args)]
pub struct ModelOptions {
    /// [default: reader]
    #[arg(long, ignore_case = true, value_parser = one_of(ModelId::VARIANTS))]
    model: Option<ModelId>,
    /// The articles that the first paper's models learned from. German has only the mixture
    #[arg(long, ignore_case = true, default_value = "mixture", value_parser = one_of(Domain::VARIANTS))]
    domain: Domain,
    /// Search with a beam of this width (the paper's is 5) [default: exact where that is affordable]
    #[arg(long, value_name = "WIDTH", value_parser = clap::value_parser!(u16).range(1..=WIDEST_BEAM as i64))]
    beam: Option<u16>,
}

impl ModelOptions {
    pub fn load(&self, models: &Models, language: Language) -> Result<Arc<dyn Model>> {
        let id = self.model.unwrap_or_else(|| models.files().default_model(language, ModelId::Bayes));
        Ok(models.model(id, language, self.domain)?)
    }

    pub fn search(&self) -> Search {
        self.beam.and_then(|width| NonZeroUsize::new(width.into())).map_or(Search::Best, Search::Beam)
    }
}
