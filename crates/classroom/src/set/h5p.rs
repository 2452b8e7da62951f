//! An exercise as an H5P package of the type Sort the Paragraphs. No H5P container takes that type, so each text is a
//! package of its own. It holds no libraries, and imports where the type is installed.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{
    DealtSet, Exercise, Grading,
    markup::{escaped, task},
    phrases::Phrases,
};

/// The content type takes no fewer.
pub const LEAST_CARDS: usize = 3;
const LIBRARY: &str = "H5P.SortParagraphs";
/// H5P counts to 255 in UTF-16, where a character may take two.
const LONGEST_TITLE: usize = 127;

/// `None` for a text with too few cards. H5P takes one right order, so further accepted ones are left out.
pub fn export(set: &DealtSet, index: usize) -> Option<Vec<u8>> {
    let exercise = set
        .exercises
        .get(index)
        .filter(|exercise| exercise.puzzle.card_count() >= LEAST_CARDS)?;
    let title = format!("{}. {}", index + 1, exercise.title().unwrap_or(&set.title));
    let files = [
        ("h5p.json", description(&title, exercise)),
        ("content/content.json", content(set, exercise)),
    ];
    Some(zipped(&files).expect("it is written to memory"))
}

fn description(title: &str, exercise: &Exercise) -> Value {
    let document = exercise.puzzle.document();
    let words: Vec<_> = title.split_whitespace().collect();
    let mut description = json!({
        "title": words.join(" ").chars().take(LONGEST_TITLE).collect::<String>(),
        "language": document.language,
        "mainLibrary": LIBRARY,
        "embedTypes": ["iframe"],
        "license": "U",
        "preloadedDependencies": [{ "machineName": LIBRARY, "majorVersion": 0, "minorVersion": 11 }],
    });
    if let Some(article) = &document.source {
        description["license"] = "CC BY-SA".into();
        description["licenseVersion"] = "4.0".into();
        description["source"] = article.address().into();
    }
    description
}

fn content(set: &DealtSet, exercise: &Exercise) -> Value {
    let paragraphs = exercise
        .puzzle
        .fragments()
        .iter()
        .map(|card| format!("<p>{}</p>", escaped(card)));
    // H5P has only these two.
    let scoring = match set.grading {
        Grading::Place | Grading::AllOrNothing => "positions",
        Grading::Neighbours | Grading::LongestRun => "transitions",
    };
    let phrases = Phrases::of(exercise.puzzle.document().language);
    json!({
        "taskDescription": task(set, exercise),
        "paragraphs": paragraphs.collect::<Vec<_>>(),
        // The player throws at Check without a range of feedback, or without `a11y.yourResult`.
        "overallFeedback": [{ "from": 0, "to": 100 }],
        "a11y": phrases.a11y,
        "l10n": phrases.l10n,
        "behaviour": {
            "scoringMode": scoring,
            "applyPenalties": false,
            "duplicatesInterchangeable": true,
            "addButtonsForMovement": true,
            "enableRetry": set.second_try,
            "enableSolutionsButton": true,
        },
    })
}

fn zipped(files: &[(&str, Value)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, json) in files {
        archive.start_file(*name, SimpleFileOptions::default())?;
        archive.write_all(json.to_string().as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
