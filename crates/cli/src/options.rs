//! Options that several subcommands share.

use std::{num::NonZeroUsize, str::FromStr};

use anyhow::{Result, anyhow};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantArray;
use unshuffle_engine::{Ability, Error, ModelId, Options, Unit, WIDEST_BEAM};
use unshuffle_text::{Cut, Domain, Language};

/// Parses one of an engine enum's names, and lists them in the help.
pub fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy
        + Into<&'static str>
        + FromStr<Err: std::error::Error + Send + Sync + 'static>
        + Send
        + Sync
        + 'static,
{
    PossibleValuesParser::new(values.iter().map(|&value| value.into()))
        .try_map(|name| name.parse::<T>())
}

/// Parses `--model`, and lists only the models that can do the job.
pub fn model_able_to(ability: Ability) -> impl TypedValueParser<Value = ModelId> {
    one_of(&ModelId::able_to(ability).collect::<Vec<_>>())
}

#[derive(Clone, Copy, ValueEnum)]
enum By {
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
    by: Option<By>,
    /// Sentences a fragment [default: 1], or the number of parts [default: 5]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,
}

impl CutOptions {
    /// Whether any of them is on the command line.
    pub fn are_given(&self) -> bool {
        self.by.is_some() || self.size.is_some()
    }

    /// Names the option that gets a text past a limit.
    pub fn advise(error: Error) -> anyhow::Error {
        match error {
            Error::Text(unshuffle_text::Error::TooManyCards(_)) => {
                anyhow!("{error} Or make larger fragments with --size N or --by paragraph.")
            }
            _ => error.into(),
        }
    }

    pub fn cut(&self) -> Result<Cut> {
        let unit = match self.by {
            None | Some(By::Sentence) => Unit::Sentence,
            Some(By::Paragraph) => Unit::Paragraph,
            Some(By::Parts) => Unit::Parts,
        };
        unit.cut(self.size)
            .map_err(|_| anyhow!("--size goes with --by sentence or --by parts"))
    }
}

#[derive(Args)]
pub struct LanguageOption {
    /// The text's language, en or de [default: detected]
    #[arg(long, value_parser = Language::from_tag)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub struct SearchOptions {
    /// The articles that the first paper's models learned from. German has only the mixture [default: mixture]
    #[arg(long, ignore_case = true, value_parser = one_of(Domain::VARIANTS))]
    domain: Option<Domain>,
    /// Search with a beam of this width (the paper's is 5) [default: exact where that is affordable]
    #[arg(long, value_name = "WIDTH", value_parser = clap::value_parser!(u16).range(1..=WIDEST_BEAM as i64))]
    beam: Option<u16>,
}

impl SearchOptions {
    /// Whether any of them is on the command line.
    pub fn are_given(&self) -> bool {
        self.domain.is_some() || self.beam.is_some()
    }

    pub fn options(&self) -> Options {
        Options {
            domain: self.domain.unwrap_or_default(),
            beam: self.beam.and_then(|width| NonZeroUsize::new(width.into())),
            ..Options::default()
        }
    }
}
