use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use unshuffle_engine::{
    Document, Options,
    text::{Card, Sheet},
};

use crate::{
    input::Input,
    lines::{self, Fragments},
    models::Models,
    options::{CutOptions, ModelOptions},
    progress,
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
    /// Also give the next best orders
    #[arg(long, requires = "jsonl")]
    runners_up: bool,
    /// Also give the model's score tables
    #[arg(long, requires = "jsonl")]
    tables: bool,
}

impl Order {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options { runners_up: self.runners_up, tables: self.tables, ..self.model.options() };
        let language = &self.model.language;
        if self.jsonl {
            return lines::answer(self.input.open()?, |Fragments { fragments, lang }| {
                Ok(models.order(&fragments, &language.with(lang, options).for_a_batch(), &mut |_| {})?)
            });
        }
        let text = self.input.text()?;
        let sheet = if self.cut.are_given() {
            Sheet::cut(&Document::parse(&text, language.lang)?, self.cut.cut()?)?
        } else {
            Sheet::of_fragments(&text, language.lang)?.0
        };
        language.warn_if_foreign(&sheet.texts());
        let answer =
            models.order(&sheet.texts(), &language.with(Some(sheet.language), options), &mut progress::bar())?;
        for Card { label, text, .. } in answer.order.iter().map(|&index| &sheet.cards[index]) {
            writeln!(io::stdout(), "{}{text}", label.as_ref().map(|label| format!("{label}. ")).unwrap_or_default())?;
        }
        if let Some(confidence) = answer.confidence {
            eprintln!("The model is {:.0}% sure of this whole order.", 100.0 * confidence);
        }
        Ok(ExitCode::SUCCESS)
    }
}
