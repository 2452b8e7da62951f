//! The draft as running prose, with each finding and its new place marked. Any sentence can be picked up and moved.

use leptos::{ev, prelude::*};
use unshuffle_text::{Block, BlockKind, Piece, Place, Revision};
use wasm_bindgen::JsCast;

use super::{checker::Checker, mover::Mover, open_draft::OpenDraft};
use crate::words::t;

fn id(draft: usize, Place { block, sentence }: Place) -> String {
    format!("sentence-{draft}-{block}-{sentence}")
}

/// Scrolls to a piece, by giving it the focus.
pub fn reveal(draft: usize, piece: Piece) {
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
    weak_joins: Vec<Place>,
}

impl Marks {
    fn of(checker: Checker, block: usize) -> Self {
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
            weak_joins: report
                .weak_joins
                .iter()
                .copied()
                .filter(|place| place.block == block)
                .collect(),
        }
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
pub fn ProseView(open_draft: OpenDraft, checker: Checker) -> impl IntoView {
    let outline = open_draft.outline;
    let mover = Mover::new(open_draft);
    let draft = open_draft.draft.read_untracked().number;
    let has_weak_joins = move || !checker.report.read().weak_joins.is_empty();
    // One more than there are blocks, for a paragraph that should come last.
    let block = move |index: usize| {
        let block = Memo::new(move |_| outline.read().blocks.get(index).cloned());
        let marks = Memo::new(move |_| Marks::of(checker, index));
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
            {t!(check.how_to_move)} {move || has_weak_joins().then(|| t!(check.weak_explained))}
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
        let weak = move || {
            view! {
                <span class="weak-join" role="img" aria-label=t!(check.weak) title=t!(check.weak) />
            }
        };
        view! {
            {move || marks.read().weak_joins.contains(&place).then(weak)}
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
                {text}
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
