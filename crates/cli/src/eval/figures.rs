//! The benchmark's figures, as JSON or as a table.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use unshuffle_engine::{Difference, Estimate, ModelId, Summary};

use super::{System, corpus::Corpus};
use crate::terminal::counted;

/// The command's JSON, so a field once there stays.
#[derive(Serialize)]
pub struct Figures<'a> {
    #[serde(flatten)]
    first: Standing<'a>,
    skipped: usize,
    seed: u32,
    /// The first of our models, where the first system is a file of predictions.
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Standing<'a>>,
    systems: Vec<Standing<'a>>,
}

#[derive(Clone, Copy, Serialize)]
struct Standing<'a> {
    name: &'a str,
    /// `None` for predictions.
    model: Option<ModelId>,
    #[serde(flatten)]
    summary: Summary,
    /// The first system's lead over this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<Difference>,
}

pub const MEASURES: [&str; 4] = ["Accuracy", "Pairs in order", "Kendall's τ", "Perfect match"];

/// A row of the table: a name, and a cell for each of the [`MEASURES`].
pub type Row = (String, [Cell; MEASURES.len()]);

#[derive(Default)]
pub struct Cell {
    pub value: String,
    pub interval: String,
}

impl Cell {
    fn bare(value: f64) -> Self {
        Self {
            value: format!("{value:.3}"),
            ..Self::default()
        }
    }

    pub fn mean(Estimate { mean, low, high }: Estimate) -> Self {
        Self {
            value: format!("{mean:.3}"),
            interval: format!("({low:.3} to {high:.3})"),
        }
    }

    fn lead(estimate: Estimate) -> Self {
        Self {
            value: format!("{:+.3}", estimate.mean),
            ..Self::mean(estimate)
        }
    }
}

impl<'a> Figures<'a> {
    /// Takes at least one system.
    pub fn of(corpus: &Corpus, systems: &'a [System]) -> Self {
        let standing = |(index, system): (usize, &'a System)| Standing {
            name: &system.name,
            model: system.model,
            summary: Summary::of(&system.grades).expect("a corpus is not empty"),
            difference: (index > 0).then(|| Difference::of(&systems[0].grades, &system.grades)),
        };
        let systems: Vec<_> = systems.iter().enumerate().map(standing).collect();
        let first = systems[0];
        let first_of_ours = systems.iter().find(|system| system.model.is_some());
        Self {
            first,
            skipped: corpus.skipped,
            seed: corpus.seed,
            against: first_of_ours.filter(|_| first.model.is_none()).copied(),
            systems,
        }
    }

    pub fn caption(&self) -> String {
        format!(
            "{}, {} skipped, seed {}. Means, with their 95% intervals.",
            counted(self.first.summary.documents, "document"),
            self.skipped,
            self.seed
        )
    }

    /// Each system, and then chance.
    pub fn means(&self) -> Vec<Row> {
        let row = |Standing { name, summary, .. }: &Standing| {
            let estimates = [
                summary.accuracy,
                summary.pairs_in_order,
                summary.kendall_tau,
                summary.perfect,
            ];
            (name.to_string(), estimates.map(Cell::mean))
        };
        let chance = [
            Cell::bare(self.first.summary.chance_accuracy),
            Cell::bare(0.5),
            Cell::bare(0.0),
            Cell::default(),
        ];
        let mut rows: Vec<_> = self.systems.iter().map(row).collect();
        rows.push(("chance".into(), chance));
        rows
    }

    /// The first system's lead over each other one.
    pub fn leads(&self) -> Vec<Row> {
        let row = |system: &Standing| {
            let Difference {
                accuracy,
                kendall_tau,
                perfect,
            } = system.difference?;
            let pairs_in_order = kendall_tau.map(|tau| tau / 2.0);
            let cells = [accuracy, pairs_in_order, kendall_tau, perfect].map(Cell::lead);
            Some((format!("over {}", system.name), cells))
        };
        self.systems.iter().filter_map(row).collect()
    }

    pub fn caption_of_leads(&self) -> String {
        format!("The lead of {}, paired problem by problem", self.first.name)
    }
}

impl Display for Figures<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let means = self.means();
        let leads = self.leads();
        let rows = || means.iter().chain(&leads);
        let name_width = rows()
            .map(|(name, _)| name.chars().count())
            .max()
            .unwrap_or(0);
        let cells = rows().flat_map(|(_, cells)| cells);
        let interval_width = cells.map(|cell| cell.interval.len()).max().unwrap_or(0);

        let line = |name: &str, columns: [String; MEASURES.len()]| {
            let line = format!("{name:name_width$}  {}", columns.join("  "));
            format!("\n{}", line.trim_end())
        };
        let column =
            |Cell { value, interval }: &Cell| format!("{value:>6} {interval:interval_width$}");
        let row = |(name, cells): &Row| line(name, cells.each_ref().map(column));
        let heading = |measure| format!(" {measure:0$}", interval_width + 6);

        writeln!(f, "{}", self.caption())?;
        f.write_str(&line("", MEASURES.map(heading)))?;
        f.write_str(&means.iter().map(row).collect::<String>())?;
        if !leads.is_empty() {
            write!(f, "\n\n{}", self.caption_of_leads())?;
            f.write_str(&leads.iter().map(row).collect::<String>())?;
        }
        Ok(())
    }
}
