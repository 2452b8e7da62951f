//! News reports as rows of the word vectors, for the LSTM.

use std::io::Write;

use anyhow::Result;
use unshuffle_engine::{
    Opening,
    training::{Vectors, lstm},
};

use crate::documents::Documents;

/// Writes a line for each report: its sentences, each a list of rows with `null` for padding.
pub fn write(reports: &Documents, vectors: &Vectors, mut out: impl Write) -> Result<()> {
    for report in reports
        .load()?
        .iter()
        .filter(|report| Opening::of(report).is_some())
    {
        let sentences: Vec<_> = report
            .sentences()
            .iter()
            .map(|sentence| lstm::rows(sentence, vectors).to_vec())
            .collect();
        writeln!(out, "{}", serde_json::json!({ "sentences": sentences }))?;
    }
    Ok(())
}
