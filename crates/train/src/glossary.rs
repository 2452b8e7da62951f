//! Makes the Deep Reader's German glossary from Frank Richter's dictionary, in the format of the program Ding.
//!
//! The dictionary lists a word's senses in no order. But its phrases use the usual sense most, so
//! IBM Model 1, which learns word translations from pairs of phrases, finds it.

use std::{fmt::Write, fs, path::Path};

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use unshuffle_engine::ModelFile;
use unshuffle_text::Language;

use crate::{
    corpus::{Corpus, Split},
    folder::ModelFolder,
};

const TERMS: &str = "\
# Made from the German-English dictionary of Frank Richter, TU Chemnitz (https://dict.tu-chemnitz.de/), copyright 1995-2023.
# Changed by Unshuffle: one gloss is chosen for each word. Under the GNU General Public License, version 2 or later.
";
const FUNCTION_WORDS: &str = include_str!("../data/function-words-de.txt");
const COMMON_WORDS: &str = include_str!("../data/common-words-de.txt");
const PHRASES: &str = include_str!("../data/phrases-de.txt");
const ROUNDS: usize = 4;
/// The first few synonyms are the usual ones.
const SYNONYMS: usize = 3;
/// How far a gloss is preferred for being a common English word.
const FAMILIARITY: f32 = 0.3;
const PLACEHOLDERS: [&str; 8] = [
    "etw.", "jdn.", "jdm.", "jds.", "jd.", "sth.", "sb.", "sb.’s",
];

/// A German phrase and an English one, as their words.
type Translation<'a> = (Vec<&'a str>, Vec<&'a str>);

/// Makes the glossary from the dictionary file, and stores it with the models.
pub fn build(dictionary: &Path, corpus: &Corpus, models: &ModelFolder) -> Result<()> {
    let dictionary = fs::read_to_string(dictionary)
        .with_context(|| format!("cannot read {}", dictionary.display()))?;
    let dictionary = without_notes(&dictionary);
    let translations: Vec<_> = dictionary.lines().flat_map(translations).collect();
    let likelihoods = align(&translations);
    let german = word_counts(
        corpus,
        &["wiki-de", "news-de", "prose-de"],
        Language::German,
    )?;
    let english = word_counts(corpus, &["prose", "news-en", "stories"], Language::English)?;

    let mut best = std::collections::BTreeMap::<&str, (f32, String)>::new();
    for (words, gloss) in &translations {
        let (&[word], 1..=3) = (&words[..], gloss.len()) else {
            continue;
        };
        let merit = |part: &&str| {
            let count = english.get(&part.to_lowercase()).copied().unwrap_or(0);
            likelihoods[&(word, *part)] * (1.0 + count as f32).powf(FAMILIARITY)
        };
        let merit = gloss.iter().map(merit).fold(f32::MAX, f32::min);
        if german.contains_key(&word.to_lowercase())
            && best.get(word).is_none_or(|(most, _)| merit > *most)
        {
            best.insert(word, (merit, gloss.join(" ")));
        }
    }
    for (words, gloss) in entries(COMMON_WORDS).chain(entries(FUNCTION_WORDS)) {
        best.extend(words.split(' ').map(|word| (word, (0.0, gloss.to_owned()))));
    }
    best.extend(entries(PHRASES).map(|(phrase, gloss)| (phrase, (0.0, gloss.to_owned()))));
    let mut file = TERMS.to_owned();
    best.iter()
        .try_for_each(|(word, (_, gloss))| writeln!(file, "{word}\t{gloss}"))?;
    models.put(ModelFile::Glossary(Language::German), file.as_bytes())
}

/// Of one of our own tables.
fn entries(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().filter_map(|line| line.split_once(": "))
}

/// Grammar, subject and usage stand in brackets.
fn without_notes(dictionary: &str) -> String {
    let mut depth = 0_u32;
    let is_kept = |&c: &char| {
        match c {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
            '\n' => depth = 0,
            _ => {}
        }
        depth == 0 && !")]}>".contains(c)
    };
    dictionary.chars().filter(is_kept).collect()
}

/// A line reads `Haus | Häuser :: house | houses`, and each part may list synonyms.
fn translations(line: &str) -> Vec<Translation<'_>> {
    fn synonyms<'a>(part: &'a str, particle: &str) -> Vec<Vec<&'a str>> {
        let words = |phrase: &'a str| {
            // A slash marks alternatives, as in "er/sie ging", or an abbreviation.
            let words = phrase
                .split_whitespace()
                .filter(|word| !word.contains('/') && !PLACEHOLDERS.contains(word));
            let words = words
                .skip_while(|word| *word == particle)
                .map(|word| word.trim_matches(|c: char| !c.is_alphabetic()));
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>()
        };
        part.split(';')
            .map(words)
            .filter(|words| !words.is_empty())
            .collect()
    }
    let Some((german, english)) = line.split_once("::").filter(|_| !line.starts_with('#')) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (german, english) in german.split('|').zip(english.split('|')) {
        let english = synonyms(english, "to");
        for phrase in synonyms(german, "sich") {
            found.extend(
                english
                    .iter()
                    .take(SYNONYMS)
                    .map(|gloss| (phrase.clone(), gloss.clone())),
            );
        }
    }
    found
}

/// P(English word | German word), by expectation and maximisation.
fn align<'a>(translations: &[Translation<'a>]) -> FxHashMap<(&'a str, &'a str), f32> {
    let mut likelihoods = FxHashMap::default();
    for _ in 0..ROUNDS {
        let mut counts = FxHashMap::<_, f32>::default();
        let mut totals = FxHashMap::<_, f32>::default();
        for (german, english) in translations {
            for &target in english {
                let likelihood = |source| {
                    likelihoods
                        .get(&(source, target))
                        .copied()
                        .unwrap_or(1.0_f32)
                };
                let sum: f32 = german.iter().copied().map(likelihood).sum();
                for &source in german {
                    let share = likelihood(source) / sum;
                    *counts.entry((source, target)).or_default() += share;
                    *totals.entry(source).or_default() += share;
                }
            }
        }
        counts
            .iter_mut()
            .for_each(|((source, _), count)| *count /= totals[source]);
        likelihoods = counts;
    }
    likelihoods
}

fn word_counts(
    corpus: &Corpus,
    names: &[&str],
    language: Language,
) -> Result<FxHashMap<String, u32>> {
    let mut counts = FxHashMap::default();
    for document in corpus.documents(names, Split::Train, language).load()? {
        for word in document
            .sentences()
            .into_iter()
            .flat_map(unshuffle_text::words)
        {
            *counts.entry(word.into_owned()).or_default() += 1;
        }
    }
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_show_which_sense_is_the_usual_one() {
        let dictionary = without_notes(
            "Schloss {n} :: lock\nSchloss {n} [arch.] | altes Schloss :: castle | old castle\n\
             etw. (gern) sehen | er/sie sah :: to see sth. | he/she saw",
        );
        let found: Vec<_> = dictionary.lines().flat_map(translations).collect();
        assert_eq!(
            found[3..],
            [(vec!["sehen"], vec!["see"]), (vec!["sah"], vec!["saw"])]
        );
        let likelihoods = align(&found);
        assert!(likelihoods[&("Schloss", "castle")] > likelihoods[&("Schloss", "lock")]);
    }
}
