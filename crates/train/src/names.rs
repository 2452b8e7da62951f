//! What the map calls a training fragment: its article's title and its most telling words. No sentence is kept.

use anyhow::Result;
use rustc_hash::FxHashMap;
use unshuffle_engine::ModelFile;
use unshuffle_text::{Cut, Document, Lexicon, words};

use crate::{fit::PLACES, folder::ModelFolder};

const WORDS_A_PART: usize = 3;
const SHORTEST_WORD: usize = 4;
/// A rarer word is as often a slip as a topic.
const FEWEST_PARTS_WITH_A_WORD: usize = 2;

/// Writes a line an article: its title, and the words of each fifth, with tabs between.
pub fn put(models: &ModelFolder, file: ModelFile, articles: &[&Document]) -> Result<()> {
    let parts = |article: &&Document| article.cut(Cut::parts(PLACES)).unwrap_or_default();
    let counts = |part: String| {
        let lexicon = Lexicon::of(articles[0].language);
        let is_telling = |word: &str| {
            word.chars().count() >= SHORTEST_WORD
                && word.chars().all(char::is_alphabetic)
                && !lexicon.is_function_word(word)
        };
        let mut counts = FxHashMap::<String, usize>::default();
        for word in words(&part).filter(|word| is_telling(word)) {
            *counts.entry(word.into_owned()).or_default() += 1;
        }
        counts
    };
    let counted: Vec<Vec<_>> = articles
        .iter()
        .map(|it| parts(it).into_iter().map(counts).collect())
        .collect();
    let mut holders = FxHashMap::<&str, usize>::default();
    for word in counted.iter().flatten().flat_map(|counts| counts.keys()) {
        *holders.entry(word).or_default() += 1;
    }

    let mut lines = String::new();
    for ((article, parts), number) in articles.iter().zip(&counted).zip(1..) {
        let title = article
            .title
            .clone()
            .unwrap_or_else(|| format!("#{number}"));
        let in_title: Vec<_> = words(&title).collect();
        lines += &title.replace(['\t', '\n'], " ");
        for counts in parts {
            let tf_idf = |word: &str| {
                counts[word] as f32 * ((PLACES * articles.len()) as f32 / holders[word] as f32).ln()
            };
            let mut telling: Vec<_> = counts.keys().map(String::as_str).collect();
            telling.retain(|word| {
                holders[word] >= FEWEST_PARTS_WITH_A_WORD && !in_title.iter().any(|it| it == word)
            });
            telling.sort_by(|a, b| tf_idf(b).total_cmp(&tf_idf(a)).then(a.cmp(b)));
            telling.truncate(WORDS_A_PART);
            lines += "\t";
            lines += &telling.join(" ");
        }
        lines += "\n";
    }
    models.put(file, lines.as_bytes())
}
