use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use unshuffle_engine::split;

use crate::{
    input::Input,
    options::{CutOptions, LanguageOption},
};

#[derive(clap::Args)]
pub struct Split {
    #[command(flatten)]
    input: Input,
    /// Print a JSON array, not a fragment a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    cut: CutOptions,
    #[command(flatten)]
    language: LanguageOption,
}

impl Split {
    pub fn run(self) -> Result<ExitCode> {
        let fragments = split(&self.input.text()?, self.cut.cut()?, self.language.lang)?;
        writeln!(
            io::stdout(),
            "{}",
            if self.json {
                serde_json::to_string(&fragments)?
            } else {
                fragments.join("\n")
            }
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
