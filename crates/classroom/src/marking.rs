//! Where in a text its cues stand, so that they can be highlighted, and which of them an order breaks.

use std::ops::Range;

use unshuffle_text::cues::{Cue, Kind};

/// One of the two ends of a cue, by the cue's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The words that lean back.
    Words(usize),
    /// What they lean on.
    Target(usize),
}

/// A piece of a fragment throughout which the same ends lie.
#[derive(Debug, PartialEq, Eq)]
pub struct Stretch<'a> {
    pub text: &'a str,
    pub ends: Vec<End>,
}

impl End {
    /// Whether it is a whole statement, which a highlight would only drown.
    pub fn is_statement(self, cues: &[Cue]) -> bool {
        use Kind::{Addition, Answer, Contrast, Definite, Example, Pair, Reference, Result, Time};
        match self {
            Self::Words(cue) => cues[cue].kind == Answer,
            Self::Target(cue) => matches!(
                cues[cue].kind,
                Reference
                    | Definite
                    | Contrast
                    | Result
                    | Addition
                    | Example
                    | Pair
                    | Time
                    | Answer
            ),
        }
    }
}

/// The first cue that an order of the fragments leaves without what it needs, although the text has that.
pub fn broken_by<'a>(order: &[usize], cues: &'a [Cue]) -> Option<&'a Cue> {
    use Kind::{Answer, Article, Date, Definite, Demonstrative, Name, Opener, Pronoun, Repetition};
    order.iter().enumerate().find_map(|(place, &fragment)| {
        let is_broken = |cue: &&Cue| match (cue.kind, &cue.points_to) {
            // These make an order likelier, and leave none impossible.
            (Opener | Date | Repetition | Definite | Name | Answer, _) => false,
            _ if place == 0 => true,
            (Pronoun | Demonstrative | Article, Some(target)) => {
                order[place..].contains(&target.fragment)
            }
            _ => false,
        };
        cues.iter()
            .filter(|cue| cue.fragment == fragment)
            .find(is_broken)
    })
}

/// The whole text of one fragment, cut wherever an end of a cue starts or stops.
pub fn stretches<'a>(text: &'a str, fragment: usize, cues: &[Cue]) -> Vec<Stretch<'a>> {
    let mut ends = Vec::new();
    for (index, cue) in cues.iter().enumerate() {
        if cue.fragment == fragment {
            ends.extend(locate(&cue.words, text).map(|bytes| (End::Words(index), bytes)));
        }
        if let Some(target) = cue
            .points_to
            .as_ref()
            .filter(|target| target.fragment == fragment)
        {
            ends.extend(locate(&target.words, text).map(|bytes| (End::Target(index), bytes)));
        }
    }
    let next_cut = |start: usize| {
        let cuts = ends
            .iter()
            .flat_map(|(_, bytes)| [bytes.start, bytes.end])
            .chain([text.len()]);
        cuts.filter(|&cut| cut > start).min().map(|end| start..end)
    };
    let stretch = |bytes: Range<usize>| Stretch {
        ends: ends
            .iter()
            .filter(|(_, own)| own.contains(&bytes.start))
            .map(|&(end, _)| end)
            .collect(),
        text: &text[bytes],
    };
    std::iter::successors(next_cut(0), |last| next_cut(last.end))
        .map(stretch)
        .collect()
}

/// "it" is not to be found in "with".
fn locate(words: &str, text: &str) -> Option<Range<usize>> {
    text.match_indices(words)
        .map(|(start, _)| start..start + words.len())
        .find(|bytes| {
            !text[..bytes.start].ends_with(char::is_alphanumeric)
                && !text[bytes.end..].starts_with(char::is_alphanumeric)
        })
}
