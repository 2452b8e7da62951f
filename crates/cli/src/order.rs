use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};
use strum::VariantArray;
use unshuffle_engine::{Ability, Arrangement, ModelId, Options, Ordering, Standing};
use unshuffle_text::{Asks, Card, Entry, Fragments, Paper, Question};

use crate::{
    Models,
    input::Input,
    lines::{self, Request},
    options::{CutOptions, LanguageOption, SearchOptions, one_of},
    solve,
    terminal::{self, percent, tell},
};

#[derive(clap::Args)]
pub struct Order {
    #[command(flatten)]
    input: Input,
    /// Read {"fragments": [...], "lang": "en"} and answer {"order": [...], "confidence": 0.8}, one a line
    #[arg(long, conflicts_with_all = ["by", "size"])]
    jsonl: bool,
    /// [default: deep]
    #[arg(long, ignore_case = true, value_parser = one_of(ModelId::VARIANTS))]
    model: Option<ModelId>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    language: LanguageOption,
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
        let options = Options {
            model: self.model,
            language: self.language.lang,
            runners_up: self.runners_up,
            tables: self.tables,
            ..self.search.options()
        };
        if !self.jsonl {
            return self.order_one_text(models, &options);
        }
        // Once, and not on every line.
        let default = models.default_model(Ability::Order, options.language.unwrap_or_default());
        let model = options.model.or(Some(default));
        Options { model, ..options }.vet(Ability::Order)?;

        lines::answer(
            &self.input,
            options.language,
            |Request { fragments }, language| {
                let options = Options {
                    language,
                    ..options
                };
                Ok(models.order(&fragments, &options, &mut |_| {})?)
            },
        )
    }

    fn order_one_text(&self, models: &Models, options: &Options) -> Result<ExitCode> {
        let question = self.question(options)?;
        let paste = &question.fragments;
        // Only the cards go to standard output, so that it can be used as it is.
        for line in &paste.left_out {
            tell(format_args!("Left out: {}", line.text));
        }
        let texts = paste.sheet.texts();
        let options = models
            .settle(Ability::Order, &texts, options)
            .map_err(CutOptions::advise)?;
        let is_plain = paste.pins().is_empty() && paste.offers.is_empty();
        let arranged = (!is_plain)
            .then(|| solve::arrange(&question, models, &options))
            .transpose()?;
        let (order, confidence) = match &arranged {
            Some((
                Arrangement {
                    ranking,
                    calibrated,
                    ..
                },
                _,
            )) => {
                let (order, probability) = ranking.orders[0].clone();
                (order, calibrated.then_some(probability))
            }
            None => {
                let ordering = Ordering::of(
                    &models.read(&texts, &options, &mut terminal::bar())?,
                    &options,
                );
                (ordering.order, ordering.confidence)
            }
        };
        for Card { label, text, .. } in order.iter().map(|&index| &paste.sheet.cards[index]) {
            let label = label.as_ref().map(|label| format!("{label}. "));
            writeln!(io::stdout(), "{}{text}", label.unwrap_or_default())?;
        }
        if let Some(confidence) = confidence {
            tell(format_args!(
                "The model is {} sure of this whole order.",
                percent(confidence)
            ));
        }
        if let Some((arrangement, standings)) = arranged.filter(|_| !paste.offers.is_empty()) {
            report_offers(paste, &arrangement, &standings);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn question(&self, options: &Options) -> Result<Question> {
        let text = self.input.text()?;
        if self.cut.are_given() {
            let fragments = Fragments::cut(&text, self.cut.cut()?, options.language)?;
            return Ok(Question {
                fragments,
                ..Question::default()
            });
        }
        match &Paper::read(&text, options.language)?.0[..] {
            [
                Entry {
                    question: Ok(question),
                    ..
                },
            ] if question.asks == Asks::Order => Ok(question.clone()),
            [
                Entry {
                    question: Err(fault),
                    ..
                },
            ] => bail!("This question is not answered. {fault}"),
            [_] => bail!("This asks where a sentence goes. Answer it with `unshuffle solve`."),
            entries => bail!(
                "These are {} questions. Answer them with `unshuffle solve`.",
                entries.len()
            ),
        }
    }
}

fn report_offers(paste: &Fragments, arrangement: &Arrangement, standings: &[Standing]) {
    let is_offered = arrangement.is_offered(&paste.offers);
    if !is_offered {
        tell("That order is none of the offers.");
    }
    tell("The offered orders, best first:");
    let names = paste.sheet.names().join(" ");
    for standing in standings {
        let offer = &paste.offers[standing.offer];
        match standing.share {
            Some(share) if arrangement.calibrated && is_offered => {
                tell(format_args!("  {offer}  {}", percent(share)))
            }
            Some(_) => tell(format_args!("  {offer}")),
            None if offer.order.is_some() => tell(format_args!("  {offer}  ruled out")),
            None => tell(format_args!(
                "{offer} is not an order: it must name each of {names} once."
            )),
        }
    }
}
