use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Document, Language, Solution, limits, models::Progress};

use crate::{
    input::Input,
    lines,
    models::Models,
    options::{CutOptions, LanguageOption, ModelOptions},
};

#[derive(clap::Args)]
pub struct Order {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...], "lang": "en"} and answer {"order": [...], "confidence": 0.8}, one a line
    #[arg(long)]
    jsonl: bool,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    cut: CutOptions,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Deserialize)]
struct Request {
    fragments: Vec<String>,
    lang: Option<Language>,
}

#[derive(Serialize)]
struct Answer {
    order: Vec<usize>,
    confidence: Option<f32>,
}

impl Order {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        if self.jsonl {
            return lines::answer(self.input.open()?, |Request { fragments, lang }| {
                self.solve(models, &fragments, self.language.resolve(lang, &fragments), &mut |_| {})
            });
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let fragments = document.cut(self.cut.cut()?)?;
        let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
        let answer = self
            .solve(models, &fragments, document.language, &mut move |done| bar.set_position((100.0 * done) as u64))?;
        for index in answer.order {
            writeln!(io::stdout(), "{}", fragments[index])?;
        }
        if let Some(confidence) = answer.confidence {
            eprintln!("The model is {:.0}% sure of this whole order.", 100.0 * confidence);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn solve(&self, models: &Models, fragments: &[String], language: Language, progress: Progress) -> Result<Answer> {
        limits::check_cards(fragments)?;
        let solution =
            Solution::find_reporting(&*self.model.load(models, language)?, fragments, self.model.search(), progress)?;
        Ok(Answer { confidence: solution.posterior().map(|posterior| posterior.order), order: solution.order })
    }
}
