//! The answers that a paper gives. One that is in any doubt is not used.

use super::{
    fragments::Fragments,
    labels::circled_number,
    lines::{are_offers, question_number, symbols_in},
    offers::{self, Offer, runs},
    paper::Key,
    respelling::lone_label,
};
use crate::cutting::{asides, layout::is_conjunction};

/// What may stand around the word that makes a line a key: `The correct answer is option (b)`.
const FILLERS: [&str; 9] = [
    "the", "is", "option", "die", "ist", "lautet", "no", "number", "gap",
];
/// These make a key of `order`, `sequence` or `option`.
const RIGHT: [&str; 5] = ["correct", "right", "proper", "richtige", "korrekte"];
const ORDERS: [&str; 5] = ["order", "sequence", "option", "arrangement", "reihenfolge"];

/// What follows the words that announce a key.
fn after_announcement(line: &str) -> Option<&str> {
    let mut rest = line.trim_start_matches(['#', ' ']);
    let (mut is_key, mut says_right) = (false, false);
    loop {
        let end = rest
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(rest.len());
        let word = rest[..end].to_lowercase();
        let announces = asides::names_a_key(&word) || (says_right && ORDERS.contains(&&*word));
        says_right |= RIGHT.contains(&&*word);
        if !(announces || RIGHT.contains(&&*word) || FILLERS.contains(&&*word)) {
            return is_key.then_some(rest);
        }
        is_key |= announces;
        rest = rest[end..].trim_start_matches([' ', ':', '.', '-', '–', '=']);
    }
}

/// Whether these words open with a label or an order, and not as `A good start is…` does.
fn is_value(words: &str) -> bool {
    let Some(first) = runs(words).next() else {
        return false;
    };
    let after = words.split_once(first).map_or("", |(_, after)| after);
    let next = runs(after).next();
    let is_prose = after.starts_with(' ')
        && after.trim_start().starts_with(char::is_alphabetic)
        && next.is_some_and(|next| {
            symbols_in(next).is_none() && !["is", "because", "ist"].contains(&next)
        });
    match symbols_in(first) {
        Some(1) => !is_prose,
        Some(_) => true,
        None => asides::is_refusal(words),
    }
}

/// `Answer:` with nothing after it.
pub(super) fn awaits_its_value(line: &str) -> bool {
    after_announcement(line) == Some("")
}

/// `Answer key`, `Answers: 1. b 2. c`
pub(super) fn opens_a_list(line: &str) -> bool {
    after_announcement(line)
        .is_some_and(|rest| rest.is_empty() || numbered(rest).is_some_and(|keys| keys.len() > 1))
}

/// The keys on a line, each with its question's number. Below `Answers`, a number and a value are enough.
pub(super) fn in_line(line: &str, is_among_keys: bool) -> Option<Vec<(Option<u32>, String)>> {
    let number = question_number(line);
    if let Some(value) = after_announcement(number.map_or(line, |(_, rest)| rest)) {
        let listed = numbered(value).filter(|keys| keys.len() > 1);
        return listed.or_else(|| {
            is_value(value).then(|| vec![(number.map(|(number, _)| number), value.into())])
        });
    }
    let is_label = |(_, value): &(_, String)| {
        lone_label(value).is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let listed = numbered(line).filter(|keys| is_among_keys || keys.iter().all(is_label));
    let is_bare_option = asides::is_caption(line) && lone_label(line).is_some();
    listed.or_else(|| is_bare_option.then(|| vec![(None, runs(line).skip(1).collect())]))
}

/// `1. b`, `1) BADC 2) CABD` or `1-b, 2-c`
pub(super) fn numbered(line: &str) -> Option<Vec<(Option<u32>, String)>> {
    let is_one_order =
        line.split('-').count() > 2 && line.split('-').all(|run| symbols_in(run) == Some(1));
    if is_one_order {
        return None;
    }
    let mut keys: Vec<(Option<u32>, String)> = Vec::new();
    for word in line.split([' ', ';']).filter(|word| !word.is_empty()) {
        let bare = word.trim_start_matches(['Q', '(']);
        let (digits, rest) = bare.split_at(
            bare.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(bare.len()),
        );
        let is_due = |number: &u32| {
            keys.last()
                .is_none_or(|(last, value)| *last == number.checked_sub(1) && !value.is_empty())
        };
        let number = digits
            .parse()
            .ok()
            .filter(is_due)
            .filter(|&number| number < 1000);
        match (number, rest.strip_prefix(['.', ')', '-', ':', '–'])) {
            (Some(_), Some(value)) => keys.push((number, value.into())),
            _ => keys.last_mut()?.1.extend([" ", word]),
        }
    }
    for (_, value) in &mut keys {
        let bare = value.trim_matches([' ', ',']);
        *value = bare.strip_prefix("Option ").unwrap_or(bare).to_owned();
    }
    (!keys.is_empty() && keys.iter().all(|(_, value)| is_value(value))).then_some(keys)
}

/// A key at the end of a line gets a line of its own.
pub(super) fn parted(line: &str) -> impl Iterator<Item = &str> {
    /// With a remark, a key is no longer.
    const LONGEST: usize = 60;
    let is_key = |&at: &usize| {
        let (before, own) = line.split_at(at + 1);
        let is_set_off = own.starts_with(char::is_uppercase) && own.contains([':', '.']);
        let is_whole = question_number(before.trim_end()).is_some_and(|(_, rest)| rest.is_empty());
        is_set_off && !is_whole && after_announcement(own).is_some_and(is_value)
    };
    let spaces = line
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|at| line.len() - at < LONGEST);
    let cut = spaces
        .filter(|_| in_line(line, false).is_none())
        .find(is_key);
    let (head, key) = line.split_at(cut.unwrap_or(line.len()));
    [head.trim_end()]
        .into_iter()
        .chain(cut.map(|_| key.trim_start()))
}

