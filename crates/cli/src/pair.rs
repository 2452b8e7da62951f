use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Cut, Document, Language, ModelId, models::Relation};

use crate::{
    input::Input,
    lines,
    models::Models,
    options::{LanguageOption, one_of},
};

#[derive(clap::Args)]
pub struct Pair {
    #[command(flatten)]
    input: Input,
    /// Read {"first": "...", "second": "...", "lang": "de"} and answer {"label": "before", ...}, one a line
    #[arg(long)]
    jsonl: bool,
    /// [default: reader]
    #[arg(long, ignore_case = true, value_parser = one_of(&ModelId::PAIR_MODELS))]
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

#[derive(Serialize)]
struct Answer {
    label: Relation,
    probabilities: Probabilities,
}

#[derive(Serialize)]
struct Probabilities {
    before: f32,
    after: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    apart: Option<f32>,
}

impl Pair {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        if self.jsonl {
            return lines::answer(self.input.open()?, |request| self.judge(models, &request));
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let cut = if document.paragraphs.len() == 2 { Cut::Paragraphs } else { Cut::SINGLE_SENTENCES };
        let [first, second] = document
            .cut(cut)?
            .try_into()
            .map_err(|found: Vec<_>| anyhow!("A pair is two sentences, and the text has {}.", found.len()))?;
        let Answer { label, probabilities: Probabilities { before, after, apart } } =
            self.judge(models, &Request { first, second, lang: Some(document.language) })?;
        let apart = apart.map(|apart| format!(", apart {:.0}%", 100.0 * apart)).unwrap_or_default();
        writeln!(io::stdout(), "{label} (before {:.0}%, after {:.0}%{apart})", 100.0 * before, 100.0 * after)?;
        Ok(ExitCode::SUCCESS)
    }

    fn judge(&self, models: &Models, Request { first, second, lang }: &Request) -> Result<Answer> {
        let language = self.language.resolve(*lang, [first, second]);
        let id = self.model.unwrap_or_else(|| models.files().default_model(language, ModelId::Svm));
        let judgement = models.pair_model(id, language)?.judge(first, second)?;
        let judgement = if self.binary { judgement.binary() } else { judgement };
        let [before, after, apart] = judgement.0;
        Ok(Answer {
            label: judgement.relation(),
            probabilities: Probabilities { before, after, apart: (!self.binary).then_some(apart) },
        })
    }
}
