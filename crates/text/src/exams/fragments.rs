//! Fragments as people paste them, from loose lines to a whole exam question.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{labels::Label, list::List, offers, sheet::check_count};
use crate::{
    Card, Cut, Document, Error, Language, Offer, Result, Sheet,
    cutting::{
        asides,
        clean::{normalised, without_footnotes},
        document::check_text,
        layout::{self, Block, BlockKind, unwrapped},
        sentences::{Casing, Splitter, ends_like_a_sentence},
    },
};

/// Every word of the paste, footnote marks aside, is on a card, a label or an offer, or is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fragments {
    pub sheet: Sheet,
    /// In the order of the paste.
    pub left_out: Vec<LeftOut>,
    pub offers: Vec<Offer>,
    /// The sheet's first card opens the text, as an exam's `S1` does.
    pub first_is_given: bool,
    /// The sheet's last card closes the text, wherever it was printed.
    pub last_is_given: bool,
}

/// A line that is on no card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub text: String,
    pub role: Role,
    /// How many cards stood before it.
    place: usize,
}

/// What a line that is left out was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// What stands above an exam question's fragments.
    Directions,
    Heading,
    /// Anything else, such as `Answer: (b)`.
    Remark,
}

impl Fragments {
    /// Reads fragments that are labelled, or one a line, or else the sentences of one paragraph.
    ///
    /// ```
    /// use unshuffle_text::Fragments;
    ///
    /// let question = "7. Arrange the sentences.\nA. We ran.\nB. It rained.\nC. We dried off.\n(1) BAC (2) CAB";
    /// let fragments = Fragments::parse(question, None)?;
    /// assert_eq!(fragments.sheet.texts(), ["We ran.", "It rained.", "We dried off."]);
    /// assert_eq!(fragments.left_out[0].text, "7. Arrange the sentences.");
    /// assert_eq!(fragments.offers[0].order, Some(vec![1, 0, 2]));
    /// # Ok::<(), unshuffle_text::Error>(())
    /// ```
    pub fn parse(text: &str, language: Option<Language>) -> Result<Self> {
        check_text(text)?;
        let text = normalised(text);
        check_count(text.lines().filter(|line| !line.trim().is_empty()).count())?;
        let with_offers =
            offers::start(&text).and_then(|start| Self::with_offers(&text, start, language));
        let mut fragments = with_offers.unwrap_or_else(|| Self::of_cards(&text, false, language));
        if fragments.sheet.cards.is_empty() && fragments.left_out.is_empty() {
            return Err(Error::EmptyText);
        }
        check_count(fragments.sheet.cards.len())?;
        // Directions may be in another language than the fragments.
        let texts = fragments.sheet.cards.iter().map(|card| card.text.as_str());
        fragments.sheet.language = language.unwrap_or_else(|| Language::detect(texts));
        let heading = fragments
            .left_out
            .iter()
            .find(|line| line.role == Role::Heading);
        fragments.sheet.title = heading.map(|line| line.text.clone());
        Ok(fragments)
    }

    /// Reads running text, of which only headings are left out.
    pub fn cut(text: &str, cut: Cut, language: Option<Language>) -> Result<Self> {
        let mut fragments = Self {
            sheet: Sheet::cut(&Document::parse(text, language)?, cut)?,
            ..Self::default()
        };
        let text = without_footnotes(&normalised(text)).to_string();
        let blocks = layout::blocks(&text, Casing::of(&text));
        let headings = blocks
            .iter()
            .filter(|block| matches!(block.kind, BlockKind::Heading));
        fragments.leave_out(headings.map(|block| &*block.text), Role::Heading);
        Ok(fragments)
    }

    /// Takes the cards as a person has changed them. A given sentence stays one while it keeps its end of the sheet.
    pub fn edit(&mut self, sheet: Sheet) {
        let label = |card: Option<&Card>| card.map(|card| card.label.clone());
        self.first_is_given &= label(sheet.cards.first()) == label(self.sheet.cards.first());
        self.last_is_given &= label(sheet.cards.last()) == label(self.sheet.cards.last());
        self.sheet = sheet;
    }

