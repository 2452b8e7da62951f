//! The draft as running prose, with each finding and its new place marked. Any sentence can be picked up and moved.

use std::ops::Range;

use leptos::{ev, prelude::*};
use unshuffle_text::{Block, BlockKind, Piece, Place, Revision};
use wasm_bindgen::JsCast;

use super::{checker::Checker, mover::Mover, open_draft::OpenDraft};
use crate::words::t;

fn id(draft: usize, Place { block, sentence }: Place) -> String {
    format!("sentence-{draft}-{block}-{sentence}")
}

/// There is none while the draft is shown as cards.
pub fn reveal_button(open_draft: OpenDraft, piece: Piece) -> AnyView {
    let draft = open_draft.draft.read_untracked().number;
    view! {
        <button class="link" hidden=open_draft.all_drafts.as_cards on:click=move |_| reveal(draft, piece)>
            {t!(check.show_in_the_text)}
        </button>
    }
    .into_any()
}

/// Scrolls to a piece, by giving it the focus.
fn reveal(draft: usize, piece: Piece) {
    let place = match piece {
        Piece::Sentence(place) => place,
        Piece::Block(block) => Place { block, sentence: 0 },
    };
    if let Some(sentence) = document().get_element_by_id(&id(draft, place)) {
        sentence.scroll_into_view();
        sentence
            .unchecked_ref::<web_sys::HtmlElement>()
            .focus()
            .ok();
    }
}

/// What the findings say of one block, each with its number.
#[derive(Clone, Default, PartialEq)]
struct Marks {
    pieces: Vec<(Piece, usize)>,
    repairs: Vec<(Revision, usize)>,
    /// The words of the chosen thread.
    lit: Vec<(Place, Range<usize>)>,
}

impl Marks {
    fn of(checker: Checker, lit: &[(Place, Range<usize>)], block: usize) -> Self {
        let report = checker.report.read();
        let numbered = || report.findings.iter().zip(1..);
        let leads_here = |repair: &Revision| match *repair {
            Revision::Sentence {
                to: Place { block: to, .. },
                ..
            }
            | Revision::Block { to, .. } => to == block,
        };
        Self {
            pieces: numbered()
                .filter(|(it, _)| it.piece().block() == block)
                .map(|(it, number)| (it.piece(), number))
                .collect(),
            repairs: numbered()
                .map(|(it, number)| (it.repair, number))
                .filter(|(repair, _)| leads_here(repair))
                .collect(),
            lit: lit
                .iter()
                .filter(|(place, _)| place.block == block)
                .cloned()
                .collect(),
        }
    }

    /// The sentence, with its lit words marked.
    fn lighted(&self, place: Place, text: &str) -> Vec<AnyView> {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (_, bytes) in self.lit.iter().filter(|(own, _)| *own == place) {
            if let Some((before, own)) = text.get(done..bytes.start).zip(text.get(bytes.clone())) {
                pieces.push(view! { {before.to_owned()} <mark>{own.to_owned()}</mark> }.into_any());
                done = bytes.end;
            }
        }
        pieces.push(text[done..].to_owned().into_any());
        pieces
    }

    fn number_of(&self, piece: Piece) -> Option<usize> {
        self.pieces
            .iter()
            .find(|(own, _)| *own == piece)
            .map(|(_, number)| *number)
    }

    /// Of the finding that leads into this gap, or with `None` to before the block.
    fn new_place(&self, gap: Option<usize>) -> Option<AnyView> {
        let &(_, number) = self.repairs.iter().find(|(repair, _)| match repair {
            Revision::Sentence { to, .. } => Some(to.sentence) == gap,
            Revision::Block { .. } => gap.is_none(),
        })?;
        Some(view! { <span class="new-place">{t!(check.new_place, number)}</span> }.into_any())
    }
}

#[component]
pub fn ProseView(
    open_draft: OpenDraft,
    checker: Checker,
    lit: Memo<Vec<(Place, Range<usize>)>>,
) -> impl IntoView {
    let outline = open_draft.outline;
    let mover = Mover::new(open_draft);
    let draft = open_draft.draft.read_untracked().number;
    // One more than there are blocks, for a paragraph that should come last.
    let block = move |index: usize| {
        let block = Memo::new(move |_| outline.read().blocks.get(index).cloned());
        let marks = Memo::new(move |_| Marks::of(checker, &lit.read(), index));
        view! {
            {move || marks.read().new_place(None)}
            {move || block.get().map(|block| block_view(draft, index, block, marks, mover))}
        }
    };
    view! {
        <div
            class="essay"
            class:moving=move || mover.held.read().is_some()
            lang=move || outline.read().language.to_string()
            role="group"
            aria-label=t!(check.essay)
        >
            <For each=move || 0..=outline.read().blocks.len() key=|index| *index children=block />
        </div>
        {mover.controls()}
        <p class="quiet">
            {t!(check.how_to_move)}
        </p>
    }
}

fn block_view(
    draft: usize,
    block: usize,
    Block { kind, sentences }: Block,
    marks: Memo<Marks>,
    mover: Mover,
) -> AnyView {
    match (kind, &sentences[..]) {
        (_, []) => return ().into_any(),
        (BlockKind::Heading, [text]) => {
            return view! { <h3 class:title=block == 0>{text.clone()}</h3> }.into_any();
        }
        _ => {}
    }
    let gap = move |sentence: usize| {
        let place = Place { block, sentence };
        let number = sentence + 1;
        view! {
            {move || marks.read().new_place(Some(sentence))}
            <button
                class="gap"
                aria-label=t!(check.move_here, number)
                on:click=move |_| mover.drop_at(place)
            />
        }
    };
    let number = move |piece| {
        move || {
            marks
                .read()
                .number_of(piece)
                .map(|number| view! { <span class="number">{number}</span> })
        }
    };
    let end = gap(sentences.len());
    let sentence = move |(sentence, text): (usize, String)| {
        let place = Place { block, sentence };
        let press = move |event: ev::KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
                mover.toggle(place);
            }
        };
        view! {
            {gap(sentence)}
            {number(Piece::Sentence(place))}
            <span
                id=id(draft, place)
                class="movable"
                class:doubted=move || marks.read().number_of(Piece::Sentence(place)).is_some()
                role="button"
                tabindex="0"
                aria-pressed=move || (mover.held.get() == Some(place)).to_string()
                on:click=move |_| mover.toggle(place)
                on:keydown=press
            >
                {move || marks.read().lighted(place, &text)}
            </span>
            " "
        }
    };
    view! {
        <p
            class:bulleted=kind == BlockKind::Bullet
            class:doubted=move || marks.read().number_of(Piece::Block(block)).is_some()
        >
            {number(Piece::Block(block))}
            {sentences.into_iter().enumerate().map(sentence).collect_view()}
            {end}
        </p>
    }
    .into_any()
}
