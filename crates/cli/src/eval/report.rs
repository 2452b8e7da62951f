//! The benchmark's figures, as JSON or as a table.

use serde::Serialize;
use unshuffle_engine::{
    ModelId,
    evaluation::{Difference, Estimate, Summary},
    metrics::Grade,
};

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    summary: Summary,
    /// Documents that make too few or too many fragments.
    skipped: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Comparison>,
}

#[derive(Serialize)]
struct Comparison {
    model: ModelId,
    #[serde(flatten)]
    summary: Summary,
    difference: Difference,
}

impl Report {
    /// `rival` holds one of our models' grades on the same problems.
    pub fn new(
        grades: &[Grade],
        skipped: usize,
        rival: Option<(ModelId, Vec<Grade>)>,
    ) -> Option<Self> {
        let against = rival.and_then(|(model, others)| {
            Some(Comparison {
                model,
                summary: Summary::of(&others)?,
                difference: Difference::of(grades, &others),
            })
        });
        Some(Self {
            summary: Summary::of(grades)?,
            skipped,
            against,
        })
    }

    pub fn table(&self) -> String {
        let Summary {
            documents,
            accuracy,
            pairs_in_order,
            kendall_tau,
            perfect,
            chance_accuracy,
        } = self.summary;
        let row = |name: &str, Estimate { mean, low, high }| {
            format!("{name:<16}{mean:>6.3}   {low:.3} to {high:.3}")
        };
        let mut rows = vec![
            format!(
                "{documents} documents, {} skipped\n{:16}{:>6}   95% interval",
                self.skipped, "", "mean"
            ),
            format!(
                "{}   chance {chance_accuracy:.3}",
                row("Accuracy", accuracy)
            ),
            format!("{}   chance 0.5", row("Pairs in order", pairs_in_order)),
            format!("{}   chance 0", row("Kendall's τ", kendall_tau)),
            row("Perfect match", perfect),
        ];
        if let Some(Comparison {
            model,
            summary,
            difference,
        }) = &self.against
        {
            let beside = |name, lead, theirs: Estimate| {
                format!("{}   {model} has {:.3}", row(name, lead), theirs.mean)
            };
            rows.extend([
                format!("\nThe predictions less {model}, problem by problem"),
                beside("Accuracy", difference.accuracy, summary.accuracy),
                beside("Kendall's τ", difference.kendall_tau, summary.kendall_tau),
                beside("Perfect match", difference.perfect, summary.perfect),
            ]);
        }
        rows.join("\n")
    }
}
