//! Paragraphs in which people have labelled who refers to whom, and how the cues fare against those labels.

use std::{fs, ops::Range};

use anyhow::{Context, Result};
use serde::Deserialize;
use unshuffle_results::ReferenceResult;
use unshuffle_text::{
    Language,
    cues::{Cue, Kind, Span, wording},
};

use crate::corpus::{Corpus, Split};

const COLLECTION: &str = "references-en";

/// Some sentences, with every mention of a person or a thing.
pub struct Labelled {
    title: String,
    pub sentences: Vec<String>,
    /// In reading order.
    pub mentions: Vec<Mention>,
}

/// Words that stand for an entity, whose number holds for the whole document.
#[derive(Clone)]
pub struct Mention {
    pub words: Span,
    pub head: Span,
    pub entity: usize,
    /// Otherwise it is a clause, as in what a "this" sums up.
    pub is_nominal: bool,
}

/// A line of the collection. Its offsets count characters.
#[derive(Deserialize)]
struct Line {
    title: String,
    sentences: Vec<String>,
    words: Vec<Vec<(usize, usize, String)>>,
    mentions: Vec<StoredMention>,
}

#[derive(Deserialize)]
struct StoredMention {
    sentence: usize,
    span: [usize; 2],
    head: [usize; 2],
    entity: usize,
}

impl From<Line> for Labelled {
    fn from(
        Line {
            title,
            sentences,
            words,
            mentions,
        }: Line,
    ) -> Self {
        let mention = |stored: &StoredMention| {
            let text = &sentences[stored.sentence];
            let byte = |at| {
                text.char_indices()
                    .nth(at)
                    .map_or(text.len(), |(byte, _)| byte)
            };
            let span = |[start, end]: [usize; 2]| Span {
                fragment: stored.sentence,
                bytes: byte(start)..byte(end),
            };
            let class = words[stored.sentence]
                .iter()
                .find(|(start, ..)| *start == stored.head[0]);
            Mention {
                words: span(stored.span),
                head: span(stored.head),
                entity: stored.entity,
                is_nominal: class
                    .is_none_or(|(.., class)| !["VERB", "AUX", "ADJ", "ADV"].contains(&&**class)),
            }
        };
        let mut mentions: Vec<_> = mentions.iter().map(mention).collect();
        mentions.sort_by_key(|mention| (mention.head.fragment, mention.head.bytes.start));
        Self {
            title,
            sentences,
            mentions,
        }
    }
}

/// The paragraphs of one split.
pub fn paragraphs(corpus: &Corpus, split: Split) -> Result<Vec<Labelled>> {
    let path = corpus.file(COLLECTION, split);
    let unreadable = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(&path).with_context(unreadable)?;
    let lines = text.lines().map(serde_json::from_str::<Line>);
    lines
        .map(|line| Ok(line.with_context(unreadable)?.into()))
        .collect()
}

/// The same, with each document's paragraphs joined.
pub fn documents(corpus: &Corpus, split: Split) -> Result<Vec<Labelled>> {
    let mut documents: Vec<Labelled> = Vec::new();
    for mut paragraph in paragraphs(corpus, split)? {
        match documents
            .last_mut()
            .filter(|open| open.title == paragraph.title)
        {
            Some(open) => {
                for mention in &mut paragraph.mentions {
                    mention.words.fragment += open.sentences.len();
                    mention.head.fragment += open.sentences.len();
                }
                open.mentions.append(&mut paragraph.mentions);
                open.sentences.append(&mut paragraph.sentences);
            }
            None => documents.push(paragraph),
        }
    }
    Ok(documents)
}

impl Labelled {
    /// The shortest mention that starts with these words.
    pub fn mention_at(&self, words: &Span) -> Option<&Mention> {
        let starts_there = |it: &&Mention| {
            it.words.fragment == words.fragment && it.words.bytes.start == words.bytes.start
        };
        let within = self.mentions.iter().filter(|it| it.words.holds(words));
        let shortest = |a: &&Mention| a.words.bytes.len();
        // "all these tools" starts a word sooner.
        let headed = within
            .filter(|it| words.holds(&it.head))
            .min_by_key(shortest);
        self.mentions
            .iter()
            .filter(starts_there)
            .min_by_key(shortest)
            .or(headed)
    }

