//! The one reader of exam questions: from a paste to each question's cards, given parts, offers and key.

use serde::{Deserialize, Serialize};

use super::{
    division::{self, Share},
    fragments::{Fragments, Role},
    insertion, keys,
    labels::Series,
    lines::{self, Kind, Line, question_number},
    offers::Offer,
    respelling::respelt,
    sheet::check_count,
};
use crate::{
    Language, Result,
    cutting::{asides, clean::normalised, document::check_text, sentences::ends_like_a_sentence},
    limits::MIN_CARDS,
};

/// All the questions of a paste. There is at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper(pub Vec<Entry>);

/// A question, or why it cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The paper's own, or else its place from 1.
    pub number: usize,
    pub question: Result<Question, Fault>,
}

/// One question, as far as the paper tells of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub asks: Asks,
    pub fragments: Fragments,
    pub key: Option<Key>,
}

/// What a question wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asks {
    #[default]
    Order,
    /// The place of the first card among the others, which are in order. Each gap is an offer, labelled from 1.
    Insert,
}

/// The answer that a paper gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Order(Vec<usize>),
    NoneOfThese,
    /// It fits no offer and spells no order, or it contradicts itself.
    Unclear,
}

/// Why a question cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("It asks for the odd one out, which is not supported.")]
    OddOneOut,
    #[error("Its passage has gaps, but it is not clear which one sentence is to go in.")]
    NoSentenceToInsert,
    #[error("Its sentences cannot be told apart. Give each a label, such as A., and a line.")]
    NoCards,
}

impl Question {
    /// An order as a key spells it, without the given cards: `BADC`.
    pub fn spell(&self, order: &[usize]) -> String {
        let names = self.fragments.sheet.names();
        let pins = self.fragments.pins();
        let loose = order
            .iter()
            .filter(|&&card| pins.iter().all(|&(given, _)| given != card));
        let spelt: Vec<_> = loose.map(|&card| &*names[card]).collect();
        spelt.join(if spelt.iter().all(|name| name.chars().count() == 1) {
            ""
        } else {
            "-"
        })
    }

    /// The offer that a key picks. An order that no offer spells picks `None of these`.
    pub fn offer_for(&self, key: &Key) -> Option<&Offer> {
        let offers = || self.fragments.offers.iter();
        let refusal = || offers().find(|offer| offer.is_refusal());
        match key {
            Key::Order(order) => offers()
                .find(|offer| offer.order.as_ref() == Some(order))
                .or_else(refusal),
            Key::NoneOfThese => refusal(),
            Key::Unclear => None,
        }
    }
}

impl Paper {
    /// A paste in which nothing looks like an exam is one question, of its lines or its sentences.
    ///
    /// ```
    /// use unshuffle_text::{Key, Paper};
    ///
    /// let paste = "7. Arrange the sentences.\nA - We ran.\nB - It rained.\nC - We dried off.\n(1) BAC (2) CAB\nAnswer: 1";
    /// let [entry] = &Paper::read(paste, None)?.0[..] else { panic!() };
    /// let question = entry.question.as_ref().unwrap();
    /// assert_eq!(entry.number, 7);
    /// assert_eq!(question.fragments.sheet.texts(), ["We ran.", "It rained.", "We dried off."]);
    /// assert_eq!(question.key, Some(Key::Order(vec![1, 0, 2])));
    /// # Ok::<(), unshuffle_text::Error>(())
    /// ```
    pub fn read(text: &str, language: Option<Language>) -> Result<Self> {
        check_text(text)?;
        let cleaned = normalised(text);
        check_count(
            cleaned
                .lines()
                .filter(|line| !line.trim().is_empty())
                .count(),
        )?;
        let mut lines = lines::classify(respelt(&cleaned));
        let shares = division::divide(&mut lines);
        if shares.is_empty() {
            return without_structure(text, &lines, language).map(Self::of);
        }
        let mut all_want_the_odd_one = false;
        let entry = |(share, place): (&Share, usize)| {
            let texts = lines[share.lines.clone()]
                .iter()
                .filter(|line| matches!(line.kind, Kind::Text | Kind::Header));
            let directions: Vec<_> = texts
                .filter(|line| asides::speaks_of_the_task(&line.text))
                .collect();
            let asks_for_the_odd_one = |line: &&Line| asides::asks_for_the_odd_one(&line.text);
            let wants_the_odd_one = match directions.is_empty() {
                true => all_want_the_odd_one,
                false => directions.iter().any(asks_for_the_odd_one),
            };
            // Directions hold for the questions below them, up to the next, unless they have a question's own number.
            if directions.iter().any(|line| line.kind == Kind::Text) {
                all_want_the_odd_one = wants_the_odd_one;
            }
            Entry {
                number: share.number.map_or(place, |number| number as usize),
                question: if wants_the_odd_one {
                    Err(Fault::OddOneOut)
                } else {
                    question(&lines, share, language)
                },
            }
        };
        Ok(Self(shares.iter().zip(1..).map(entry).collect()))
    }

