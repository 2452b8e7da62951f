//! The cues of the bundled texts, as a language model has read and corrected them.
//!
//! An empty line parts the texts. Each has its id and title, then a line a cue, then its likeliest wrong orders.
//! A cue is its fragment, kind and words, and perhaps the fragment and words that it points to, with `*` for all of them.
//!
//! ```text
//! 3fa1b2c4 ⇥ Mary Anning
//! 1 ⇥ pronoun ⇥ She ⇥ 0 ⇥ Mary Anning
//! 2 ⇥ contrast ⇥ However ⇥ 1 ⇥ *
//! rivals ⇥ 0213 0132
//! ```

use std::fmt::Write;

use rustc_hash::FxHashMap;
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};
use sha2::{Digest, Sha256};
use unshuffle_text::cues::{Cue, Kind, Mention};

use crate::{Damage, QuickCues};

const ALL_WORDS: &str = "*";
/// An order has one digit a fragment.
const RADIX: u32 = 36;

/// Each text's lines, by its id.
pub struct CheckedCues(FxHashMap<String, String>);

impl CheckedCues {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let texts = str::from_utf8(bytes)
            .map_err(Damage::new)?
            .split_terminator("\n\n");
        let entry = |lines: &str| {
            (
                lines.chars().take_while(char::is_ascii_hexdigit).collect(),
                lines.to_owned(),
            )
        };
        Ok(Self(texts.map(entry).collect()))
    }

    /// The text's lines as they stand in the file.
    pub fn lines_of(&self, fragments: &[String]) -> Option<&str> {
        self.0.get(&id(fragments)).map(|lines| lines.trim_end())
    }

    /// `None` for any other text, or if a line does not quote this one.
    pub fn of(&self, fragments: &[String]) -> Option<QuickCues> {
        let mut checked = QuickCues::default();
        for line in self.lines_of(fragments)?.lines().skip(1) {
            match line.strip_prefix("rivals\t") {
                Some(orders) => {
                    checked.rivals = orders.split(' ').map(order).collect::<Option<_>>()?
                }
                None => checked.cues.push(cue(line, fragments)?),
            }
        }
        Some(checked)
    }

    /// The lines for one text.
    pub fn write(title: &str, fragments: &[String], cues: &[Cue], rivals: &[Vec<usize>]) -> String {
        let mut lines = format!("{}\t{title}", id(fragments));
        for Cue {
            kind,
            fragment,
            words,
            points_to,
        } in cues
        {
            let kind = format!("{kind:?}").to_lowercase();
            _ = write!(lines, "\n{fragment}\t{kind}\t{words}");
            if let Some(Mention { fragment, words }) = points_to {
                let words = if *words == fragments[*fragment] {
                    ALL_WORDS
                } else {
                    words
                };
                _ = write!(lines, "\t{fragment}\t{words}");
            }
        }
        let spell = |order: &Vec<usize>| {
            order
                .iter()
                .filter_map(|&it| char::from_digit(it as u32, RADIX))
                .collect()
        };
        let rivals: Vec<String> = rivals.iter().map(spell).collect();
        if !rivals.is_empty() {
            _ = write!(lines, "\nrivals\t{}", rivals.join(" "));
        }
        lines
    }
}

fn id(fragments: &[String]) -> String {
    let hash = Sha256::digest(fragments.join("\t"));
    format!(
        "{:08x}",
        u32::from_be_bytes(std::array::from_fn(|index| hash[index]))
    )
}

fn order(digits: &str) -> Option<Vec<usize>> {
    digits
        .chars()
        .map(|digit| Some(digit.to_digit(RADIX)? as usize))
        .collect()
}

fn cue(line: &str, fragments: &[String]) -> Option<Cue> {
    let quote = |fragment: &str, words: &str| {
        let fragment = fragment.parse().ok()?;
        let whole: &String = fragments.get(fragment)?;
        let words = if words == ALL_WORDS { whole } else { words };
        whole.contains(words).then(|| Mention {
            fragment,
            words: words.into(),
        })
    };
    let fields: Vec<_> = line.split('\t').collect();
    let (&[fragment, kind, words], target) = fields.split_first_chunk()?;
    let Mention { fragment, words } = quote(fragment, words)?;
    Some(Cue {
        kind: Kind::deserialize(StrDeserializer::<Error>::new(kind)).ok()?,
        fragment,
        words,
        points_to: match target {
            [fragment, words] => Some(quote(fragment, words)?),
            _ => None,
        },
    })
}
