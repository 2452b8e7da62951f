use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use unshuffle_engine::{
    Options, Reading,
    answers::Ordering,
    search::Constraints,
    text::{Card, Fragments, Offer, Standing, rank_offers},
};

use crate::{
    Models,
    input::Input,
    lines::{self, Request},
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
        let options = Options {
            runners_up: self.runners_up,
            tables: self.tables,
            ..self.model.options()
        };
        let language = &self.model.language;
        if self.jsonl {
            return lines::answer(self.input.open()?, |Request { fragments, lang }| {
                Ok(models.order(&fragments, &language.with(lang, options), &mut |_| {})?)
            });
        }
        let cut = self.cut.are_given().then(|| self.cut.cut()).transpose()?;
        let paste = Fragments::cut(&self.input.text()?, cut, language.lang)?;
        // Only the cards go to standard output, so that it can be used as it is.
        paste
            .left_out
            .iter()
            .for_each(|line| eprintln!("Left out: {}", line.text));
        let texts = paste.sheet.texts();
        language.warn_if_foreign(&texts);
        let options = language.with(Some(paste.sheet.language), options);
        let reading = models
            .read(&texts, &options, &mut progress::bar())
            .map_err(CutOptions::advise)?;
        let Ordering {
            order, confidence, ..
        } = match paste.constraints() {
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
            eprintln!(
                "The model is {:.0}% sure of this whole order.",
                100.0 * confidence
            );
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
    let (orders, scores): (Vec<_>, _) = (
        sound.iter().flat_map(|offer| offer.order.clone()).collect(),
        reading.scores(),
    );
    let totals: Vec<_> = orders.iter().map(|order| scores.total(order)).collect();
    if !sound.is_empty() {
        eprintln!("The offered orders, best first:");
    }
    for Standing { offer, share } in rank_offers(&orders, &totals, &paste.constraints()) {
        match share {
            Some(share) if scores.calibrated => {
                eprintln!("  {}  {:.0}%", sound[offer], 100.0 * share)
            }
            Some(_) => eprintln!("  {}", sound[offer]),
            None => eprintln!("  {}  ruled out", sound[offer]),
        }
    }
    for offer in mistyped {
        eprintln!(
            "{offer} is not an order: it must name each of {} once.",
            paste.sheet.names().join(" ")
        );
    }
}
