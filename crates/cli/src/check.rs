use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use unshuffle_engine::{
    Document, Error, ModelId, Options,
    models::Ability,
    review::{Review, check_size},
    search::Move,
};

use crate::{
    Models,
    input::Input,
    lines::{self, Request},
    options::{LanguageOption, model_able_to},
};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...]} and answer {"coherence": 0.7, "joins": [0.9, 0.2], ...}, one a line
    #[arg(long)]
    jsonl: bool,
    /// [default: deep for one text, reader for many]
    #[arg(long, ignore_case = true, value_parser = model_able_to(Ability::Check))]
    model: Option<ModelId>,
    #[command(flatten)]
    language: LanguageOption,
}

impl Check {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options { model: self.model, ..Options::default() };
        if self.jsonl {
            return lines::answer(self.input.open()?, |Request { fragments, lang }| {
                Ok(models.check(&fragments, &self.language.with(lang, options).for_a_batch(), &mut |_| {})?)
            });
        }
        let document = Document::parse(&self.input.text()?, self.language.lang)?;
        check_size(&document)?;
        let Document { language, paragraphs, .. } = document;
        let whole: Vec<_> = paragraphs.iter().map(|sentences| sentences.join(" ")).collect();
        self.language.warn_if_foreign(&whole);
        let numbered =
            paragraphs.into_iter().zip(1..).map(|(sentences, number)| (format!("Paragraph {number}"), sentences));
        let parts: Vec<_> =
            numbered.chain([("The paragraphs".into(), whole)]).filter(|(_, fragments)| fragments.len() > 1).collect();

        let options = self.language.with(Some(language), options);
        let bar = ProgressBar::new(parts.len() as u64).with_finish(ProgressFinish::AndClear);
        let review =
            |(_, fragments): &(_, Vec<_>)| models.check(fragments, &options, &mut |_| {}).inspect(|_| bar.inc(1));
        // The first goes alone, so that the threads do not each load the model.
        let (first, rest) = parts.split_first().ok_or(Error::TooFewCards(1))?;
        let reviews = [vec![review(first)?], rest.par_iter().map(review).collect::<Result<_, _>>()?].concat();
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
