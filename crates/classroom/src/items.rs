//! Items from someone's own text: exam questions with their keys, or prose in its right order.

use unshuffle_engine::inverse;
use unshuffle_text::{
    Article, Asks, Document, Error, Fault, Key, Language, Offer, Paper, Question, Result,
    ends_like_a_sentence,
    limits::{MAX_TEXT_BYTES, check_cards},
};

use crate::form::{Choice, Form, Kind, offer_label};

/// Fewer make no exam item.
pub const FEWEST_SENTENCES: usize = 3;
/// A longer paragraph is cut into passages.
const MOST_SENTENCES: usize = 8;

/// A text in its right order.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub document: Document,
    /// A question keeps its own letters and offers. Prose can take any form.
    pub form: Option<Form>,
}

/// Why a question makes no item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Unread(Fault),
    NoKey,
    UnclearKey,
    /// Its key is `None of these`, which leaves the right order unknown.
    NoOrder,
}

/// What was understood of a paste.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasted {
    pub items: Vec<Item>,
    /// Empty for prose.
    pub paper: Paper,
}

impl From<Document> for Item {
    fn from(document: Document) -> Self {
        Self {
            document,
            form: None,
        }
    }
}

impl Item {
    /// Each question of the paper that can be marked.
    pub fn all(paper: &Paper) -> Vec<Self> {
        paper
            .0
            .iter()
            .flat_map(|entry| Self::of(&entry.question))
            .collect()
    }

    /// The question's cards in the order of its key.
    pub fn of(question: &Result<Question, Fault>) -> Result<Self, Unusable> {
        let question = question
            .as_ref()
            .map_err(|&fault| Unusable::Unread(fault))?;
        let key = match question.key.as_ref().ok_or(Unusable::NoKey)? {
            Key::Order(order) => order,
            Key::NoneOfThese => return Err(Unusable::NoOrder),
            Key::Unclear => return Err(Unusable::UnclearKey),
        };
        let sheet = &question.fragments.sheet;
        let document = Document {
            paragraphs: vec![
                key.iter()
                    .map(|&card| sheet.cards[card].text.clone())
                    .collect(),
            ],
            ..sheet.document()
        };
        let form = form_of(question, key);
        match (is_playable(&document), form.fits(key.len())) {
            (false, _) => Err(Unusable::Unread(Fault::NoCards)),
            (_, false) => Err(Unusable::UnclearKey),
            _ => Ok(Self {
                document,
                form: Some(form),
            }),
        }
    }
}

fn form_of(question: &Question, key: &[usize]) -> Form {
    let paste = &question.fragments;
    let fragment_on = inverse(key);
    let kind = match question.asks {
        Asks::Insert => Kind::Insert,
        Asks::Order if paste.offers.is_empty() => Kind::Order,
        Asks::Order if paste.last_is_given => Kind::ChoiceBetweenEnds,
        Asks::Order => Kind::ChoiceAfterOpening,
    };
    let is_loose = |card: usize| match kind {
        Kind::Insert => card == 0,
        _ => paste.pins().iter().all(|&(given, _)| given != card),
    };
    let names = paste.sheet.names().into_iter().enumerate();
    let loose = names
        .filter(|&(card, _)| is_loose(card))
        .map(|(card, name)| (fragment_on[card], name));

    let right = question.offer_for(&Key::Order(key.to_vec()));
    let choice = |(index, offer): (usize, &Offer)| {
        let mut stand_in: Vec<_> = (0..key.len()).collect();
        if right != Some(offer) {
            // Each its own, and none like an order that keeps an end.
            stand_in.reverse();
            stand_in[1..].rotate_left(index % (key.len() - 1));
        }
        Choice {
            label: offer.label.clone().unwrap_or_else(|| offer_label(index)),
            order: offer.order.as_ref().map_or(stand_in, |order| {
                order.iter().map(|&card| fragment_on[card]).collect()
            }),
            words: offer.order.is_none().then(|| offer.spelt.clone()),
        }
    };
    Form {
        kind,
        loose: loose.collect(),
        offers: paste.offers.iter().enumerate().map(choice).collect(),
    }
}

impl Pasted {
    /// Takes questions if any cards have labels, and else prose.
    pub fn read(text: &str, source: Option<&Article>) -> Result<Self> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let paper = match Paper::read(text, None) {
            Err(Error::EmptyText) => return Ok(Self::default()),
            paper => paper?,
        };
        if paper.is_exam() || paper.is_labelled() {
            return Ok(Self {
                items: Item::all(&paper),
                paper,
            });
        }
        let texts = passages(text, source)?.into_iter().filter(is_playable);
        Ok(Self {
            items: texts.map(Item::from).collect(),
            paper: Paper::default(),
        })
    }
}

/// A paragraph, with what decides whether it goes on from the one before.
struct Paragraph {
    title: Option<String>,
    /// Of its run of lines, between empty ones.
    block: usize,
    fills_its_block: bool,
    sentences: Vec<String>,
}

/// Paragraphs are never spliced, since they may be unrelated. Only sentences that stand one a line are put together.
fn passages(text: &str, source: Option<&Article>) -> Result<Vec<Document>> {
    let language = Language::detect([text]);
    let goes_on = |above: &Paragraph, below: &Paragraph| {
        let are_near =
            above.block == below.block || (above.fills_its_block && below.fills_its_block);
        above.sentences.len() == 1
            && below.sentences.len() == 1
            && above.title == below.title
            && are_near
    };
    let mut texts = Vec::new();
    for run in paragraphs(text, language)?.chunk_by(goes_on) {
        let mut sentences: Vec<_> = run
            .iter()
            .flat_map(|paragraph| paragraph.sentences.clone())
            .collect();
        for passages_left in (1..=sentences.len().div_ceil(MOST_SENTENCES)).rev() {
            texts.push(Document {
                title: run[0].title.clone(),
                language,
                source: source.cloned(),
                paragraphs: vec![sentences.drain(..sentences.len() / passages_left).collect()],
            });
        }
    }
    Ok(texts)
}

fn paragraphs(text: &str, language: Language) -> Result<Vec<Paragraph>> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let blocks = lines
        .split(|line| line.is_empty())
        .filter(|block| !block.is_empty());
    let mut all = Vec::new();
    let mut title = None;
    for (block, lines) in blocks.enumerate() {
        if let [line] = lines
            && (line.starts_with('#') || !(ends_like_a_sentence(line) || line.contains(". ")))
        {
            title = Some(line.trim_start_matches(['#', ' ']).to_owned());
            continue;
        }
        let document = match Document::parse(&lines.join("\n"), Some(language)) {
            Err(Error::EmptyText) => continue,
            parsed => parsed?,
        };
        title = document.title.or(title);
        let fills_its_block = document.paragraphs.len() == 1;
        let paragraph = |sentences| Paragraph {
            title: title.clone(),
            block,
            fills_its_block,
            sentences,
        };
        all.extend(document.paragraphs.into_iter().map(paragraph));
    }
    Ok(all)
}

fn is_playable(text: &Document) -> bool {
    let sentences = text.sentences();
    sentences.len() >= FEWEST_SENTENCES
        && check_cards(&sentences).is_ok()
        && sentences.iter().any(|sentence| *sentence != sentences[0])
}
