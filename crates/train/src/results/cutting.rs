//! Sentence boundaries against those that people labelled.

use std::fs;

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use strum::VariantArray;
use unshuffle_results::CuttingResult;
use unshuffle_text::{Document, Language};

use super::Testbed;

#[derive(Deserialize)]
struct LabelledText {
    source: String,
    text: String,
    sentences: Vec<String>,
}

impl LabelledText {
    /// Treebank text in which every sentence has its closing mark, so that a rule can find its end.
    fn is_well_punctuated(&self) -> bool {
        let closed = |sentence: &String| {
            sentence
                .trim_end_matches(['"', '\'', '”', '“', '’', '«', '»', ')', ']'])
                .ends_with(['.', '!', '?', '…'])
        };
        self.source.starts_with("UniversalDependencies") && self.sentences.iter().all(closed)
    }
}

/// Each break, as the letters around it. Cutting drops footnote marks and labels, so offsets would drift.
fn breaks(sentences: &[&str]) -> FxHashSet<(String, String)> {
    const CONTEXT: usize = 12;
    let letters = |sentence: &str| sentence.matches(char::is_alphabetic).collect::<String>();
    let around = |[left, right]: &[&str; 2]| {
        (
            letters(left).chars().rev().take(CONTEXT).collect(),
            letters(right).chars().take(CONTEXT).collect(),
        )
    };
    sentences.array_windows().map(around).collect()
}

/// F1, and the number of labelled breaks.
fn f1<'a>(
    texts: impl Iterator<Item = &'a LabelledText>,
    language: Language,
) -> Result<(f64, usize)> {
    let mut right = 0;
    let mut found = 0;
    let mut labelled = 0;
    for text in texts {
        let ours = breaks(&Document::parse(&text.text, Some(language))?.sentences());
        let theirs = breaks(
            &text
                .sentences
                .iter()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        );
        right += ours.intersection(&theirs).count();
        found += ours.len();
        labelled += theirs.len();
    }
    Ok((2.0 * right as f64 / (found + labelled) as f64, labelled))
}

/// Cuts the labelled texts, and compares the boundaries.
pub fn measure_all(testbed: &Testbed) -> Result<Vec<CuttingResult>> {
    let measure = |&language: &Language| {
        let path = testbed
            .corpus
            .folder
            .join(format!("boundaries-{language}.test.jsonl"));
        let lines =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let texts: Vec<LabelledText> = lines
            .lines()
            .map(serde_json::from_str)
            .collect::<Result<_, _>>()?;
        Ok(CuttingResult {
            language,
            all: f1(texts.iter(), language)?,
            well_punctuated: f1(
                texts.iter().filter(|text| text.is_well_punctuated()),
                language,
            )?,
        })
    };
    Language::VARIANTS.iter().map(measure).collect()
}