    /// Of one question.
    pub fn of(question: Question) -> Self {
        Self(vec![Entry {
            number: 1,
            question: Ok(question),
        }])
    }

    /// Whether some question's cards have labels, if only numbers.
    pub fn is_labelled(&self) -> bool {
        let has_labels = |question: &Question| {
            question
                .fragments
                .sheet
                .cards
                .iter()
                .filter(|card| card.label.is_some())
                .count()
                > 2
        };
        self.0
            .iter()
            .flat_map(|entry| &entry.question)
            .any(has_labels)
    }

    /// Whether it is set as an exam is, so that its cards' order as printed says nothing.
    /// A numbered list with no directions, offers or key may as well be steps in their order.
    pub fn is_exam(&self) -> bool {
        let is_exam = |entry: &Entry| {
            let Ok(Question { fragments, key, .. }) = &entry.question else {
                return true;
            };
            let labels = fragments
                .sheet
                .cards
                .iter()
                .filter_map(|card| card.label.as_deref());
            let is_lettered = labels
                .filter(|label| label.starts_with(char::is_alphabetic))
                .count()
                > 2;
            let has_directions = fragments
                .left_out
                .iter()
                .any(|line| asides::is_direction(&line.text));
            is_lettered || has_directions || key.is_some() || !fragments.offers.is_empty()
        };
        self.0.iter().any(is_exam)
    }
}

/// Loose lines, or a list that only the finer rules of [`Fragments`] see. A key may still end it.
fn without_structure(text: &str, lines: &[Line], language: Option<Language>) -> Result<Question> {
    let keyed = lines
        .iter()
        .enumerate()
        .find_map(|(at, line)| match &line.kind {
            Kind::Keys(keys) if at > 1 => Some((at, &keys[0].1)),
            _ => None,
        });
    let Some((at, value)) = keyed else {
        return Ok(Question {
            fragments: Fragments::parse(text, language)?,
            ..Question::default()
        });
    };
    let texts = |lines: &[Line]| {
        lines
            .iter()
            .map(|line| line.text.clone())
            .collect::<Vec<_>>()
    };
    let mut fragments = Fragments::parse(&texts(&lines[..at]).join("\n"), language)?;
    fragments.leave_out(texts(&lines[at..]).iter().map(String::as_str), Role::Remark);
    Ok(Question {
        key: keys::resolve(&[value], &fragments),
        fragments,
        asks: Asks::Order,
    })
}

