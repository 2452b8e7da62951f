use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use strum::VariantArray;
use unshuffle_engine::{
    Ability, Constraints, ModelId, Options, Ordering, Reading, Standing, rank_offers,
};
use unshuffle_text::{Card, Fragments, Offer};

use crate::{
    Models,
    input::Input,
    lines::{self, Request},
    options::{CutOptions, LanguageOption, SearchOptions, one_of},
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
        let cut = self.cut.are_given().then(|| self.cut.cut()).transpose()?;
        let paste = Fragments::cut(&self.input.text()?, cut, options.language)?;
        // Only the cards go to standard output, so that it can be used as it is.
        for line in &paste.left_out {
            tell(format_args!("Left out: {}", line.text));
        }
        let texts = paste.sheet.texts();
        let options = models
            .settle(Ability::Order, &texts, options)
            .map_err(CutOptions::advise)?;
        let reading = models.read(&texts, &options, &mut terminal::bar())?;
        let Ordering {
            order, confidence, ..
        } = match Constraints::pinning(paste.pins()) {
            none if none.is_empty() => Ordering::of(&reading, &options),
            given => around(&given, &reading)?,
        };
        for Card { label, text, .. } in order.iter().map(|&index| &paste.sheet.cards[index]) {
            writeln!(
                io::stdout(),
                "{}{text}",
                label
                    .as_ref()
                    .map(|label| format!("{label}. "))
                    .unwrap_or_default()
            )?;
        }
        if let Some(confidence) = confidence {
            let sureness = percent(confidence);
            tell(format_args!(
                "The model is {sureness} sure of this whole order."
            ));
        }
        report_offers(&paste, &reading);
        Ok(ExitCode::SUCCESS)
    }
}

/// The best order that leaves an exam question's given sentences in their places.
fn around(given: &Constraints, reading: &Reading) -> Result<Ordering> {
    let mut ranking = reading
        .ranking(given)
        .map_err(|_| anyhow!("The given sentences leave no order."))?;
    let (order, probability) = ranking.orders.swap_remove(0);
    let confidence = reading.scores().calibrated.then_some(probability);
    Ok(Ordering {
        order,
        confidence,
        runners_up: None,
        tables: None,
    })
}

fn report_offers(paste: &Fragments, reading: &Reading) {
    let (sound, mistyped): (Vec<&Offer>, _) =
        paste.offers.iter().partition(|offer| offer.order.is_some());
    let orders: Vec<_> = sound.iter().flat_map(|offer| offer.order.clone()).collect();
    let scores = reading.scores();
    let totals: Vec<_> = orders.iter().map(|order| scores.total(order)).collect();
    if !sound.is_empty() {
        tell("The offered orders, best first:");
    }
    for Standing { offer, share } in
        rank_offers(&orders, &totals, &Constraints::pinning(paste.pins()))
    {
        let offer = sound[offer];
        match share {
            Some(share) if scores.calibrated => tell(format_args!("  {offer}  {}", percent(share))),
            Some(_) => tell(format_args!("  {offer}")),
            None => tell(format_args!("  {offer}  ruled out")),
        }
    }
    let names = paste.sheet.names().join(" ");
    for offer in mistyped {
        tell(format_args!(
            "{offer} is not an order: it must name each of {names} once."
        ));
    }
}
