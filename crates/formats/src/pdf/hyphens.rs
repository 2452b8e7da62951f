//! Tells the hyphen of `over-night` at the end of a line from that of `well-known`.

use std::collections::HashSet;

use unshuffle_engine::text::unwrapped;

use super::lines::Line;

const SOFT_HYPHEN: char = '\u{ad}';
/// These split words only when they are told to. Skia prints for Chromium and Google Docs.
const RELUCTANT_PRODUCERS: [&str; 3] = ["Word", "LibreOffice", "Skia"];

pub struct Hyphenation {
    /// How the document spells its words within a line.
    spellings: HashSet<String>,
    splits_words: bool,
}

impl Hyphenation {
    pub fn of<'a>(lines: impl Iterator<Item = &'a Line>, producer: &str) -> Self {
        let lines: Vec<_> = lines.map(|line| line.text.as_str()).collect();
        let hyphenated = lines.iter().filter(|line| line.ends_with('-')).count();
        let is_reluctant = RELUCTANT_PRODUCERS.iter().any(|name| producer.contains(name));
        Self {
            spellings: lines.iter().flat_map(|line| line.split(' ')).map(spelling).collect(),
            splits_words: !is_reluctant || hyphenated > 2.max(lines.len() / 20),
        }
    }

    /// The lines of a paragraph as one.
    pub fn unwrap(&self, lines: &[&str]) -> String {
        let mut pieces: Vec<String> = Vec::new();
        for line in lines {
            // Browsers split words with the typographic hyphen.
            let line = line.strip_suffix('‐').map_or_else(|| line.to_string(), |stem| format!("{stem}{SOFT_HYPHEN}"));
            match pieces.last_mut() {
                Some(piece) if piece.ends_with(SOFT_HYPHEN) || self.keeps_its_dash(piece, &line) => *piece += &line,
                _ => pieces.push(line),
            }
        }
        unwrapped(pieces.iter().map(String::as_str)).replace(SOFT_HYPHEN, "")
    }

    fn keeps_its_dash(&self, line: &str, next: &str) -> bool {
        let (head, tail) = (line.rsplit(' ').next().unwrap_or(line), next.split(' ').next().unwrap_or(next));
        let Some(stem) = head.strip_suffix('-') else {
            return head.chars().count() > 1 && head.ends_with(['–', '—']);
        };
        let is_known = |word: String| self.spellings.contains(&spelling(&word));
        // The engine knows the hyphen of `Ein- und Ausgang`, and leaves a space after it.
        let is_suspended = || unwrapped([head, next]).starts_with(&format!("{head} "));
        !is_known(format!("{stem}{tail}"))
            && (!self.splits_words
                || is_known(format!("{head}{tail}"))
                || stem.contains('-')
                || tail.trim_end_matches('-').contains('-'))
            && !is_suspended()
    }
}

fn spelling(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}
