//! Orders as people spell them with the cards' names.

use serde::{Deserialize, Serialize};

use super::labels::{self, Label, circled_number};
use crate::{
    cutting::{asides, layout::is_conjunction},
    letter,
    limits::MAX_CARDS,
};

/// A line of offers is shorter than this many bytes.
const LONGEST_LINE: usize = 400;

/// An order that an exam question offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The `b` of `(b) BDAC`.
    pub label: Option<String>,
    pub spelt: String,
    /// Every card, from first to last. A mistyped offer has none.
    pub order: Option<Vec<usize>>,
}

impl std::fmt::Display for Offer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.label
            .iter()
            .try_for_each(|label| write!(f, "({label}) "))?;
        f.write_str(&self.spelt)
    }
}

impl Offer {
    /// Whether it is `None of these`.
    pub fn is_refusal(&self) -> bool {
        asides::is_refusal(&self.spelt)
    }

    /// The offers in a text such as `(a) BDAC (b) CABD`. Cards that are given, such as an exam question's first
    /// sentence, may be left out, and stay in their places.
    pub fn read_all(text: &str, names: &[impl AsRef<str>]) -> Vec<Self> {
        let known = Names(names.iter().map(AsRef::as_ref).collect());
        let lines = text
            .split(['\n', ';'])
            .map(|line| known.without_caption(line).1);
        let entries = lines.flat_map(|line| known.entries(line));
        let entries =
            entries.filter(|entry| !entry.spelt.is_empty() && !is_conjunction(entry.spelt));
        let mut offers: Vec<_> = entries.map(Self::from).collect();
        resolve(&mut offers, names);
        offers
    }
}

impl From<ListedOffer<'_>> for Offer {
    fn from(entry: ListedOffer) -> Self {
        Self {
            label: entry.label.map(Into::into),
            spelt: entry.spelt.into(),
            order: None,
        }
    }
}

/// The order that a key spells. It may leave out the cards that are pinned to their places.
pub(super) fn order(spelt: &str, names: &[String], pins: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut order = Names(names.iter().map(String::as_str).collect()).cards(spelt)?;
    for &(card, place) in pins {
        if !order.contains(&card) {
            order.insert(place.min(order.len()), card);
        }
    }
    (order.len() == names.len()).then_some(order)
}

/// Where the offers begin in a pasted question: at the first line or label that spells the labels before it.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut candidates = labels::candidates(text).into_iter().peekable();
    let letters: Vec<_> = (0..26).map(letter).collect();
    let mut labelled = Names(Vec::new());
    let mut lettered = Names(Vec::new());
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        end += line.len();
        if labelled.0.len() > 1 && asides::is_key(line) {
            break;
        }
        let opens_offers = |names: &Names, from: usize| {
            end - from < LONGEST_LINE && names.open_offers(&text[from..end])
        };
        let names = if labelled.0.len() > 1 {
            &labelled
        } else {
            &lettered
        };
        if opens_offers(names, end - names.without_caption(line).1.len()) {
            return Some(end - line.len());
        }
        while let Some(label) = candidates.next_if(|label| label.span.start < end) {
            if opens_offers(&labelled, label.span.start) {
                return Some(label.span.start);
            }
            if labelled.0.len() < MAX_CARDS && !labelled.0.contains(&label.name) {
                labelled.0.push(label.name);
            }
        }
        // Offers that follow the last fragment on its line, after a caption.
        if let Some(from) = line.rfind(": ").map(|colon| end - line.len() + colon + 2)
            && labelled.0.len() > 2
            && opens_offers(&labelled, from)
        {
            return Some(from);
        }
        if !line.trim().is_empty() {
            lettered
                .0
                .extend(letters.get(lettered.0.len()).map(String::as_str));
        }
    }
    None
}

/// The offers in the end of a pasted question, and whatever else stands there.
pub(super) fn read<'a>(text: &'a str, names: &[String]) -> (Vec<Offer>, Vec<&'a str>) {
    let names = Names(names.iter().map(String::as_str).collect());
    let mut found = Vec::new();
    let mut others = Vec::new();
    let mut is_over = false;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        is_over |= asides::is_key(line) || line.len() >= LONGEST_LINE;
        let (caption, rest) = names.without_caption(line);
        let parts = rest
            .split(';')
            .filter(|_| !is_over)
            .flat_map(|part| names.entries(part));
        let (offers, words): (Vec<_>, Vec<_>) = parts
            .partition(|entry| names.try_to_spell(entry.spelt) || asides::is_refusal(entry.spelt));
        if offers.is_empty() {
            // An explanation or the next question may spell orders too.
            is_over |= !asides::is_aside(line) && Label::shaped(line, 0).is_none();
            others.push(line);
        } else {
            others.extend(Some(caption).filter(|caption| !caption.is_empty()));
            others.extend(words.iter().map(|entry| entry.whole));
            found.extend(offers);
        }
    }
    let mut offers: Vec<_> = found.into_iter().map(Offer::from).collect();
    resolve(&mut offers, &names.0);
    (offers, others)
}

