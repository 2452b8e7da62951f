//! The draft as cards to drag.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::Inquiry;
use unshuffle_engine::ModelId;
use unshuffle_text::{Card, Sheet};

use super::{open_draft::OpenDraft, passage::Passage};
use crate::{
    components::{
        buttons::why_button,
        cards::{Cards, card_text},
        disclosure::Disclosure,
    },
    words::t,
};

/// Later paragraphs open on request, so that a whole book does not stall the page.
const PARAGRAPHS_OPEN: usize = 40;

#[component]
pub fn CardView(open_draft: OpenDraft) -> impl IntoView {
    let passages = Memo::new(move |_| Passage::of_sentences(&open_draft.outline.read()));
    let passage = move |passage| passage_view(open_draft, passages, passage);
    view! { <For each=move || passages.get() key=|passage| passage.key.clone() children=passage /> }
}

fn passage_view(open_draft: OpenDraft, passages: Memo<Vec<Passage>>, passage: Passage) -> AnyView {
    let texts = StoredValue::new(passage.key.sorted.clone());
    let language = open_draft.outline.read_untracked().language;
    if let [only] = &passage.key.sorted[..] {
        return view! { <div class="lone">{card_text(only.clone(), language)}</div> }.into_any();
    }
    let open = passage.number <= PARAGRAPHS_OPEN;
    let current = Memo::new(move |_| {
        passages
            .read()
            .iter()
            .find(|other| other.key == passage.key)
            .unwrap_or(&passage)
            .clone()
    });
    let (card_state, on_move) = Passage::cards(current, open_draft);
    let name = Signal::derive(move || t!(check.paragraph, number = current.read().number));
    let body =
        Callback::new(move |card: usize| card_text(texts.read_value()[card].clone(), language));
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
    view! {
        <section class="passage">
            <Disclosure summary=name open>
                <Cards card_state body on_move label=name />
                <div class="tools">{why_button(inquiry)}</div>
            </Disclosure>
        </section>
    }
    .into_any()
}
