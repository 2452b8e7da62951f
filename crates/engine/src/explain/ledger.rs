//! The numbers that a model adds up for one fragment or one pair, for the page to show as they are.

use serde::{Deserialize, Serialize};

/// Named rows of numbers, and what comes of them. Each model's `ledger` says what its own hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub rows: Vec<(String, Vec<f32>)>,
    pub result: Vec<f32>,
}

impl Ledger {
    /// The first so many rows, added column by column.
    pub fn total(&self, rows: usize) -> Vec<f32> {
        let mut total = vec![
            0.0;
            self.rows
                .first()
                .map_or(self.result.len(), |(_, row)| row.len())
        ];
        for (_, row) in self.rows.iter().take(rows) {
            total
                .iter_mut()
                .zip(row)
                .for_each(|(sum, value)| *sum += value);
        }
        total
    }
}
