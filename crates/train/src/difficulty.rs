//! Measures how hard each bundled sample is. No model learns anything from this.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use strum::VariantArray;
use unshuffle_classroom::samples::{Difficulties, Sample};
use unshuffle_engine::{Posterior, Reading};
use unshuffle_text::Language;

use crate::{
    folder::{self, ModelFolder},
    results::Section,
    staleness,
};

pub const FILE: &str = "crates/classroom/samples/difficulty.json";

/// Writes, by title, the bits that the Deep Reader lacks of knowing the right order: −log₂ of its probability.
pub fn write(models: &ModelFolder, path: &Path) -> Result<()> {
    let library = models.library();
    let mut surprises = BTreeMap::new();
    for &language in Language::VARIANTS {
        for sample in Sample::in_language(language) {
            let fragments = sample.document.cut(sample.cut())?;
            let scores = Reading::of(&*library.deep(language)?, &fragments, &mut |_| {})?.scores();
            let probability =
                Posterior::of(&scores, &(0..fragments.len()).collect::<Vec<_>>()).order;
            surprises.insert(
                sample.title.to_owned(),
                (-100.0 * probability.max(1e-30).log2()).round() / 100.0,
            );
        }
    }
    let difficulties = Difficulties {
        checksum: staleness::checksum(Section::Deep, models)?,
        surprises,
    };
    folder::write(
        path,
        (serde_json::to_string_pretty(&difficulties)? + "\n").as_bytes(),
    )
}
