//! What the page wants to know of one model's reading.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Answer, Arrangement, Call,
    attempt::{Attempt, Outcome},
};
use crate::{
    Files, ModelId, Reading, Result, Scores, Search, Solution,
    explain::evidence::{Decision, Evidence},
    models::{Cost, Progress},
    search::{Constraints, Join, Posterior, Referee},
};
use unshuffle_text::{Domain, Language, Sheet, limits, plain};

/// Some fragments, and which of a model's variants is to read them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ModelInput {
    pub fragments: Vec<String>,
    pub language: Language,
    /// `None` lets the engine guess.
    pub domain: Option<Domain>,
}

impl ModelInput {
    /// A sheet's cards, with the domain left open.
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            fragments: sheet.texts(),
            language: sheet.language,
            domain: None,
        }
    }

    /// The call that asks one model about it.
    pub fn ask(mut self, model: ModelId, wanted: Wanted) -> Call {
        // For a model without domains, a change of domain must not be a new call.
        if !model.has_domains() {
            self.domain = Some(Domain::Mixture);
        }
        Call::Study {
            input: self,
            model,
            wanted,
        }
    }
}

/// What is wanted of a model's reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    /// Gives a [`BestOrder`].
    Order(Search),
    /// Gives the model's [`Tries`] at a game.
    Tries { referee: Referee, search: Search },
    /// Gives an [`Arrangement`], or the conflict among the constraints.
    Arrange {
        constraints: Constraints,
        offered: Vec<Vec<usize>>,
    },
    /// Gives [`Workings`].
    Workings(Search),
    /// Gives the [`Ledger`](crate::Ledger) for two cards.
    Ledger([usize; 2]),
    /// Gives the Deep Reader's [`Refinement`].
    Refinement,
    /// Gives a beam search, step by step.
    Trace {
        width: usize,
        truth: Option<Vec<usize>>,
    },
    /// Gives the words that drove a decision, in the order that this search finds.
    Evidence(Decision, Search),
}

/// The order that a search finds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestOrder {
    pub order: Vec<usize>,
    /// Only a calibrated model has one.
    pub confidence: Option<Confidence>,
}

/// The Reader's scores, and then the Deep Reader's after each pair that it reads, with that pair.
pub type Refinement = Vec<(Option<Join>, Scores)>;

/// How a model played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tries {
    /// At least one.
    pub orders: Vec<Vec<usize>>,
    /// In the first of them.
    pub confidence: Option<Confidence>,
}

/// The probabilities that a whole order is right, and each of its joins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confidence {
    pub order: f32,
    pub joins: Vec<f32>,
}

/// A model's tables, its best order, and the probabilities that follow from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workings {
    pub solution: Solution,
    pub posterior: Posterior,
}

impl BestOrder {
    fn of(reading: &Reading, search: Search) -> Self {
        let solution = Solution::of(reading, search);
        let confidence = solution.posterior().map(|posterior| Confidence {
            order: posterior.order,
            joins: posterior.joins_along(&solution.order),
        });
        Self {
            order: solution.order,
            confidence,
        }
    }
}

impl Workings {
    fn of(reading: &Reading, search: Search) -> Self {
        let solution = Solution::of(reading, search);
        Self {
            posterior: Posterior::of(&solution.scores, &solution.order),
            solution,
        }
    }
}

impl<F: Files> Attempt<'_, F> {
    pub(super) fn study(
        &self,
        input: &ModelInput,
        id: ModelId,
        wanted: &Wanted,
        progress: Progress,
    ) -> Outcome<Answer> {
        let reading = self.recall_or_read(input, id, progress)?;
        Ok(match wanted {
            Wanted::Order(search) => Answer::BestOrder(BestOrder::of(&reading, *search)),
            Wanted::Tries { referee, search } => Answer::Tries(Tries {
                orders: reading.tries(referee, *search),
                confidence: BestOrder::of(&reading, *search).confidence,
            }),
            Wanted::Arrange {
                constraints,
                offered,
            } => Answer::Arrangement(Arrangement::of(&reading, constraints, offered)),
            Wanted::Workings(search) => Answer::Workings(Workings::of(&reading, *search).into()),
            Wanted::Ledger(cards) => {
                let [first, second] =
                    cards.map(|card| plain(input.fragments.get(card).map_or("", String::as_str)));
                let model = self.model(id, input.language, self.domain(input)?)?;
                Answer::Ledger(model.ledger([&first, &second])?)
            }
            Wanted::Refinement => {
                Answer::Refinement(self.deep(input.language)?.refinement(&input.fragments)?)
            }
            Wanted::Trace { width, truth } => {
                Answer::Trace(reading.trace(*width, truth.as_deref()))
            }
            Wanted::Evidence(decision, search) => Answer::Evidence(self.evidence(
                input,
                id,
                &reading.order(*search),
                *decision,
                progress,
            )?),
        })
    }

    fn evidence(
        &self,
        input: &ModelInput,
        id: ModelId,
        order: &[usize],
        decision: Decision,
        progress: Progress,
    ) -> Result<Evidence> {
        let (most_runs, progress): (_, Progress) = match id.cost() {
            Cost::Light => (600, progress),
            Cost::Network => (60, progress),
            // Its long work is in its pairs, which are read between steps.
            Cost::Slow => (10, &mut |_| {}),
        };
        let model = self.model(id, input.language, self.domain(input)?)?;
        Evidence::weigh(
            &*model,
            &input.fragments,
            order,
            decision,
            most_runs,
            progress,
        )
    }

    fn recall_or_read(
        &self,
        input: &ModelInput,
        id: ModelId,
        progress: Progress,
    ) -> Outcome<Arc<Reading>> {
        limits::check_cards(&input.fragments)?;
        let key = (input.clone(), id);
        if let Some(reading) = self.engine.readings.get(&key) {
            return Ok(reading);
        }
        let domain = self.domain(input)?;
        let reading =
            Arc::new(self.read(&input.fragments, id, input.language, domain, progress)?);
        if !self.requests.lacks_any() {
            self.engine.readings.insert(key, reading.clone());
        }
        Ok(reading)
    }

    /// The one that was chosen, if the language has it, and otherwise a guess.
    pub(super) fn domain(&self, input: &ModelInput) -> Result<Domain> {
        match input.domain {
            Some(chosen) if input.language.domains().contains(&chosen) => Ok(chosen),
            _ => self
                .engine
                .library
                .guess_domain(&input.fragments.join(" "), input.language),
        }
    }
}
