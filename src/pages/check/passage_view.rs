//! A paragraph's sentences, or a draft's paragraphs, with their joins and a suggested move.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::Inquiry;
use unshuffle_engine::{
    ModelId,
    math::inverse,
    search::Move,
    text::{Sheet, letter},
};
use unshuffle_protocol::{Answer, Text, Wanted};

use super::{
    passage::{Passage, PassageKey, Scope},
    state::OpenDraft,
};
use crate::{
    components::{
        buttons::why_button,
        card_state::CardState,
        cards::{Cards, card_text},
        disclosure::Disclosure,
        glide,
        meter::join,
    },
    services::job::Job,
    words::{decimal, t},
};

/// Later paragraphs open on request, so that a whole book does not stall the page.
const PARAGRAPHS_OPEN: usize = 40;

#[component]
pub fn PassageView(open_draft: OpenDraft, passage: Passage) -> impl IntoView {
    let PassageKey { sorted, language, .. } = passage.key.clone();
    if let [only] = &sorted[..] {
        return view! { <div class="lone">{card_text(only.clone(), language)}</div> }.into_any();
    }
    let card_state = CardState::new(passage.order.clone(), inverse(&passage.order).into_iter().map(letter).collect());
    let open = !matches!(passage.scope, Scope::Sentences(PARAGRAPHS_OPEN..));
    let current = Memo::new(move |_| {
        let passages = open_draft.passages.read();
        let found = passages.iter().find(|other| other.key == passage.key).unwrap_or(&passage);
        (found.scope, found.order.clone())
    });
    Effect::new(move || card_state.order.set(current.get().1));
    let texts = StoredValue::new(sorted);

    let job = Job::new(true, move || {
        let text = Text { fragments: texts.get_value(), language, domain: None };
        let is_wanted = open_draft.all_drafts.may_load.get() && open_draft.gate.is_open();
        is_wanted.then(|| text.ask(ModelId::Reader, Wanted::Review(current.get().1)))
    });
    let review = job.latest(Answer::try_as_review);
    open_draft.readings.write().push((job, review));
    on_cleanup(move || _ = open_draft.readings.try_update(|readings| readings.retain(|(_, other)| *other != review)));

    let name = move || match current.read().0 {
        Scope::Sentences(index) => t!(check.paragraph, number = index + 1),
        Scope::Paragraphs => t!(check.paragraph_order).to_owned(),
    };
    let apply = move |step| open_draft.apply(current.get_untracked().0, step);
    let body = Callback::new(move |card: usize| {
        let strength = Memo::new(move |_| review.read().as_ref()?.joins.get(card_state.place_of(card)).copied());
        let words = [t!(check.holds), t!(check.weak)];
        (card_text(texts.read_value()[card].clone(), language), move || strength.get().map(|share| join(share, words)))
            .into_any()
    });
    let advice = move || {
        let (step, order) = (job.answer(Answer::try_as_review)?.suggestion?, current.get().1);
        let text = texts.read_value()[order[step.from]].clone();
        let is_refused = open_draft.draft.read().refused.contains(&text);
        let accept = Callback::new(move |()| {
            glide::prepare(false);
            apply(step);
        });
        let refuse = Callback::new(move |()| open_draft.change(&|draft| draft.refused.push(text.clone())));
        (!is_refused).then(|| suggestion(card_state, &order, step, accept, refuse))
    };
    let inquiry = Callback::new(move |()| {
        let mut sheet = Sheet::of_texts(&open_draft.document.read(), texts.get_value());
        sheet.cards.iter_mut().enumerate().for_each(|(card, own)| own.label = Some(card_state.name(card)));
        Inquiry::new(sheet, card_state.order.get(), ModelId::Reader)
    });
    let heading = Signal::derive(move || {
        name()
            + &review.read().as_ref().map(|review| format!(" · {}", decimal(review.coherence, 2))).unwrap_or_default()
    });
    let on_move = Callback::new(move |step| {
        apply(step);
        true
    });
    view! {
        <section class="passage joined" class:paragraphs=move || current.read().0 == Scope::Paragraphs>
            <Disclosure summary=heading open>
                <Cards card_state body on_move label=Signal::derive(name) />
                {advice}
                <div class="tools">{why_button(inquiry)}</div>
            </Disclosure>
        </section>
    }
    .into_any()
}

fn suggestion(
    card_state: CardState,
    order: &[usize],
    step: Move,
    accept: Callback<()>,
    refuse: Callback<()>,
) -> AnyView {
    let (card, moved) = (order[step.from], card_state.name(order[step.from]));
    let words = match step.to.checked_sub(1).map(|place| card_state.name(step.applied_to(order)[place])) {
        Some(before) => t!(check.better_after, moved, before),
        None => t!(check.better_first, moved),
    };
    view! {
        <div
            class="suggestion"
            role="group"
            aria-label=t!(check.suggestion)
            on:pointerenter=move |_| card_state.lit.set(Some(card))
            on:pointerleave=move |_| card_state.lit.set(None)
        >
            <p>{words}</p>
            <button class="primary" on:click=move |_| accept.run(())>{t!(check.accept)}</button>
            <button on:click=move |_| refuse.run(())>{t!(check.refuse)}</button>
        </div>
    }
    .into_any()
}