    /// The given sentences, which stay where they are: (card, place).
    pub fn pins(&self) -> Vec<(usize, usize)> {
        let last = self.sheet.cards.len().saturating_sub(1);
        let pins = [
            self.first_is_given.then_some((0, 0)),
            self.last_is_given.then_some((last, last)),
        ];
        pins.into_iter().flatten().collect()
    }

    /// Makes a card of one of the lines in `left_out`, where it stood, but within the given sentences.
    /// Gives the new card's index.
    pub fn restore(&mut self, line: usize) -> Option<usize> {
        let LeftOut { text, place, .. } =
            (line < self.left_out.len()).then(|| self.left_out.remove(line))?;
        self.sheet.title.take_if(|title| *title == text);
        self.left_out[line..]
            .iter_mut()
            .for_each(|later| later.place += 1);
        let cards = &mut self.sheet.cards;
        let latest = cards.len().saturating_sub(self.last_is_given.into());
        let place = place.max(self.first_is_given.into()).min(latest);
        cards.insert(place, text.into());
        offers::resolve(&mut self.offers, &self.sheet.names());
        Some(place)
    }

    /// Unless what begins at `start` only looked like offers.
    fn with_offers(text: &str, start: usize, language: Option<Language>) -> Option<Self> {
        let mut fragments = Self::of_cards(&text[..start], true, language);
        crate::limits::check_cards(&fragments.sheet.texts()).ok()?;
        let names = fragments.sheet.names();
        let (offers, remarks) = offers::read(&text[start..], &names);
        let are_listed = offers.iter().filter(|offer| offer.label.is_some()).count() > 1;
        if !are_listed && offers.iter().all(|offer| offer.order.is_none()) {
            return None;
        }
        // The offers must keep their meaning when a card is restored.
        fragments
            .sheet
            .cards
            .iter_mut()
            .zip(names)
            .for_each(|(card, name)| card.label = Some(name));
        fragments.leave_out(remarks, Role::Remark);
        Some(Self {
            offers,
            ..fragments
        })
    }

    fn of_cards(text: &str, has_offers: bool, language: Option<Language>) -> Self {
        List::find(text, has_offers)
            .map(|list| Self::of_list(text, &list))
            .filter(|fragments| fragments.sheet.cards.len() > 1)
            .unwrap_or_else(|| Self::of_lines(&without_footnotes(text), has_offers, language))
    }

    fn of_list(text: &str, List { labels, given }: &List) -> Self {
        let mut fragments = Self::default();
        fragments.leave_out(text[..labels[0].span.start].lines(), Role::Directions);
        let ends = labels
            .iter()
            .skip(1)
            .map(|label| label.span.start)
            .chain([text.len()]);
        let bodies: Vec<_> = labels
            .iter()
            .zip(ends)
            .map(|(label, end)| text[label.span.end..end].trim())
            .collect();
        let mut taken = FxHashSet::default();
        for (index, (label, body)) in labels.iter().zip(&bodies).enumerate() {
            let length = if index + 1 < bodies.len() {
                item_length(body)
            } else {
                last_length(body, &bodies[..index])
            };
            let own = unwrapped(without_footnotes(&body[..length]).lines());
            let name = (!own.is_empty() && taken.insert(label.name)).then(|| label.name.to_owned());
            if name.is_none() {
                fragments.leave_out([&text[label.span.clone()]], Role::Remark);
            }
            if !own.is_empty() {
                fragments.sheet.cards.push(Card {
                    label: name,
                    ..own.into()
                });
            }
            fragments.leave_out(body[length..].lines(), Role::Remark);
        }
        let cards = &mut fragments.sheet.cards;
        let [first, last] = given.map(|name| {
            let place = cards
                .iter()
                .position(|card| name.is_some() && card.label.as_deref() == name)?;
            Some(cards.remove(place))
        });
        fragments.first_is_given = first.is_some();
        fragments.last_is_given = last.is_some();
        cards.splice(..0, first);
        cards.extend(last);
        fragments
    }

