//! What was made of each question in a paste, before any of them is used.

use leptos::prelude::*;
use unshuffle_classroom::items::{Item, Unusable};
use unshuffle_text::{Asks, Entry, Fault, Key, Paper, Question};

use crate::words::t;

/// Where answers are to be marked, a question without a key is left out.
pub fn understood(paper: &Paper, needs_keys: bool) -> AnyView {
    let entry = |Entry { number, question }: &Entry| {
        let unusable = match question {
            Err(fault) => Some(Unusable::Unread(*fault)),
            Ok(_) => Item::of(question).err().filter(|_| needs_keys),
        };
        let opening = question
            .as_ref()
            .ok()
            .map(|question| question.fragments.sheet.cards[0].text.clone());
        let words = unusable
            .map(|why| t!(paper.left_out, why = why_not(why)))
            .or_else(|| question.as_ref().ok().map(describe));
        view! {
            <li class:unusable=unusable.is_some()>
                <b>{t!(paper.question, number)}</b>
                " "
                <span>{words}</span>
                " "
                <small>{opening}</small>
            </li>
        }
    };
    view! {
        <ul class="understood" tabindex="0" aria-label=t!(paper.understood)>
            {paper.0.iter().map(entry).collect_view()}
        </ul>
    }
    .into_any()
}

fn describe(question: &Question) -> String {
    let paste = &question.fragments;
    let offers = paste.offers.len();
    let given = paste.pins().len();
    let mut parts = match question.asks {
        Asks::Insert => vec![t!(paper.insertion, count = offers)],
        Asks::Order => [
            Some(t!(paper.cards, count = paste.sheet.cards.len() - given)),
            (given > 0).then(|| t!(paper.given, count = given)),
            (offers > 0).then(|| t!(paper.offers, count = offers)),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    parts.extend(key_in_words(question).map(|key| t!(paper.key, key)));
    parts.join(" · ")
}

/// `(b) BDAC`, `BDAC` or `Gap 2`.
pub fn key_in_words(question: &Question) -> Option<String> {
    let key = question.key.as_ref()?;
    match (question.offer_for(key), key) {
        (Some(offer), _) if question.asks == Asks::Insert => {
            Some(t!(paper.gap, number = offer.label.as_ref()?))
        }
        (Some(offer), _) => Some(offer.to_string()),
        (None, Key::Order(order)) => Some(question.spell(order)),
        (None, _) => None,
    }
}

pub fn why_not(unusable: Unusable) -> &'static str {
    match unusable {
        Unusable::Unread(Fault::OddOneOut) => t!(paper.odd_one_out),
        Unusable::Unread(Fault::NoSentenceToInsert) => t!(paper.no_sentence),
        Unusable::Unread(Fault::NoCards) => t!(paper.no_cards),
        Unusable::NoKey => t!(paper.no_key),
        Unusable::UnclearKey => t!(paper.unclear_key),
        Unusable::NoOrder => t!(paper.no_order),
    }
}
