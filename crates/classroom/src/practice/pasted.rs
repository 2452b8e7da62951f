//! Items from a learner's own text: exam questions with their answers, or prose in its right order.

use unshuffle_text::{
    Article, Card, Document, Error, Fragments, Language, Result, ends_like_a_sentence,
    limits::{MAX_TEXT_BYTES, check_cards},
    offered_orders,
};

use super::task::FEWEST_SENTENCES;

/// A longer paragraph is cut into passages.
const MOST_SENTENCES: usize = 6;
/// What a line that gives a question's answer starts with, the longer spelling first.
const KEY_WORDS: [&str; 10] = [
    "correct answer",
    "correct order",
    "richtige reihenfolge",
    "answer key",
    "answer",
    "ans",
    "key",
    "solution",
    "antwort",
    "lösung",
];

/// What was understood of a paste.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasted {
    pub texts: Vec<Document>,
    /// Questions that have no answer, or one that does not fit them. Their right order is unknown.
    pub unanswered: usize,
}

impl Pasted {
    /// Takes questions if there are any, and else prose.
    pub fn read(text: &str, source: Option<&Article>) -> Result<Self> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let mut pasted = Self::default();
        let lines = text.lines().map(str::trim).collect::<Vec<_>>();
        for part in lines.split_inclusive(|line| key_in(line).is_some()) {
            let key = part.last().and_then(|line| key_in(line));
            let blocks = blocks(&part[..part.len() - usize::from(key.is_some())]);
            let starts: Vec<_> = (0..blocks.len())
                .filter(|&index| question(&blocks[index]).is_some())
                .collect();
            // Without a block that is a question, empty lines may stand between one question's sentences.
            let last = question(&blocks[starts.last().copied().unwrap_or(0)..].join("\n\n"));
            let count = starts.len().max(last.iter().len());
            let solved = last
                .zip(key)
                .and_then(|(question, key)| solved(&question, key));
            pasted.unanswered += count - solved.iter().len();
            pasted.texts.extend(solved);
        }
        if pasted.texts.is_empty() && question(text).is_none() {
            let prose = blocks(&lines)
                .into_iter()
                .filter(|block| question(block).is_none());
            pasted.texts = passages(prose, Language::detect([text]), source)?;
        }
        pasted.texts.retain(is_playable);
        Ok(pasted)
    }
}

/// What stands between the empty lines.
fn blocks(lines: &[&str]) -> Vec<String> {
    lines
        .split(|line| line.is_empty())
        .filter(|block| !block.is_empty())
        .map(|block| block.join("\n"))
        .collect()
}

/// The key either spells an order, or names one of the offers.
fn solved(Fragments { sheet, offers, .. }: &Fragments, key: &str) -> Option<Document> {
    let label = key
        .split_whitespace()
        .next()
        .unwrap_or_default()
        .trim_matches(['(', ')', '.', '[', ']']);
    let spelt = offered_orders(key, &sheet.names())
        .into_iter()
        .find_map(Result::ok);
    let offered = offers.iter().find(|offer| {
        offer
            .label
            .as_ref()
            .is_some_and(|own| own.eq_ignore_ascii_case(label))
    });
    let sentences = spelt
        .or_else(|| offered?.order.clone())?
        .into_iter()
        .map(|card| sheet.cards[card].text.clone());
    Some(Document {
        paragraphs: vec![sentences.collect()],
        ..sheet.document()
    })
}

/// The `BADC` of `Answer: BADC`.
fn key_in(line: &str) -> Option<&str> {
    let after = |word: &str| {
        line.split_at_checked(word.len())
            .filter(|(start, _)| start.to_lowercase() == word)
    };
    let (_, rest) = KEY_WORDS.into_iter().find_map(after)?;
    let key = rest.trim_start_matches([':', '.', '-', '–', '=', ' ', '\u{a0}']);
    let is_spelling = key
        .split(|c: char| !c.is_alphanumeric())
        .all(|word| word.len() < 3 || word == word.to_uppercase());
    (key.len() < rest.len() && !key.is_empty() && is_spelling).then_some(key)
}

/// Labelled sentences are taken to be shuffled.
fn question(text: &str) -> Option<Fragments> {
    let fragments = Fragments::parse(text, None).ok()?;
    let is_sentence = |card: &&Card| card.label.is_some() && card.text.contains(char::is_lowercase);
    (fragments.sheet.cards.iter().filter(is_sentence).count() >= FEWEST_SENTENCES)
        .then_some(fragments)
}

/// A paragraph that is too short for an item joins the next, unless a heading comes between.
fn passages(
    blocks: impl Iterator<Item = String>,
    language: Language,
    source: Option<&Article>,
) -> Result<Vec<Document>> {
    let mut texts = Vec::new();
    let mut title = None;
    let mut sentences = Vec::new();
    for block in blocks {
        if !block.contains('\n')
            && (block.starts_with('#') || !(ends_like_a_sentence(&block) || block.contains(". ")))
        {
            (title, sentences) = (
                Some(block.trim_start_matches(['#', ' ']).to_owned()),
                Vec::new(),
            );
            continue;
        }
        let document = match Document::parse(&block, Some(language)) {
            Err(Error::EmptyText) => continue,
            parsed => parsed?,
        };
        if document.title.is_some() {
            (title, sentences) = (document.title, Vec::new());
        }
        sentences.extend(document.paragraphs.into_iter().flatten());
        if sentences.len() >= FEWEST_SENTENCES {
            for passages_left in (1..=sentences.len().div_ceil(MOST_SENTENCES)).rev() {
                let paragraphs = vec![sentences.drain(..sentences.len() / passages_left).collect()];
                texts.push(Document {
                    title: title.clone(),
                    language,
                    source: source.cloned(),
                    paragraphs,
                });
            }
        }
    }
    Ok(texts)
}

fn is_playable(text: &Document) -> bool {
    let sentences = text.sentences();
    check_cards(&sentences).is_ok() && sentences.iter().any(|sentence| *sentence != sentences[0])
}