    fn of_lines(text: &str, has_offers: bool, language: Option<Language>) -> Self {
        let casing = Casing::of(text);
        let blocks = layout::blocks(text, casing);
        let is_remark = |block: &&Block| has_offers && asides::is_aside(&block.text);
        let remarks_from = blocks.len() - blocks.iter().skip(2).rev().take_while(is_remark).count();
        let role = |index: usize, block: &Block| match block.kind {
            BlockKind::Prose | BlockKind::Heading
                if index == 0 && blocks.len() > 1 && asides::is_direction(&block.text) =>
            {
                Some(Role::Directions)
            }
            BlockKind::Heading => Some(Role::Heading),
            _ => (index >= remarks_from).then_some(Role::Remark),
        };
        let roles: Vec<_> = blocks
            .iter()
            .enumerate()
            .map(|(index, block)| role(index, block))
            .collect();
        let is_one_paragraph = roles.iter().filter(|role| role.is_none()).count() == 1;
        let splitter = Splitter::new(language.unwrap_or_else(|| Language::detect([text])), casing);
        let mut fragments = Self::default();
        for (block, role) in blocks.iter().zip(roles) {
            if let Some(role) = role {
                fragments.leave_out([&*block.text], role);
                continue;
            }
            let texts = if is_one_paragraph {
                splitter.split(&block.text)
            } else {
                vec![block.text.to_string()]
            };
            let card = |(place, text): (usize, String)| Card {
                opens_paragraph: place == 0,
                ..text.into()
            };
            fragments
                .sheet
                .cards
                .extend(texts.into_iter().enumerate().map(card));
        }
        fragments
    }

    pub(super) fn leave_out<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>, role: Role) {
        let place = self.sheet.cards.len();
        let lines = lines
            .into_iter()
            .filter(|line| line.contains(char::is_alphanumeric));
        self.left_out.extend(lines.map(|line| LeftOut {
            text: unwrapped([line]),
            role,
            place,
        }));
    }
}

/// The bytes of an item up to the first line that, by itself and the line before it, is no part of it.
fn length_until(body: &str, is_apart: impl Fn(&str, &str) -> bool) -> usize {
    let lines: Vec<_> = body.split_inclusive('\n').collect();
    let own = 1 + lines
        .array_windows()
        .take_while(|[before, line]| !is_apart(before.trim(), line.trim()))
        .count();
    lines.iter().take(own).map(|line| line.len()).sum()
}

fn item_length(body: &str) -> usize {
    length_until(body, |_, line| {
        !line.starts_with(char::is_lowercase) && asides::is_aside(line)
    })
}

/// No label ends the last item, so it goes on only as the others do.
fn last_length(body: &str, others: &[&str]) -> usize {
    let are_wrapped = others.iter().any(|other| other.contains('\n'));
    let are_finished = others.iter().all(|other| ends_like_a_sentence(other));
    let length = length_until(&body[..item_length(body)], |before, line| {
        let goes_on =
            !before.is_empty() && (are_wrapped || (are_finished && !ends_like_a_sentence(before)));
        !line.is_empty()
            && (Label::shaped(line, 0).is_some_and(|_| ends_like_a_sentence(before) || !goes_on)
                || !(line.starts_with(char::is_lowercase) || (goes_on && !line.ends_with(':'))))
    });
    // A question on one line has its last words on the last item's.
    let own = body[..length].trim_end();
    let is_remark =
        |rest: &str| asides::is_key(rest) || (rest.ends_with([':', '?']) && asides::is_aside(rest));
    let mut sentence_ends = own
        .rmatch_indices(['.', '!', '?'])
        .map(|(at, _)| at + 1)
        .filter(|&at| at < own.len());
    sentence_ends
        .next()
        .filter(|&at| is_remark(&own[at..]))
        .unwrap_or(length)
}
