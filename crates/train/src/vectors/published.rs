//! Vectors in GloVe's text format: on each line a word and its numbers, the commonest word first.

use std::{fs::File, io::BufReader, path::Path};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashSet;
use unshuffle_engine::training::Vectors;

use super::table;
use crate::documents::numbered_lines;

/// Reads no further than the first `size` words. They are lower-cased, and the first of each stays.
pub fn read(path: &Path, size: usize) -> Result<Vectors> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let mut words = Vec::new();
    let mut values = Vec::new();
    let mut seen = FxHashSet::default();
    let mut dimensions = None;
    for (line, number) in numbered_lines(BufReader::new(file)) {
        let place = || format!("{}, line {number}", path.display());
        let line = line.with_context(place)?;
        let fields: Vec<&str> = line.split_ascii_whitespace().collect();
        // word2vec and fastText open with a line of two counts.
        let is_header = dimensions.is_none()
            && fields.len() == 2
            && fields.iter().all(|field| field.parse::<usize>().is_ok());
        if is_header {
            continue;
        }
        let Some((word, numbers)) = fields.split_first() else {
            continue;
        };

        let expected = *dimensions.get_or_insert(numbers.len());
        ensure!(expected > 0, "{}: expected a word and its numbers", place());
        ensure!(
            numbers.len() == expected,
            "{}: expected a word and {expected} numbers, found {}",
            place(),
            numbers.len()
        );
        let parse = |field: &&str| {
            field
                .parse::<f32>()
                .ok()
                .filter(|value| value.is_finite())
                .with_context(|| format!("{}: {field:?} is not a number", place()))
        };
        let vector = numbers.iter().map(parse).collect::<Result<Vec<_>>>()?;
        if seen.insert(word.to_lowercase()) {
            words.push(word.to_lowercase());
            values.extend(vector);
        }
        if words.len() == size {
            break;
        }
    }
    let dimensions = dimensions.with_context(|| format!("{} holds no vectors", path.display()))?;
    Ok(Vectors::new(words, table(values, dimensions)))
}
