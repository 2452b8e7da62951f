//! Ties published figures to the model files that they were measured on.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use unshuffle_classroom::samples::Difficulties;
use unshuffle_engine::ManifestEntry;
use unshuffle_results::Results;

use crate::{folder::ModelFolder, results::Section};

/// Of all the files that a section's figures depend on.
pub fn checksum(section: Section, models: &ModelFolder) -> Result<String> {
    let beginnings: &[&str] = match section {
        Section::FirstPaper => &[
            "vectors",
            "bayes",
            "neighbors",
            "kmeans",
            "clusters",
            "logistic",
            "map",
        ],
        Section::SecondPaper => &["lstm", "svm"],
        Section::Reader => &["reader"],
        Section::Check => &["reader", "deep", "check", "vectors"],
        Section::Notes => &[
            "reader",
            "deep",
            "notes",
            "paraphrase",
            "references",
            "vectors",
        ],
        Section::References => &["deep.", "references"],
        Section::Deep | Section::Insertion => &["reader", "deep"],
        Section::Cutting => &[],
    };
    let mut files = models.manifest()?.files;
    files.retain(|name, _| {
        beginnings
            .iter()
            .any(|beginning| name.starts_with(beginning))
    });
    Ok(ManifestEntry::of(&serde_json::to_vec(&files)?).sha256[..16].to_owned())
}

/// Fails if the results or the samples come from other model files than these.
pub fn verify(models: &ModelFolder, results: &Path, samples: &Path) -> Result<()> {
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let results: Results = serde_json::from_slice(&read(results)?)?;
    for &section in Section::value_variants() {
        let is_current =
            results.checksums.get(&section.name()) == Some(&checksum(section, models)?);
        ensure!(
            is_current,
            "the results are of other weights: run `results --sections {}`",
            section.name()
        );
    }
    let samples: Difficulties = serde_json::from_slice(&read(samples)?)?;
    ensure!(
        samples.checksum == checksum(Section::Deep, models)?,
        "the samples' levels are of other weights: run `samples`"
    );
    Ok(())
}
