//! Exam questions in, the model's answers out, beside the paper's own keys.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use serde::Serialize;
use strum::VariantArray;
use unshuffle_engine::{Ability, Arrangement, Constraints, ModelId, Options, Standing};
use unshuffle_text::{Asks, Entry, Key, Offer, Paper, Question};

use crate::{
    Models,
    input::Input,
    options::{LanguageOption, one_of},
    terminal::{self, percent},
};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Print a JSON array, with an object for each question
    #[arg(long)]
    json: bool,
    /// [default: deep]
    #[arg(long, ignore_case = true, value_parser = one_of(ModelId::VARIANTS))]
    model: Option<ModelId>,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Serialize)]
struct Numbered {
    number: usize,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Solved(Box<Solved>),
    Refused { error: String },
}

#[derive(Serialize)]
struct Solved {
    form: Asks,
    /// As printed. For an insertion, the sentence and then the passage.
    cards: Vec<String>,
    labels: Vec<String>,
    /// As printed.
    offers: Vec<WeighedOffer>,
    answer: String,
    /// That the answer is right. Null where the model is not calibrated, or its own order is none of the offers.
    confidence: Option<f32>,
    /// The model's own order, which may be none of the offers.
    order: String,
    key: Option<String>,
    #[serde(skip)]
    in_words: String,
}

#[derive(Serialize)]
struct WeighedOffer {
    label: String,
    /// Given that one of the offers is right.
    probability: f32,
}

impl Solve {
    pub fn run(self, models: &Models) -> Result<ExitCode> {
        let options = Options {
            model: self.model,
            language: self.language.lang,
            ..Options::default()
        };
        let Paper(entries) = Paper::read(&self.input.text()?, options.language)?;
        let mut all = Vec::new();
        for Entry { number, question } in entries {
            let solved = question
                .map_err(Into::into)
                .and_then(|question| solve(&question, models, &options));
            let outcome = solved.map_or_else(
                |error| Outcome::Refused {
                    error: format!("{error:#}"),
                },
                |it| Outcome::Solved(it.into()),
            );
            match &outcome {
                _ if self.json => {}
                Outcome::Solved(solved) => writeln!(io::stdout(), "{number}. {}", solved.in_words)?,
                Outcome::Refused { error } => {
                    writeln!(io::stdout(), "{number}. Not answered. {error}")?
                }
            }
            all.push(Numbered { number, outcome });
        }
        if self.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&all)?)?;
        }
        let is_complete = all
            .iter()
            .all(|it| matches!(it.outcome, Outcome::Solved(_)));
        Ok(if is_complete {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

/// The best orders that keep the given cards in their places, and the offers from best to worst.
pub fn arrange(
    question: &Question,
    models: &Models,
    options: &Options,
) -> Result<(Arrangement, Vec<Standing>)> {
    let paste = &question.fragments;
    let texts = paste.sheet.texts();
    let reading = models.read(
        &texts,
        &models.settle(Ability::Order, &texts, options)?,
        &mut terminal::bar(),
    )?;
    let given = Constraints::pinning(paste.pins());
    let offered: Vec<_> = paste
        .offers
        .iter()
        .filter_map(|offer| offer.order.clone())
        .collect();
    let arrangement = Arrangement::of(&reading, &given, &offered)
        .map_err(|_| anyhow!("The given sentences leave no order."))?;
    let standings = arrangement.rank(&paste.offers, &given);
    Ok((arrangement, standings))
}

fn solve(question: &Question, models: &Models, options: &Options) -> Result<Solved> {
    let (arrangement, mut standings) = arrange(question, models, options)?;
    let offers = &question.fragments.offers;
    let label = |offer: &Offer| offer.label.clone().unwrap_or_else(|| offer.spelt.clone());
    let chosen = standings
        .first()
        .and_then(|best| Some((&offers[best.offer], best.share?)));
    let order = match (question.asks, chosen) {
        (
            Asks::Insert,
            Some((
                Offer {
                    order: Some(order), ..
                },
                _,
            )),
        ) => question.spell(order),
        _ => question.spell(arrangement.best()),
    };
    let is_beside_the_offers = question.asks == Asks::Order
        && !arrangement.is_offered(offers)
        && chosen.is_some_and(|(offer, _)| !offer.is_refusal());
    let confidence = chosen.map_or(arrangement.ranking.orders[0].1, |(_, share)| share);
    let confidence = (arrangement.calibrated && !is_beside_the_offers).then_some(confidence);
    let answer = chosen.map_or_else(|| order.clone(), |(offer, _)| label(offer));
    let key = question
        .key
        .as_ref()
        .and_then(|key| match (question.offer_for(key), key) {
            (Some(offer), _) => Some(label(offer)),
            (None, Key::Order(order)) => Some(question.spell(order)),
            (None, _) => None,
        });

    let mut in_words = match chosen {
        Some((offer, _)) if question.asks == Asks::Insert => format!("Gap {}", label(offer)),
        Some((offer, _)) if is_beside_the_offers => format!(
            "The model's order, {order}, is none of the offers. Of those it prefers {offer}"
        ),
        Some((offer, _)) if offer.is_refusal() => format!("{offer}: the model's order is {order}"),
        Some((offer, _)) => offer.to_string(),
        None => order.clone(),
    };
    in_words.extend(confidence.map(|confidence| format!(", {} sure", percent(confidence))));
    in_words += &match &key {
        Some(key) if *key == answer => ". The key agrees.".into(),
        Some(key) => format!(". The key says {key}."),
        None if question.key.is_some() => ". Its key is unclear.".into(),
        None => ".".to_owned(),
    };

    standings.sort_by_key(|standing| standing.offer);
    let weighed = |it: &Standing| WeighedOffer {
        label: label(&offers[it.offer]),
        probability: it.share.unwrap_or(0.0),
    };
    Ok(Solved {
        form: question.asks,
        cards: question.fragments.sheet.texts(),
        labels: question.fragments.sheet.names(),
        offers: standings.iter().map(weighed).collect(),
        answer,
        confidence,
        order,
        key,
        in_words,
    })
}
