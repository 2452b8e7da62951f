use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use serde::Deserialize;
use unshuffle_engine::{
    Document, Error, Language, Reading,
    review::{Review, check_size},
    search::Move,
    text::unlabelled,
};

use crate::{input::Input, lines, models::Models, options::LanguageOption};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...]} and answer {"coherence": 0.7, "joins": [0.9, 0.2], ...}, one a line
    #[arg(long)]
    jsonl: bool,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Deserialize)]
struct Request {
    fragments: Vec<String>,
    lang: Option<Language>,
}

fn review(models: &Models, fragments: &[impl AsRef<str>], language: Language) -> Result<Review> {
    unshuffle_engine::limits::check_cards(fragments)?;
    let reader = models.reader(language)?;
    Ok(reader.review(&Reading::of(&*reader, fragments, &mut |_| {})?.scores()))
}

impl Check {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        if self.jsonl {
            return lines::answer(self.input.open()?, |Request { fragments, lang }| {
                review(models, &unlabelled(&fragments), self.language.resolve(lang, &fragments))
            });
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        check_size(&document)?;
        let Document { language, paragraphs, .. } = document;
        let whole: Vec<_> = paragraphs.iter().map(|sentences| sentences.join(" ")).collect();
        let numbered =
            paragraphs.into_iter().zip(1..).map(|(sentences, number)| (format!("Paragraph {number}"), sentences));
        let parts: Vec<_> =
            numbered.chain([("The paragraphs".into(), whole)]).filter(|(_, fragments)| fragments.len() > 1).collect();

        // Loaded here, so that the threads do not each load it.
        models.reader(language)?;
        let bar = ProgressBar::new(parts.len() as u64).with_finish(ProgressFinish::AndClear);
        let reviews =
            parts.par_iter().map(|(_, fragments)| review(models, fragments, language).inspect(|_| bar.inc(1)));
        let reviews = reviews.collect::<Result<Vec<_>>>()?;
        drop(bar);
        let overall = Review::overall(&reviews).ok_or(Error::TooFewCards(1))?;
        for ((name, fragments), review) in parts.iter().zip(&reviews) {
            writeln!(io::stdout(), "{}", report(name, fragments, review))?;
        }
        writeln!(
            io::stdout(),
            "Coherence {overall:.2}. A shuffle gets about 0.5, and an order that is beyond doubt gets 1."
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn report(name: &str, fragments: &[String], Review { coherence, joins, suggestion }: &Review) -> String {
    const SHOWN_LETTERS: usize = 70;
    let mut report = format!("{name}: {coherence:.2}\n");
    for (place, fragment) in fragments.iter().enumerate() {
        let shown: String = fragment.chars().take(SHOWN_LETTERS).collect();
        report += &format!("{:>3}  {shown}{}\n", place + 1, if shown.len() < fragment.len() { "…" } else { "" });
        report.extend(joins.get(place).map(|strength| format!("     ↓ {strength:.2}\n")));
    }
    report.extend(suggestion.map(|Move { from, to }| match to + usize::from(to > from) {
        0 => format!("     Suggestion: {} fits better at the start.\n", from + 1),
        after => format!("     Suggestion: {} fits better after {after}.\n", from + 1),
    }));
    report
}
