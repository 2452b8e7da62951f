//! How often Teach's fairness check warns, for each choice of its threshold.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use unshuffle_classroom::fairness::{Rival, SURE_OF_BOTH, rival};
use unshuffle_engine::{Constraints, Model, ModelId, Reading};
use unshuffle_results::TestSet;
use unshuffle_text::{Domain, Language};

use crate::{
    corpus::{Corpus, Split},
    folder::ModelFolder,
    parallel, tasks,
    verdicts::VerdictFolder,
};

/// Short class texts in which exactly two cards can change places. A language model wrote and labelled them.
const INTERCHANGEABLE: &str = include_str!("../data/interchangeable-en.jsonl");
const THRESHOLDS: [f32; 9] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45];

/// What to measure the fairness check on.
#[derive(clap::Args)]
pub struct Measurement {
    #[command(flatten)]
    corpus: Corpus,
    #[command(flatten)]
    models: ModelFolder,
    /// Take dev while you are still choosing the threshold
    #[arg(long, value_enum, default_value_t = Split::Test)]
    split: Split,
    /// How many dialogues, recipes and stories to read, of each
    #[arg(long, value_name = "N", default_value_t = 300)]
    texts: usize,
    #[command(flatten)]
    verdicts: VerdictFolder,
}

#[derive(Deserialize)]
struct LabelledSwap {
    fragments: Vec<String>,
    swap: [usize; 2],
}

impl LabelledSwap {
    fn all() -> serde_json::Result<Vec<Self>> {
        INTERCHANGEABLE.lines().map(serde_json::from_str).collect()
    }

    fn other_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.fragments.len()).collect();
        order.swap(self.swap[0], self.swap[1]);
        order
    }
}

/// Prints a Markdown table. A labelled text counts as caught only if the warning names its other order.
pub fn print(
    Measurement {
        corpus,
        models,
        split,
        texts,
        verdicts,
    }: &Measurement,
) -> Result<()> {
    let model =
        verdicts
            .library(models)?
            .model(ModelId::Deep, Language::English, Domain::Mixture)?;
    let mut columns = Vec::new();
    for task in [TestSet::Dialogues, TestSet::Recipes, TestSet::Stories] {
        let problems = tasks::sample(corpus, task, Language::English, *split, *texts)?;
        columns.push(parallel::map("Reading", &problems, |_, fragments| {
            find_rival(&*model, fragments)
        })?);
    }
    columns.push(parallel::map(
        "Reading",
        &LabelledSwap::all()?,
        |_, text| {
            find_rival(&*model, &text.fragments)
                .map(|rival| rival.filter(|rival| rival.order == text.other_order()))
        },
    )?);

    println!(
        "| Threshold | Dialogues warned | Recipes warned | Stories warned | Interchangeable caught |"
    );
    println!("|---|---|---|---|---|");
    for threshold in THRESHOLDS {
        let cells: Vec<_> = columns
            .iter()
            .map(|rivals| share(rivals, threshold))
            .collect();
        let in_use = if threshold == SURE_OF_BOTH {
            " (in use)"
        } else {
            ""
        };
        println!("| {threshold:.2}{in_use} | {} |", cells.join(" | "));
    }
    Ok(())
}

/// As the page asks for it.
fn find_rival(model: &dyn Model, fragments: &[String]) -> Result<Option<Rival>> {
    let ranking = Reading::of(model, fragments, &mut |_| {})?.ranking(&Constraints::default());
    let ranking =
        ranking.map_err(|conflict| anyhow!("no constraints were given, yet: {conflict:?}"))?;
    Ok(rival(fragments, &[], &ranking.orders))
}

fn share(rivals: &[Option<Rival>], threshold: f32) -> String {
    let warned = rivals
        .iter()
        .flatten()
        .filter(|rival| rival.sureness >= threshold)
        .count();
    format!(
        "{:.1}% ({warned} of {})",
        100.0 * warned as f32 / rivals.len().max(1) as f32,
        rivals.len()
    )
}
