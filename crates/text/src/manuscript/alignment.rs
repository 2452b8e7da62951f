//! Finds the words of sentences in the text that they were cleaned from, by a diff.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput, Token};

use crate::normalised;

/// The part of a sentence that is certain.
pub(super) struct Core {
    /// From the first word that is found to the last.
    pub bytes: Range<usize>,
    /// How many spaces the sentence has before that first word.
    pub spaces_before: usize,
}

/// Of each sentence, unless none of its words is found. Words in the unread bytes are passed over.
pub(super) fn cores(text: &str, sentences: &[&str], unread: &[Range<usize>]) -> Vec<Option<Core>> {
    let mut is_unread = vec![false; text.len()];
    for bytes in unread {
        is_unread[bytes.clone()].fill(true);
    }
    let written: Vec<_> = words(text).filter(|word| !is_unread[word.start]).collect();
    let mut input = InternedInput::default();
    input.update_before(written.iter().map(|word| normalised(&text[word.clone()])));
    input.update_after(
        sentences
            .iter()
            .flat_map(|sentence| words(sentence).map(|word| sentence[word].to_owned())),
    );
    let diff = Diff::compute(Algorithm::Myers, &input);
    let mut kept = (0..written.len()).filter(|&word| !diff.is_removed(word as u32));
    let mut matches = (0..input.after.len()).map(|word| {
        if diff.is_added(word as u32) {
            None
        } else {
            kept.next()
        }
    });
    let core = |sentence: &&str| {
        let (starts, mut found): (Vec<_>, Vec<_>) = words(sentence)
            .filter_map(|word| Some((word.start, matches.next()??)))
            .unzip();
        draw_together(&mut found, &input.before);
        Some(Core {
            bytes: written[*found.first()?].start..written[*found.last()?].end,
            spaces_before: sentence[..starts[0]].matches(' ').count(),
        })
    };
    sentences.iter().map(core).collect()
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}');
    text.split(move |c| !is_letter(c))
        .filter(|word| !word.is_empty())
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        })
}

/// A sentence's first words may also open the caption above it, and its last may end the table below.
fn draw_together(found: &mut [usize], words: &[Token]) {
    for next in (1..found.len()).rev() {
        if words[found[next] - 1] == words[found[next - 1]] {
            found[next - 1] = found[next] - 1;
        }
    }
    for next in 1..found.len() {
        if words[found[next - 1] + 1] == words[found[next]] {
            found[next] = found[next - 1] + 1;
        }
    }
}