/// Gives each offer the order that it spells with these names.
pub(super) fn resolve(offers: &mut [Offer], names: &[impl AsRef<str>]) {
    let spellings: Vec<_> = offers.iter().map(|offer| offer.spelt.as_str()).collect();
    let orders = Names(names.iter().map(AsRef::as_ref).collect()).orders(&spellings);
    offers
        .iter_mut()
        .zip(orders)
        .for_each(|(offer, order)| offer.order = order);
}

/// One of the things that a line of offers lists.
struct ListedOffer<'a> {
    label: Option<&'a str>,
    spelt: &'a str,
    /// Both.
    whole: &'a str,
}

/// The cards' names, in the cards' order.
struct Names<'a>(Vec<&'a str>);

impl Names<'_> {
    fn card(&self, name: &str) -> Option<usize> {
        let number = |name: &str| {
            name.parse()
                .ok()
                .or_else(|| circled_number(name.parse().ok()?))
        };
        let is_alike = |own: &&str| {
            own.eq_ignore_ascii_case(name) || number(name).is_some_and(|n| number(own) == Some(n))
        };
        self.0
            .iter()
            .position(|own| *own == name)
            .or_else(|| self.0.iter().position(is_alike))
    }

    /// The card for each name in `BDAC`, `b-d-a-c` or `2, 4, 1, 3`, and `None` for each other character.
    /// It stops where there are too many to be a slip.
    fn symbols(&self, spelt: &str) -> Vec<Option<usize>> {
        let names = runs(spelt).flat_map(|run| {
            let is_name = self.card(run).is_some();
            run.split_inclusive(move |_| !is_name)
        });
        names
            .take(self.0.len() + 3)
            .map(|name| self.card(name))
            .collect()
    }

    /// The cards that it names, unless it names one twice or holds anything else.
    fn cards(&self, spelt: &str) -> Option<Vec<usize>> {
        let cards: Vec<_> = self.symbols(spelt).into_iter().collect::<Option<_>>()?;
        let are_distinct = cards
            .iter()
            .enumerate()
            .all(|(place, card)| !cards[..place].contains(card));
        (are_distinct && cards.len() > 1).then_some(cards)
    }

    fn open_offers(&self, line: &str) -> bool {
        let entries = self.entries(line);
        let belongs = |entry: &ListedOffer| {
            entry.label.is_some() || is_conjunction(entry.spelt) || self.try_to_spell(entry.spelt)
        };
        entries
            .first()
            .is_some_and(|entry| self.nearly_spell(entry.spelt))
            && entries.iter().all(belongs)
    }

    /// Whether, among offers, this is meant as one.
    fn try_to_spell(&self, spelt: &str) -> bool {
        let symbols = self.symbols(spelt);
        (2..=self.0.len() + 2).contains(&symbols.len())
            && 2 * symbols.iter().flatten().count() >= symbols.len()
    }

    /// Whether, among sentences, this can only be an offer. `Bad` and `cab` are words.
    fn nearly_spell(&self, spelt: &str) -> bool {
        let symbols = self.symbols(spelt);
        let count = self.0.len();
        let slips = symbols.iter().filter(|card| card.is_none()).count();
        let is_code =
            runs(spelt).all(|run| self.card(run).is_some() || !run.contains(char::is_lowercase));
        let is_whole = self
            .cards(spelt)
            .is_some_and(|cards| cards.len() >= count.min(4));
        // The names may include the question's number and two given sentences.
        let least = count.saturating_sub(3);
        symbols.len() >= least
            && ((is_whole && (is_code || !spelt.contains(char::is_uppercase)))
                || (is_code && count > 2 && (3..=count + 1).contains(&symbols.len()) && slips <= 1))
    }

    /// Splits off `Options:` or `Which is right?`
    fn without_caption<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        let is_word =
            |run: &str| run.len() > 2 && self.card(run).is_none() && !self.nearly_spell(run);
        let caption = line
            .split_inclusive([':', '?'])
            .next()
            .filter(|head| head.ends_with([':', '?']));
        let (caption, rest) = line.split_at(
            caption
                .filter(|head| runs(head).any(is_word))
                .map_or(0, str::len),
        );
        (caption.trim(), rest.trim_start())
    }

    fn entries<'a>(&self, line: &'a str) -> Vec<ListedOffer<'a>> {
        let line = line.trim();
        let markers = self.markers(line);
        if markers.is_empty() {
            let spellings = match asides::is_refusal(line) {
                true => vec![line],
                false => self.spellings(line, &[&[',', '/', '|'], &[' ', '\t']]),
            };
            return spellings
                .into_iter()
                .map(|spelt| ListedOffer {
                    label: None,
                    spelt,
                    whole: spelt,
                })
                .collect();
        }
        let ends = markers
            .iter()
            .skip(1)
            .map(|marker| marker.span.start)
            .chain([line.len()]);
        let entry = |(marker, end): (&Label<'a>, usize)| ListedOffer {
            label: Some(marker.name),
            spelt: line[marker.span.end..end].trim().trim_end_matches(','),
            whole: line[marker.span.start..end].trim(),
        };
        markers.iter().zip(ends).map(entry).collect()
    }

    /// The labels of the offers on a line, as against the cards' names in `(B)-(A)-(D)-(C)`.
    fn markers<'a>(&self, line: &'a str) -> Vec<Label<'a>> {
        let Some(first) = Label::shaped(line, 0) else {
            return Vec::new();
        };
        let mut alike: Vec<Label> = Vec::new();
        let mut free = 0;
        for (at, c) in line.char_indices() {
            let begins = circled_number(c).is_some()
                || !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '(');
            if at >= free
                && begins
                && let Some(label) = Label::shaped(line, at)
            {
                free = label.span.end;
                alike.extend(Some(label).filter(|label| label.style == first.style));
            }
        }
        let is_bare = |from: usize, to: usize| !line[from..to].contains(char::is_alphanumeric);
        let names_look_alike = alike
            .get(1)
            .is_some_and(|second| is_bare(first.span.end, second.span.start));
        if !names_look_alike {
            alike.pop_if(|last| is_bare(last.span.end, line.len()));
            alike
        } else if alike.len().is_multiple_of(self.0.len() + 1) {
            alike.into_iter().step_by(self.0.len() + 1).collect()
        } else {
            Vec::new()
        }
    }

    /// Splits `BDAC, CABD` at the first kind of separator that does not take one order apart.
    fn spellings<'a>(&self, text: &'a str, separators: &[&[char]]) -> Vec<&'a str> {
        let text = text.trim();
        let [separator, finer @ ..] = separators else {
            return vec![text];
        };
        let pieces = || {
            text.split(*separator)
                .filter(|piece| runs(piece).next().is_some())
        };
        if self.cards(text).is_some() || pieces().any(|piece| self.symbols(piece).len() < 2) {
            vec![text]
        } else {
            pieces()
                .flat_map(|piece| self.spellings(piece, finer))
                .collect()
        }
    }

    /// An order that leaves a card out is mistyped, unless that card is given.
    fn orders(&self, spellings: &[&str]) -> Vec<Option<Vec<usize>>> {
        let spelt: Vec<_> = spellings.iter().map(|spelt| self.cards(spelt)).collect();
        let orders = || spelt.iter().flatten();
        let count = self.0.len();
        let longest = orders().map(Vec::len).max();
        let is_shared = orders()
            .filter(|order| Some(order.len()) == longest)
            .count()
            > 1;
        let has_digit = |card: usize| self.0[card].contains(|c: char| c.is_ascii_digit());
        let is_given = |card: usize| {
            let is_odd_end =
                (card == 0 || card + 1 == count) && has_digit(card) && !has_digit(count / 2);
            is_odd_end || (!orders().any(|order| order.contains(&card)) && (card == 0 || is_shared))
        };
        let given: Vec<_> = (0..count).map(is_given).collect();
        let completed = |order: &Vec<usize>| {
            let mut named = order.iter().copied();
            (0..count)
                .map(|card| {
                    if order.contains(&card) {
                        named.next()
                    } else {
                        given[card].then_some(card)
                    }
                })
                .collect()
        };
        spelt
            .iter()
            .map(|order| completed(order.as_ref()?))
            .collect()
    }
}

/// Runs of letters and digits.
pub(super) fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|run| !run.is_empty())
}
