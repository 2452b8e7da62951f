use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use unshuffle_engine::{Ability, ModelId, Options, PairAnswer};
use unshuffle_text::{Cut, Document};

use crate::{
    Models,
    input::Input,
    lines,
    options::{LanguageOption, model_able_to},
    terminal::percent,
};

#[derive(clap::Args)]
pub struct Pair {
    #[command(flatten)]
    input: Input,
    /// Read {"first": "...", "second": "...", "lang": "de"} and answer {"label": "before", ...}, one a line
    #[arg(long)]
    jsonl: bool,
    /// [default: deep]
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
}

impl Pair {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options {
            model: self.model,
            language: self.language.lang,
            binary: self.binary,
            ..Options::default()
        };
        if self.jsonl {
            return lines::answer(
                &self.input,
                options.language,
                |Request { first, second }, language| {
                    Ok(models.pair(
                        &first,
                        &second,
                        &Options {
                            language,
                            ..options
                        },
                    )?)
                },
            );
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let cut = if document.paragraphs.len() == 2 {
            Cut::Paragraphs
        } else {
            Cut::SINGLE_SENTENCES
        };
        let [first, second]: [String; 2] =
            document.cut(cut)?.try_into().map_err(|found: Vec<_>| {
                anyhow!("A pair is two sentences, and the text has {}.", found.len())
            })?;
        let PairAnswer {
            label,
            probabilities,
        } = models.pair(&first, &second, &options)?;
        let before = percent(probabilities.before);
        let after = percent(probabilities.after);
        let apart = probabilities
            .apart
            .map(|apart| format!(", apart {}", percent(apart)))
            .unwrap_or_default();
        writeln!(
            io::stdout(),
            "{label} (before {before}, after {after}{apart})"
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