    /// Its entity's mentions before it, the nearest first.
    pub fn before<'a>(&'a self, mention: &'a Mention) -> impl Iterator<Item = &'a Mention> {
        let place = |it: &Mention| (it.head.fragment, it.head.bytes.start);
        let earlier = self
            .mentions
            .iter()
            .rev()
            .filter(move |other| place(other) < place(mention));
        earlier.filter(|other| other.entity == mention.entity)
    }

    /// Whether these words stand for something that was last mentioned in an earlier sentence.
    fn leans_back(&self, words: &Span) -> bool {
        let nearest = self
            .mention_at(words)
            .and_then(|own| self.before(own).next());
        nearest.is_some_and(|nearest| nearest.words.fragment < words.fragment)
    }

    /// Each place where a sentence has these words.
    fn occurrences<'a>(
        &'a self,
        fragment: usize,
        words: &'a str,
    ) -> impl Iterator<Item = Span> + 'a {
        let text = &self.sentences[fragment];
        let is_whole = move |bytes: &Range<usize>| {
            !text[..bytes.start].ends_with(char::is_alphanumeric)
                && !text[bytes.end..].starts_with(char::is_alphanumeric)
        };
        let found = text
            .match_indices(words)
            .map(|(start, _)| start..start + words.len());
        found
            .filter(is_whole)
            .map(move |bytes| Span { fragment, bytes })
    }

    /// Whether the words that a cue points to hold the head of a mention of its entity, and lie mostly within that mention.
    fn is_right(&self, cue: &Cue) -> bool {
        let Some(target) = &cue.points_to else {
            return self.occurrences(cue.fragment, &cue.words).any(|words| {
                let own = self.mention_at(&words);
                own.is_some_and(|own| self.before(own).any(|it| it.words.fragment < cue.fragment))
            });
        };
        let names = |named: &Span, mention: &Mention| {
            let [ours, theirs] = [&named.bytes, &mention.words.bytes];
            let shared = ours
                .end
                .min(theirs.end)
                .saturating_sub(ours.start.max(theirs.start));
            named.holds(&mention.head) && 2 * shared >= ours.len().min(theirs.len())
        };
        self.occurrences(cue.fragment, &cue.words)
            .filter_map(|words| self.mention_at(&words))
            .any(|own| {
                let mut named = self.occurrences(target.fragment, &target.words);
                named.any(|named| self.before(own).any(|mention| names(&named, mention)))
            })
    }

    /// Adds how its cues fare, for he, she, it, they and their forms, and this, these and those.
    pub fn grade(&self, cues: &[Cue], result: &mut ReferenceResult) {
        let wording = wording(&self.sentences, Language::English);
        let pointers = || {
            wording
                .iter()
                .flatten()
                .filter_map(|word| word.pointer.as_ref())
        };
        for (fragment, sentence) in self.sentences.iter().enumerate() {
            let own = || pointers().filter(|it| it.words.fragment == fragment);
            let is_pointer = |cue: &&Cue| {
                own().any(|it| sentence[it.words.bytes.start..].starts_with(&cue.words))
            };
            let cues = || {
                cues.iter()
                    .filter(|cue| cue.fragment == fragment)
                    .filter(is_pointer)
            };
            let named = || {
                cues().filter(|cue| {
                    matches!(cue.kind, Kind::Pronoun | Kind::Demonstrative)
                        && cue.points_to.is_some()
                })
            };
            let unnamed =
                || cues().filter(|cue| cue.kind != Kind::Opener && cue.points_to.is_none());
            let leans_back = own().any(|pointer| self.leans_back(&pointer.words));
            let right = named().filter(|cue| self.is_right(cue)).count();
            result.named += named().count();
            result.named_rightly += right;
            result.unnamed += unnamed().count();
            result.unnamed_rightly += unnamed().filter(|cue| self.is_right(cue)).count();
            result.leaning += usize::from(leans_back);
            result.explained += usize::from(leans_back && right > 0);
        }
    }
}
