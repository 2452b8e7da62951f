//! Tells the hyphen of `over-night` at the end of a line from that of `well-known`.

use std::collections::HashSet;

use unshuffle_text::unwrapped;

use super::lines::Line;

/// These split words only when they are told to. Skia prints for Chromium and Google Docs.
const RELUCTANT_PRODUCERS: [&str; 3] = ["Word", "LibreOffice", "Skia"];

/// What a document shows about its own use of hyphens.
pub struct Hyphenation {
    /// How the document spells its words within a line.
    spellings: HashSet<String>,
    splits_words: bool,
}

/// What becomes of a line break.
enum Seam {
    Space,
    /// Nothing, and the hyphen or dash stays.
    Compound,
    /// Nothing, and the hyphen goes.
    Split,
}

impl Hyphenation {
    /// Learns from all the lines, and from the program that made the file.
    pub fn of<'a>(lines: impl Iterator<Item = &'a Line>, producer: &str) -> Self {
        let lines: Vec<_> = lines.map(|line| line.text.as_str()).collect();
        let hyphenated = lines.iter().filter(|line| line.ends_with('-')).count();
        let is_reluctant = RELUCTANT_PRODUCERS
            .iter()
            .any(|name| producer.contains(name));
        Self {
            spellings: lines
                .iter()
                .flat_map(|line| line.split(' '))
                .map(spelling)
                .collect(),
            splits_words: !is_reluctant || hyphenated > 2.max(lines.len() / 20),
        }
    }

    /// The lines of a paragraph as one.
    pub fn join(&self, lines: &[&str]) -> String {
        let mut paragraph = String::new();
        let mut head = "";
        for line in lines {
            match self.seam(head, line) {
                Seam::Space => paragraph.push(' '),
                Seam::Compound => {}
                Seam::Split => _ = paragraph.pop(),
            }
            paragraph.push_str(line);
            head = line.rsplit(' ').next().unwrap_or(line);
        }
        paragraph.trim_start().to_owned()
    }

    /// Takes the word before a line break, and the line after it.
    fn seam(&self, head: &str, line: &str) -> Seam {
        let tail = line.split(' ').next().unwrap_or(line);
        let is_known = |word: String| self.spellings.contains(&spelling(&word));
        let mut stem = head.chars();
        match (stem.next_back(), stem.as_str()) {
            (_, "") => Seam::Space,
            // Browsers split words with the typographic hyphen.
            (Some('\u{ad}' | '‐'), _) => Seam::Split,
            (Some('–' | '—'), _) => Seam::Compound,
            (Some('-'), stem) if is_known(format!("{stem}{tail}")) => Seam::Split,
            (Some('-'), stem) => {
                let has_more_hyphens =
                    stem.contains('-') || tail.trim_end_matches('-').contains('-');
                let is_compound =
                    !self.splits_words || has_more_hyphens || is_known(format!("{head}{tail}"));
                // The engine knows `Ein- und Ausgang`, and that a capital or a digit keeps its hyphen.
                match unwrapped([head, line]).strip_prefix(head) {
                    Some(rest) if rest.starts_with(' ') => Seam::Space,
                    None if !is_compound => Seam::Split,
                    _ => Seam::Compound,
                }
            }
            _ => Seam::Space,
        }
    }
}

fn spelling(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase()
}
