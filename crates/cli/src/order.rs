use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Document, Language, Reading, Solution, limits,
    models::Progress,
    text::{Card, Sheet, unlabelled},
};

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
                self.solve(models, &unlabelled(&fragments), self.language.resolve(lang, &fragments), &mut |_| {})
            });
        }
        let (text, language) = (self.input.text()?, self.language.lang);
        let sheet = if self.cut.are_given() {
            Sheet::cut(&Document::parse(&text, language)?, self.cut.cut()?)?
        } else {
            Sheet::of_fragments(&text, language)?.0
        };
        let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
        let answer = self
            .solve(models, &sheet.texts(), sheet.language, &mut move |done| bar.set_position((100.0 * done) as u64))?;
        for Card { label, text, .. } in answer.order.iter().map(|&index| &sheet.cards[index]) {
            writeln!(io::stdout(), "{}{text}", label.as_ref().map(|label| format!("{label}. ")).unwrap_or_default())?;
        }
        if let Some(confidence) = answer.confidence {
            eprintln!("The model is {:.0}% sure of this whole order.", 100.0 * confidence);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn solve(
        &self,
        models: &Models,
        fragments: &[impl AsRef<str>],
        language: Language,
        progress: Progress,
    ) -> Result<Answer> {
        limits::check_cards(fragments)?;
        let solution =
            Solution::of(&Reading::of(&*self.model.load(models, language)?, fragments, progress)?, self.model.search());
        Ok(Answer { confidence: solution.posterior().map(|posterior| posterior.order), order: solution.order })
    }
}
