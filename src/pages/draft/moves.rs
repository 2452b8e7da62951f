//! A move that the Deep Reader is sure enough of to propose.

use leptos::prelude::*;
use unshuffle_engine::{Finding, Reason};
use unshuffle_text::{Outline, Piece};

use super::{open_draft::OpenDraft, prose_view};
use crate::words::{chance, cue_sentence, t};

pub fn advice(
    open_draft: OpenDraft,
    Finding {
        repair,
        probability,
        reason,
        ..
    }: Finding,
    number: usize,
) -> AnyView {
    let outline = open_draft.outline.read_untracked();
    let piece = repair.piece();
    let text = StoredValue::new(outline.text_of(piece));
    // An accepted move is settled too, so that the piece is not sent on from its new place.
    let accept = move |_| _ = open_draft.propose(repair, Some(text.get_value()));
    let dismiss = move |_| open_draft.change(|draft| draft.dismissed.push(text.get_value()));
    let claim = match piece {
        Piece::Sentence(_) => t!(check.misplaced),
        Piece::Block(_) => t!(check.misplaced_paragraph),
    };
    let reason = reason.map(|reason| match reason {
        Reason::TooEarly {
            words,
            introduction,
        } => t!(check.too_early, words, introduction),
        Reason::Tie(cue) => t!(check.at_its_new_place, cue = cue_sentence(&cue)),
    });
    let after = in_context(
        t!(check.after),
        &outline.revised(&[repair]),
        repair.landing(),
    );
    view! {
        <div class="advice" role="group" aria-label=t!(check.finding, number)>
            <p class="claim">
                <span class="number">{number}</span>
                <b>{claim}</b>
                <small>{t!(check.likely, share = chance(probability))}</small>
            </p>
            {reason.map(|reason| view! { <p>{reason}</p> })}
            <div class="comparison" lang=outline.language.to_string()>
                {in_context(t!(check.now), &outline, piece)}
                {after}
            </div>
            <div class="toolbar tight">
                <button class="primary" on:click=accept>
                    {t!(check.accept)}
                </button>
                <button on:click=dismiss>{t!(check.dismiss)}</button>
                {prose_view::reveal_button(open_draft, piece)}
            </div>
        </div>
    }
    .into_any()
}

/// A piece between the end of the sentence before it and the start of the one after.
fn in_context(caption: &'static str, outline: &Outline, piece: Piece) -> AnyView {
    let [before, after] = outline.neighbours(piece);
    let (opens, closes) = match piece {
        Piece::Sentence(place) => (
            place.sentence == 0,
            place.sentence + 1 == outline.blocks[place.block].sentences.len(),
        ),
        Piece::Block(_) => (true, true),
    };
    let space = |is_break: bool| if is_break { "\n" } else { " " };
    view! {
        <figure>
            <figcaption>{caption}</figcaption>
            <p>
                {before.map(|before| shortened(before, 0, 12) + space(opens))}
                <mark>{shortened(&outline.text_of(piece), 20, 10)}</mark>
                {after.map(|after| space(closes).to_owned() + &shortened(after, 12, 0))}
            </p>
        </figure>
    }
    .into_any()
}

/// So many of its first words and its last.
pub fn shortened(text: &str, head: usize, tail: usize) -> String {
    const FEWEST_LEFT_OUT: usize = 4;
    let mut words: Vec<_> = text.split(' ').collect();
    if words.len() >= head + tail + FEWEST_LEFT_OUT {
        words.splice(head..words.len() - tail, ["…"]);
    }
    words.join(" ")
}
