use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use unshuffle_engine::explain;
use unshuffle_text::{Cut, Document};

use crate::{
    input::Input,
    lines::{self, Request},
    options::LanguageOption,
};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...], "lang": "en"} and answer {"cues": [...]}, one a line
    #[arg(long)]
    jsonl: bool,
    #[command(flatten)]
    language: LanguageOption,
}

impl Explain {
    pub fn run(self) -> Result<ExitCode> {
        if self.jsonl {
            return lines::answer(
                &self.input,
                self.language.lang,
                |Request { fragments }, language| Ok(explain(&fragments, language)?),
            );
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let sentences = document.cut(Cut::SINGLE_SENTENCES)?;
        let cues = explain(&sentences, self.language.lang)?.cues;
        for (index, sentence) in sentences.iter().enumerate() {
            let reasons: Vec<_> = cues
                .iter()
                .filter(|cue| cue.fragment == index)
                .map(ToString::to_string)
                .collect();
            let reasons = if reasons.is_empty() {
                "No cue was found.".into()
            } else {
                reasons.join("\n       ")
            };
            writeln!(
                io::stdout(),
                "{:>3}  {sentence}\n       {reasons}",
                index + 1
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
