//! The draft as cards to drag, with the joins that are surely weak.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::Inquiry;
use unshuffle_engine::{ModelId, Move, inverse};
use unshuffle_text::{Card, Piece, Sheet, letter};

use super::{checker::Checker, open_draft::OpenDraft, passage::Passage};
use crate::{
    components::{
        buttons::why_button,
        card_state::CardState,
        cards::{Cards, card_text},
        disclosure::Disclosure,
    },
    words::t,
};

/// Later paragraphs open on request, so that a whole book does not stall the page.
const PARAGRAPHS_OPEN: usize = 40;

#[component]
pub fn CardView(open_draft: OpenDraft, checker: Checker) -> impl IntoView {
    let passages = Memo::new(move |_| Passage::all(&open_draft.outline.read()));
    let passage = move |passage| passage_view(open_draft, checker, passages, passage);
    view! { <For each=move || passages.get() key=|passage| passage.key.clone() children=passage /> }
}

fn passage_view(
    open_draft: OpenDraft,
    checker: Checker,
    passages: Memo<Vec<Passage>>,
    passage: Passage,
) -> AnyView {
    let texts = StoredValue::new(passage.key.sorted.clone());
    let language = open_draft.outline.read_untracked().language;
    if let [only] = &passage.key.sorted[..] {
        return view! { <div class="lone">{card_text(only.clone(), language)}</div> }.into_any();
    }
    let card_state = CardState::new(
        passage.order.clone(),
        inverse(&passage.order).into_iter().map(letter).collect(),
    );
    let open = passage.paragraph.unwrap_or(passage.pieces.len()) <= PARAGRAPHS_OPEN;
    let current = Memo::new(move |_| {
        passages
            .read()
            .iter()
            .find(|other| other.key == passage.key)
            .unwrap_or(&passage)
            .clone()
    });
    Effect::new(move || card_state.order.set(current.get().order));

    let name = Signal::derive(move || match current.read().paragraph {
        Some(number) => t!(check.paragraph, number),
        None => t!(check.paragraph_order).to_owned(),
    });
    let body = Callback::new(move |card: usize| {
        let is_weak = move || match current.read().pieces.get(card_state.place_of(card) + 1) {
            Some(Piece::Sentence(next)) => checker.report.read().weak_joins.contains(next),
            _ => false,
        };
        let join =
            move || is_weak().then(|| view! { <span class="join weak">{t!(check.weak)}</span> });
        (card_text(texts.read_value()[card].clone(), language), join).into_any()
    });
    let inquiry = Callback::new(move |()| {
        let card = |(card, text)| Card {
            text,
            label: Some(card_state.name(card)),
            opens_paragraph: true,
        };
        let cards = texts
            .get_value()
            .into_iter()
            .enumerate()
            .map(card)
            .collect();
        let sheet = Sheet {
            title: None,
            language,
            source: open_draft.draft.read().original.source.clone(),
            cards,
        };
        Inquiry::new(sheet, card_state.order.get(), ModelId::Deep)
    });
    let on_move = Callback::new(move |Move { from, to }| {
        let pieces = current.get_untracked().pieces;
        let revision = pieces[from].moved_to(pieces[to]);
        revision.is_some_and(|revision| open_draft.propose(revision, None))
    });
    view! {
        <section class="passage joined" class:paragraphs=move || current.read().paragraph.is_none()>
            <Disclosure summary=name open>
                <Cards card_state body on_move label=name />
                <div class="tools">{why_button(inquiry)}</div>
            </Disclosure>
        </section>
    }
    .into_any()
}
