//! The fragments as sentences, and what the rules need to know of them all.

use rustc_hash::FxHashMap;

use super::lexicon::Class;
use super::phrases::{Form, ProperWords};
use super::sentence::{ParsedSentence, Span};
use super::word::TaggedWord;
use crate::Language;

/// How many sentences back a cue may point.
const REACH: usize = 4;

/// All the fragments, parsed.
pub struct ParsedText<'a> {
    pub fragments: Vec<&'a str>,
    pub sentences: Vec<ParsedSentence>,
    /// For each root, the fragments that hold it, in order.
    places: FxHashMap<String, Vec<usize>>,
}

/// The first sentence of a fragment, and what comes before it.
#[derive(Clone, Copy)]
pub struct Join<'a> {
    pub text: &'a ParsedText<'a>,
    pub sentence: &'a ParsedSentence,
    /// The last sentence of the fragment before.
    pub previous: &'a ParsedSentence,
    within_reach: &'a [ParsedSentence],
}

impl<'a> ParsedText<'a> {
    /// Parses fragments that stand in their true order.
    pub fn read(fragments: impl Iterator<Item = &'a str>, language: Language) -> Self {
        let fragments: Vec<_> = fragments.collect();
        let mut unparsed = Vec::new();
        let mut places = FxHashMap::<_, Vec<_>>::default();
        for (index, fragment) in fragments.iter().enumerate() {
            for words in ParsedSentence::split(fragment, language) {
                for word in words.iter().filter(|word| word.is_open()) {
                    let holders = places.entry(word.root.clone()).or_default();
                    if holders.last() != Some(&index) {
                        holders.push(index);
                    }
                }
                unparsed.push((index, words));
            }
        }
        let proper = ProperWords::among(unparsed.iter().map(|(_, words)| words.as_slice()));
        let mut sentences: Vec<_> = unparsed
            .into_iter()
            .map(|(index, words)| ParsedSentence::parse(index, words, &proper, language))
            .collect();
        recognise_surnames(&mut sentences);
        Self {
            fragments,
            sentences,
            places,
        }
    }

    /// Each place where one fragment meets the next.
    pub fn joins(&self) -> impl Iterator<Item = Join<'_>> {
        (1..self.sentences.len()).filter_map(|index| {
            let previous = &self.sentences[index - 1];
            let sentence = &self.sentences[index];
            let within_reach = &self.sentences[index.saturating_sub(REACH)..index];
            (previous.fragment + 1 == sentence.fragment).then_some(Join {
                text: self,
                sentence,
                previous,
                within_reach,
            })
        })
    }

    /// The fragments that hold a word of this family, in order.
    pub fn fragments_with(&self, word: &TaggedWord) -> &[usize] {
        self.places.get(&word.root).map_or(&[], Vec::as_slice)
    }

    /// The words of a span, exactly as they are written.
    pub fn quote(&self, span: &Span) -> String {
        self.fragments[span.fragment][span.bytes.clone()].into()
    }
}

impl<'a> Join<'a> {
    /// The sentences that a cue may point to, nearest first.
    pub fn earlier(self) -> impl Iterator<Item = &'a ParsedSentence> {
        self.within_reach.iter().rev()
    }
}

/// After "Marie Curie", a bare "Curie" is a woman.
fn recognise_surnames(sentences: &mut [ParsedSentence]) {
    let mut people = FxHashMap::default();
    for ParsedSentence { words, phrases, .. } in sentences {
        for phrase in phrases {
            let head = &words[phrase.words.end - 1];
            if phrase.name.len() > 1 && words[phrase.name.start].is(Class::GivenName) {
                people.insert(head.key.clone(), phrase.agreement);
            } else if let Some(&agreement) = people.get(&head.key)
                && head.is_capital
                && phrase.form == Form::Bare
                && phrase.words.len() == 1
            {
                phrase.agreement = agreement;
                phrase.name = phrase.words.clone();
            }
        }
    }
}
