//! Measures how hard each bundled sample is. No model learns anything from this.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use unshuffle_classroom::samples::Sample;
use unshuffle_engine::{Language, Reading, VariantArray, search::Posterior};

use crate::shelf::{self, Shelf};

/// Writes, by title, the bits that the Reader lacks of knowing the right order: −log₂ of its probability.
pub fn write(shelf: &Shelf, path: &Path) -> Result<()> {
    let library = shelf.library();
    let mut surprises = BTreeMap::new();
    for &language in Language::VARIANTS {
        for sample in Sample::in_language(language) {
            let fragments = sample.document.cut(sample.cut())?;
            let scores = Reading::of(&*library.reader(language)?, &fragments, &mut |_| {})?.scores();
            let probability = Posterior::of(&scores, &(0..fragments.len()).collect::<Vec<_>>()).order;
            surprises.insert(sample.title, (-100.0 * f64::from(probability).log2()).round() / 100.0);
        }
    }
    shelf::write(path, (serde_json::to_string_pretty(&surprises)? + "\n").as_bytes())
}
