//! For each PDF that is named: the share of our words that Poppler's `pdftotext` also finds, and of its words that we
//! keep. The second is lower, since furniture and notes are left out on purpose.

use std::{collections::HashMap, env, error::Error, fs, process::Command};

use unicode_normalization::UnicodeNormalization;

fn main() -> Result<(), Box<dyn Error>> {
    println!("words  also found    kept  file");
    for path in env::args().skip(1) {
        let ours = match unshuffle_formats::read(&path, &fs::read(&path)?) {
            Ok(extracted) => word_counts(&extracted.text),
            Err(error) => {
                println!("{path}: {error}");
                continue;
            }
        };
        let theirs = Command::new("pdftotext")
            .args([&path, "-"])
            .output()?
            .stdout;
        let theirs = word_counts(&String::from_utf8_lossy(&theirs));
        let shared: usize = ours
            .iter()
            .map(|(word, &count)| theirs.get(word).map_or(0, |&n| n.min(count)))
            .sum();
        let [ours, theirs] = [ours, theirs].map(|counts| counts.values().sum::<usize>());
        let percent = |all| 100.0 * shared as f64 / all as f64;
        println!(
            "{ours:5}  {:9.1}%  {:5.1}%  {path}",
            percent(ours),
            percent(theirs)
        );
    }
    Ok(())
}

fn word_counts(text: &str) -> HashMap<String, usize> {
    let text: String = text.nfkc().collect();
    let mut counts = HashMap::new();
    for word in text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
    {
        *counts.entry(word.to_owned()).or_default() += 1;
    }
    counts
}