/// A key that stands on the line below `Answer:` joins it, unless it is the first of some offers.
pub(super) fn join_with_their_values(lines: &mut [String]) {
    let filled: Vec<_> = (0..lines.len())
        .filter(|&at| !lines[at].is_empty())
        .collect();
    for (rank, &[above, below]) in filled.array_windows().enumerate() {
        let announced = question_number(&lines[above]).map_or(&*lines[above], |(_, rest)| rest);
        let value = &lines[below];
        let value = lone_label(value).unwrap_or(value).to_owned();
        let goes_on = filled
            .get(rank + 2)
            .is_some_and(|&next| are_offers(&lines[next]));
        let is_one = runs(&value)
            .filter_map(symbols_in)
            .filter(|&count| count > 1)
            .count()
            < 2
            && numbered(&value).is_none();
        if awaits_its_value(announced) && is_value(&value) && is_one && !goes_on {
            lines[above].extend([" ", &value]);
            lines[below].clear();
        }
    }
}

/// What all of a question's keys agree on.
pub(super) fn resolve(values: &[&str], question: &Fragments) -> Option<Key> {
    let mut keys = values.iter().map(|value| meaning(value, question));
    let first = keys.next()?;
    Some(if keys.all(|other| other == first) {
        first
    } else {
        Key::Unclear
    })
}

/// A key names an offer, or spells an order, or does both alike.
fn meaning(value: &str, question: &Fragments) -> Key {
    let is_symbol = |run: &&str| symbols_in(run).is_some();
    let symbols: Vec<_> = runs(value)
        .filter(|run| !is_conjunction(run))
        .take_while(is_symbol)
        .collect();
    let names = question.sheet.names();
    // A remark may go on with letters of its own.
    let spelt = |symbols: &[&str]| {
        (1..=symbols.len())
            .rev()
            .find_map(|end| offers::order(&symbols[..end].join(" "), &names, &question.pins()))
    };
    let of_offer = |offer: &Offer| match &offer.order {
        Some(order) => Key::Order(order.clone()),
        None if offer.is_refusal() => Key::NoneOfThese,
        None => Key::Unclear,
    };
    let named = symbols
        .first()
        .and_then(|name| offer_named(name, &question.offers));
    let after_name = spelt(symbols.get(1..).unwrap_or_default());
    let is_bracketed = value
        .split_once(')')
        .is_some_and(|(label, _)| runs(label).count() == 1);
    match (named, after_name, spelt(&symbols)) {
        (Some(offer), Some(order), _) if offer.order.as_ref() == Some(&order) => Key::Order(order),
        (Some(_), Some(_), whole) if is_bracketed || whole.is_none() => Key::Unclear,
        (_, _, Some(order)) | (None, Some(order), None) => Key::Order(order),
        (Some(offer), ..) if symbols.len() == 1 || is_bracketed => of_offer(offer),
        _ if asides::is_refusal(value) => Key::NoneOfThese,
        _ => Key::Unclear,
    }
}

/// By its label. `2`, `②` and `b` all name the second, where the offers are labelled in just one of those ways.
fn offer_named<'a>(name: &str, offers: &'a [Offer]) -> Option<&'a Offer> {
    let rank = |name: &str| {
        let symbol: char = name.parse().ok()?;
        let letter = symbol.to_digit(36).filter(|_| symbol.is_ascii_alphabetic());
        circled_number(symbol)
            .or(letter.map(|digit| digit - 9))
            .or(symbol.to_digit(10))
    };
    let labelled = |offer: &&Offer| {
        offer
            .label
            .as_deref()
            .is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let ranked = |(offer, place): &(&Offer, u32)| {
        let own = offer.label.as_deref().map_or(Some(*place), rank);
        own.is_some() && own == rank(name)
    };
    offers
        .iter()
        .find(labelled)
        .or_else(|| Some(offers.iter().zip(1..).find(ranked)?.0))
}
