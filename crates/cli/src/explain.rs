use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use unshuffle_text::{Cut, Document};

use crate::{
    Models,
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
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        if self.jsonl {
            return lines::answer(
                &self.input,
                self.language.lang,
                |Request { fragments }, language| Ok(models.explain(&fragments, language)?),
            );
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        let sentences = document.cut(Cut::SINGLE_SENTENCES)?;
        let cues = models.explain(&sentences, self.language.lang)?.cues;
        for (index, sentence) in sentences.iter().enumerate() {
            writeln!(io::stdout(), "{:>3}  {sentence}", index + 1)?;
            for cue in cues.iter().filter(|cue| cue.fragment == index) {
                writeln!(io::stdout(), "       {cue}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
