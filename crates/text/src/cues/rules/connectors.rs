//! Words that say how a sentence stands to the one before: "However", "therefore", "Afterwards".

use std::ops::Range;

use super::Tie;
use crate::cues::{Kind, lexicon::Class, sentence::ParsedSentence, text::Join};

const KINDS: [(Class, Kind); 5] = [
    (Class::Contrast, Kind::Contrast),
    (Class::Result, Kind::Result),
    (Class::Example, Kind::Example),
    (Class::Addition, Kind::Addition),
    (Class::Time, Kind::Time),
];

/// A connector, which answers to the whole sentence before.
pub fn connector(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let (kind, words) = connector_in(sentence)?;
    Some(Tie::new(kind, sentence.span(words), previous.whole()))
}

/// The kind and the words of the first connector that points out of the sentence.
pub fn connector_in(sentence: &ParsedSentence) -> Option<(Kind, Range<usize>)> {
    let mut start = 0;
    let clause_end = sentence.first_clause_end();
    // Up to and with the word that ends the clause, since it may start "as a result" or "since then".
    while start <= clause_end && start < sentence.words.len() {
        let (mut words, classes) = sentence
            .expression(start)
            .unwrap_or((start..start + 1, Default::default()));
        let kind = KINDS
            .into_iter()
            .find_map(|(class, kind)| classes.has(class).then_some(kind));
        let floats = classes.has(Class::Floating) && !is_comparative(sentence, start);
        if let Some(kind) = kind.filter(|_| start == 0 || floats) {
            // Some are listed with the comma that tells them from their other senses.
            words.end -= usize::from(sentence.words[words.end - 1].is_mark());
            words.start = if sentence.is(start, Class::Later) {
                span_start(sentence, start)
            } else {
                start
            };
            return Some((kind, words));
        }
        start = words.end;
    }
    None
}

/// In "School should start later." the word compares, and does not count from an event.
fn is_comparative(sentence: &ParsedSentence, position: usize) -> bool {
    let ends_clause = sentence
        .words
        .get(position + 1)
        .is_none_or(|next| next.is_mark() || next.key == "than");
    position > 0
        && sentence.is(position, Class::Later)
        && !sentence.is(position - 1, Class::Duration)
        && ends_clause
}

/// Where the "Two years" before a "later" start.
fn span_start(sentence: &ParsedSentence, later: usize) -> usize {
    if later == 0 || !sentence.is(later - 1, Class::Duration) {
        return later;
    }
    let amount = sentence.words[..later - 1].iter().rev();
    let amount = amount.take_while(|word| word.is(Class::Determiner) || word.is_number());
    later - 1 - amount.count()
}
