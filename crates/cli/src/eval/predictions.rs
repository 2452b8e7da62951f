//! Another program's answers to the benchmark's problems.

use std::{
    collections::{HashMap, VecDeque},
    fs::File,
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use serde::Deserialize;
use serde_json::Value;
use unshuffle_engine::is_permutation;

use super::{
    corpus::{Corpus, Entry},
    seeds,
};
use crate::{lines, terminal::tell};

const ADVICE: &str = "Give eval the same texts, --seed and cut as for --problems.";

#[derive(Deserialize)]
struct Prediction {
    id: Value,
    /// The problem's fingerprint, if the program gives it back.
    shuffle: Option<String>,
    order: Vec<usize>,
}

/// Documents that share an id take its predictions in turn.
type ById = HashMap<Value, VecDeque<Prediction>>;

/// An order for each of the corpus's problems, unless they were made for other ones.
pub fn read(path: &Path, corpus: &Corpus) -> Result<Vec<Vec<usize>>> {
    let predictions = match_up(parse(path)?, &corpus.entries)?;
    for (prediction, entry) in predictions.iter().zip(&corpus.entries) {
        vet(prediction, entry)?;
    }
    if predictions
        .iter()
        .any(|prediction| prediction.shuffle.is_none())
    {
        vet_seed(&predictions, corpus, path)?;
    }
    Ok(predictions
        .into_iter()
        .map(|prediction| prediction.order)
        .collect())
}

fn parse(path: &Path) -> Result<ById> {
    let file = File::open(path).context("cannot open it")?;
    let mut by_id = ById::new();
    let parse = |line: &str, _| Ok(serde_json::from_str::<Prediction>(line)?);
    lines::process(
        Box::new(file),
        ProgressBar::hidden(),
        parse,
        |prediction, number| {
            let prediction =
                prediction.with_context(|| format!("line {number} is not a prediction"))?;
            by_id
                .entry(prediction.id.clone())
                .or_default()
                .push_back(prediction);
            Ok(())
        },
    )?;
    Ok(by_id)
}

/// Predictions go by the documents' ids, or else all by their lines' numbers.
fn match_up(mut by_id: ById, entries: &[Entry]) -> Result<Vec<Prediction>> {
    let own_ids = entries
        .iter()
        .map(|entry| serde_json::from_str(entry.id.get()));
    let own_ids: Vec<Value> = own_ids.collect::<Result<_, _>>()?;
    let numbers: Vec<Value> = entries.iter().map(|entry| entry.line.into()).collect();
    let are_answered = |ids: &[Value]| ids.iter().all(|id| by_id.contains_key(id));
    let ids = if !are_answered(&own_ids) && are_answered(&numbers) {
        numbers
    } else {
        own_ids
    };

    let mut predictions = Vec::new();
    for id in &ids {
        // Figures over only the problems that were answered would flatter.
        let prediction = by_id.get_mut(id).and_then(VecDeque::pop_front);
        predictions.push(
            prediction
                .with_context(|| format!("There is no prediction with the id {id}. {ADVICE}"))?,
        );
    }
    if let Some(id) = ids.iter().find(|id| !by_id[id].is_empty()) {
        bail!("Problem {id} is answered twice.");
    }
    Ok(predictions)
}

fn vet(
    Prediction { id, shuffle, order }: &Prediction,
    Entry { problem, .. }: &Entry,
) -> Result<()> {
    ensure!(
        shuffle
            .as_ref()
            .is_none_or(|shuffle| *shuffle == problem.fingerprint()),
        "Prediction {id} was made for another problem. {ADVICE}"
    );
    let fragments = problem.shuffled.len();
    ensure!(
        is_permutation(order, fragments),
        "Prediction {id} must hold each number from 0 to {} once. {ADVICE}",
        fragments - 1
    );
    Ok(())
}

fn vet_seed(predictions: &[Prediction], corpus: &Corpus, path: &Path) -> Result<()> {
    let answers: Vec<_> = (corpus.entries.iter().zip(predictions))
        .map(|(entry, prediction)| seeds::Answer {
            line: entry.line,
            order: &prediction.order,
        })
        .collect();
    let given = corpus.seed;
    if let Some(seed) = seeds::better_than(given, &answers) {
        bail!(
            "These predictions fit the problems of --seed {seed}, and not those of --seed {given}. {ADVICE} \
            If you did, let each prediction give its problem's \"shuffle\" back."
        );
    }
    if seeds::evidence(given, &answers) < 0.0 {
        tell(format_args!(
            "unshuffle: {} is close to chance. Was it made for --seed {given}? \
            If each prediction gives its problem's \"shuffle\" back, that is checked.",
            path.display()
        ));
    }
    Ok(())
}
