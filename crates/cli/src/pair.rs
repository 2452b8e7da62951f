use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use unshuffle_engine::{
    Cut, Document, Language, ModelId, Options,
    answers::{PairAnswer, Probabilities},
    models::Ability,
};

use crate::{
    Models,
    input::Input,
    lines,
    options::{LanguageOption, model_able_to},
};

#[derive(clap::Args)]
pub struct Pair {
    #[command(flatten)]
    input: Input,
    /// Read {"first": "...", "second": "...", "lang": "de"} and answer {"label": "before", ...}, one a line
    #[arg(long)]
    jsonl: bool,
    /// [default: deep for one pair, reader for many]
    #[arg(long, ignore_case = true, value_parser = model_able_to(Ability::Pair))]
    model: Option<ModelId>,
    /// Take the sentences to be neighbours: answer only "before" or "after"
    #[arg(long)]
    binary: bool,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Deserialize)]
struct Request {
    first: String,
    second: String,
    lang: Option<Language>,
}

impl Pair {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options {
            model: self.model,
            binary: self.binary,
            ..Options::default()
        };
        if self.jsonl {
            return lines::answer(
                self.input.open()?,
                |Request {
                     first,
                     second,
                     lang,
                 }| {
                    Ok(models.pair(&first, &second, &self.language.with(lang, options))?)
                },
            );
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let cut = if document.paragraphs.len() == 2 {
            Cut::Paragraphs
        } else {
            Cut::SINGLE_SENTENCES
        };
        let pair: [String; 2] = document.cut(cut)?.try_into().map_err(|found: Vec<_>| {
            anyhow!("A pair is two sentences, and the text has {}.", found.len())
        })?;
        self.language.warn_if_foreign(&pair);
        let PairAnswer {
            label,
            probabilities:
                Probabilities {
                    before,
                    after,
                    apart,
                },
        } = models.pair(
            &pair[0],
            &pair[1],
            &self.language.with(Some(document.language), options),
        )?;
        let apart = apart
            .map(|apart| format!(", apart {:.0}%", 100.0 * apart))
            .unwrap_or_default();
        writeln!(
            io::stdout(),
            "{label} (before {:.0}%, after {:.0}%{apart})",
            100.0 * before,
            100.0 * after
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
