//! A paragraph's sentences, or a draft's paragraphs, with their joins and a suggested move.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::Inquiry;
use unshuffle_engine::{Document, Language, ModelId, math::inverse, search::Move, text::Sheet, text::letter};
use unshuffle_protocol::{Answer, Task, Text};

use super::draft::Manuscript;
use crate::{
    components::{
        buttons::why_button,
        cards::{Cards, card_text},
        deck::Deck,
        disclosure::Disclosure,
        glide,
        meter::join,
    },
    services::job::Job,
    words::{decimal, t},
};

/// Later paragraphs open on request, so that a whole book does not stall the page.
const PARAGRAPHS_OPEN: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// Of the paragraph with this index.
    Sentences(usize),
    Paragraphs,
}

/// It stays the same while cards move, here or elsewhere, so that only an edit runs the network again.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    sorted: Vec<String>,
    language: Language,
    /// How many earlier passages have the same cards.
    repeat: usize,
}

#[derive(Clone, PartialEq)]
pub struct Passage {
    pub key: Identity,
    level: Level,
    /// Indices into the sorted cards.
    order: Vec<usize>,
}

impl Passage {
    pub fn all(document: &Document) -> Vec<Self> {
        let has_sentences = document.paragraphs.iter().any(|sentences| sentences.len() > 1);
        let within = document
            .paragraphs
            .iter()
            .cloned()
            .enumerate()
            .filter(|_| has_sentences)
            .map(|(index, sentences)| (Level::Sentences(index), sentences));
        let among = (document.paragraphs.len() > 1)
            .then(|| (Level::Paragraphs, document.paragraphs.iter().map(|sentences| sentences.join(" ")).collect()));
        let mut passages: Vec<Self> = Vec::new();
        for (level, texts) in within.chain(among) {
            let mut places: Vec<usize> = (0..texts.len()).collect();
            places.sort_by_key(|&place| &texts[place]);
            let sorted: Vec<_> = places.iter().map(|&place| texts[place].clone()).collect();
            let repeat = passages.iter().filter(|earlier| earlier.key.sorted == sorted).count();
            passages.push(Self {
                key: Identity { sorted, language: document.language, repeat },
                level,
                order: inverse(&places),
            });
        }
        passages
    }
}

#[component]
pub fn PassageView(manuscript: Manuscript, passage: Passage) -> impl IntoView {
    let Identity { sorted, language, .. } = passage.key.clone();
    if let [only] = &sorted[..] {
        return view! { <div class="lone">{card_text(only.clone(), language)}</div> }.into_any();
    }
    let deck = Deck::new(passage.order.clone(), inverse(&passage.order).into_iter().map(letter).collect());
    let open = !matches!(passage.level, Level::Sentences(PARAGRAPHS_OPEN..));
    let current = Memo::new(move |_| {
        let passages = manuscript.passages.read();
        let found = passages.iter().find(|other| other.key == passage.key).unwrap_or(&passage);
        (found.level, found.order.clone())
    });
    Effect::new(move || deck.order.set(current.get().1));
    let texts = StoredValue::new(sorted);

    let job = Job::new(true, move || {
        let text = Text { fragments: texts.get_value(), language, domain: None };
        manuscript.desk.may_load.get().then(|| text.ask(ModelId::Reader, Task::Review(current.get().1)))
    });
    let review = job.latest(Answer::try_as_review);
    manuscript.readings.write().push((job, review));
    on_cleanup(move || _ = manuscript.readings.try_update(|readings| readings.retain(|(_, other)| *other != review)));

    let name = move || match current.read().0 {
        Level::Sentences(index) => t!(check.paragraph, number = index + 1),
        Level::Paragraphs => t!(check.paragraph_order).to_owned(),
    };
    let apply = move |step| manuscript.apply(current.get_untracked().0, step);
    let body = Callback::new(move |card: usize| {
        let strength = Memo::new(move |_| review.read().as_ref()?.joins.get(deck.place_of(card)).copied());
        let words = [t!(check.holds), t!(check.weak)];
        (card_text(texts.read_value()[card].clone(), language), move || strength.get().map(|share| join(share, words)))
            .into_any()
    });
    let advice = move || {
        let (step, order) = (job.answer(Answer::try_as_review)?.suggestion?, current.get().1);
        let text = texts.read_value()[order[step.from]].clone();
        let is_refused = manuscript.draft.read().refused.contains(&text);
        let accept = Callback::new(move |()| {
            glide::prepare(false);
            apply(step);
        });
        let refuse = Callback::new(move |()| manuscript.change(&|draft| draft.refused.push(text.clone())));
        (!is_refused).then(|| suggestion(deck, &order, step, accept, refuse))
    };
    let inquiry = Callback::new(move |()| {
        let mut sheet = Sheet::of_texts(&manuscript.document.read(), texts.get_value());
        sheet.cards.iter_mut().enumerate().for_each(|(card, own)| own.label = Some(deck.name(card)));
        Inquiry::new(sheet, deck.order.get(), ModelId::Reader)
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
        <section class="passage joined" class:paragraphs=move || current.read().0 == Level::Paragraphs>
            <Disclosure summary=heading open>
                <Cards deck body on_move label=Signal::derive(name) />
                {advice}
                <div class="tools">{why_button(inquiry)}</div>
            </Disclosure>
        </section>
    }
    .into_any()
}

fn suggestion(deck: Deck, order: &[usize], step: Move, accept: Callback<()>, refuse: Callback<()>) -> AnyView {
    let (card, moved) = (order[step.from], deck.name(order[step.from]));
    let words = match step.to.checked_sub(1).map(|place| deck.name(step.applied_to(order)[place])) {
        Some(before) => t!(check.better_after, moved, before),
        None => t!(check.better_first, moved),
    };
    view! {
        <div class="suggestion" role="group" aria-label=t!(check.suggestion) on:pointerenter=move |_| deck.lit.set(Some(card)) on:pointerleave=move |_| deck.lit.set(None)>
            <p>{words}</p>
            <button class="primary" on:click=move |_| accept.run(())>{t!(check.accept)}</button>
            <button on:click=move |_| refuse.run(())>{t!(check.refuse)}</button>
        </div>
    }
    .into_any()
}