fn question(lines: &[Line], share: &Share, language: Option<Language>) -> Result<Question, Fault> {
    let is_key = |line: &Line| matches!(line.kind, Kind::Keys(_)) || keys::opens_a_list(&line.text);
    // What follows a key explains it. `The right order is:` above the offers is no key.
    let ends_it = |at: &usize| {
        let next = lines[at + 1..share.lines.end]
            .iter()
            .find(|line| line.kind != Kind::Blank);
        is_key(&lines[*at])
            && (matches!(lines[*at].kind, Kind::Keys(_))
                || next.is_none_or(|it| it.kind != Kind::Offers))
    };
    let end = (share.body.end..share.lines.end)
        .find(ends_it)
        .unwrap_or(share.lines.end);
    let own = &lines[share.lines.start..end];
    let (asks, mut fragments) = if lines[share.body.clone()]
        .iter()
        .any(|line| matches!(line.kind, Kind::Gaps(_)))
    {
        (
            Asks::Insert,
            insertion::read(own, language).ok_or(Fault::NoSentenceToInsert)?,
        )
    } else {
        let above = &lines[share.lines.start..share.body.start];
        let text = plainly_set(above, &lines[share.body.start..end], share.body.len());
        (
            Asks::Order,
            Fragments::parse(&text, language).map_err(|_| Fault::NoCards)?,
        )
    };
    if fragments.sheet.cards.len() < MIN_CARDS {
        return Err(Fault::NoCards);
    }
    fragments.leave_out(
        lines[end..share.lines.end].iter().map(|line| &*line.text),
        Role::Remark,
    );
    let values: Vec<_> = share.keys.iter().map(String::as_str).collect();
    Ok(Question {
        key: keys::resolve(&values, &fragments),
        asks,
        fragments,
    })
}

/// The question without its number and its key, with an opening marked as given, and with its offers last.
fn plainly_set(above: &[Line], from_body: &[Line], body_length: usize) -> String {
    let text = |line: &Line| match line.kind {
        Kind::Header => question_number(&line.text)
            .map_or("", |(_, rest)| rest)
            .to_owned(),
        _ => line.text.clone(),
    };
    let (offers, others): (Vec<_>, Vec<_>) =
        above.iter().partition(|line| line.kind == Kind::Offers);
    let others = others
        .into_iter()
        .filter(|line| !matches!(line.kind, Kind::Keys(_)));
    let mut texts: Vec<_> = others.map(text).collect();
    if has_room_for_an_opening(above, &from_body[..body_length]) {
        mark_opening(&mut texts);
    }
    texts.extend(from_body.iter().chain(offers).map(text));
    texts.join("\n")
}

/// As in the CSAT, the blocks below it are `(A)` to `(C)`. Directions that speak of a given opening count too.
fn has_room_for_an_opening(above: &[Line], body: &[Line]) -> bool {
    let cards = body.iter().filter(|line| {
        matches!(
            line.kind,
            Kind::Item {
                series: Series::Capitals,
                ..
            }
        )
    });
    let is_csat =
        cards.clone().count() == 3 && cards.clone().all(|line| line.text.starts_with('('));
    let is_announced = above
        .iter()
        .any(|line| asides::is_direction(&line.text) && line.text.contains("given"));
    let has_given = above
        .iter()
        .any(|line| matches!(line.kind, Kind::Item { .. }));
    cards.count() > 2 && (is_csat || is_announced) && !has_given
}

/// The last paragraph above the cards, if it is prose and no directions.
fn mark_opening(texts: &mut Vec<String>) {
    while texts.pop_if(|text| text.is_empty()).is_some() {}
    let is_prose = |text: &&String| {
        let is_latin = text
            .chars()
            .filter(|c| c.is_alphabetic())
            .all(|c| c < '\u{250}');
        !text.is_empty() && is_latin && !asides::speaks_of_the_task(text) && !text.starts_with('#')
    };
    let length = texts.iter().rev().take_while(is_prose).count();
    // A title has no full stop, and is short.
    let is_title = |text: &&String| text.len() < 30 && !ends_like_a_sentence(text);
    let start = texts.len() - length
        + texts[texts.len() - length..]
            .iter()
            .take_while(is_title)
            .count();
    if texts[start..]
        .last()
        .is_some_and(|last| ends_like_a_sentence(last))
    {
        let opening = texts.split_off(start).join(" ");
        texts.push(format!("S1: {opening}"));
    }
}
