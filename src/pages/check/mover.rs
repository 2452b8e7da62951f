//! Moving a sentence of the essay by hand, or its paragraph.

use leptos::{ev, prelude::*};
use unshuffle_engine::text::{Block, Outline, Piece, Place, Revision};

use super::state::OpenDraft;
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Mover {
    open_draft: OpenDraft,
    /// With its text, so that Undo cannot leave another sentence in the hand.
    picked: RwSignal<Option<(Place, String)>>,
    pub held: Memo<Option<Place>>,
}

type Step = fn(&Outline, Place) -> Option<Revision>;

fn earlier(Outline { blocks, .. }: &Outline, from: Place) -> Option<Revision> {
    let above = || blocks[..from.block].iter().rposition(Block::is_paragraph);
    let to = match from.sentence {
        0 => above().map(|block| Place {
            block,
            sentence: blocks[block].sentences.len(),
        })?,
        sentence => Place {
            sentence: sentence - 1,
            ..from
        },
    };
    Some(Revision::Sentence { from, to })
}

fn later(Outline { blocks, .. }: &Outline, from: Place) -> Option<Revision> {
    let to = match from.sentence + 1 < blocks[from.block].sentences.len() {
        true => Place {
            sentence: from.sentence + 2,
            ..from
        },
        false => Place {
            block: (from.block + 1..blocks.len()).find(|&block| blocks[block].is_paragraph())?,
            sentence: 0,
        },
    };
    Some(Revision::Sentence { from, to })
}

/// Past a heading too, but not past the title.
fn paragraph_up(
    Outline { blocks, .. }: &Outline,
    Place { block: from, .. }: Place,
) -> Option<Revision> {
    let to = blocks[..from]
        .iter()
        .rposition(|block| !block.sentences.is_empty())?;
    (to > 0 || !blocks[0].is_heading()).then_some(Revision::Block { from, to })
}

fn paragraph_down(
    Outline { blocks, .. }: &Outline,
    Place { block: from, .. }: Place,
) -> Option<Revision> {
    let below = (from + 1..blocks.len()).find(|&block| !blocks[block].sentences.is_empty())?;
    Some(Revision::Block {
        from,
        to: below + 1,
    })
}

impl Mover {
    pub fn new(open_draft: OpenDraft) -> Self {
        let picked = RwSignal::new(None::<(Place, String)>);
        let held = Memo::new(move |_| {
            let ((place, text), outline) = (picked.get()?, open_draft.outline.read());
            (*outline
                .blocks
                .get(place.block)?
                .sentences
                .get(place.sentence)?
                == text)
                .then_some(place)
        });
        Self {
            open_draft,
            picked,
            held,
        }
    }

    fn pick(self, place: Place) {
        let text = self
            .open_draft
            .outline
            .read_untracked()
            .text_of(Piece::Sentence(place));
        self.picked.set(Some((place, text)));
    }

    pub fn toggle(self, place: Place) {
        if self.held.get_untracked() == Some(place) {
            self.picked.set(None)
        } else {
            self.pick(place)
        }
    }

    pub fn drop_at(self, to: Place) {
        if let Some(from) = self.held.get_untracked() {
            self.picked.set(None);
            self.open_draft.apply(Revision::Sentence { from, to });
        }
    }

    fn button(self, (step, label): (Step, &'static str)) -> impl IntoView {
        let revision = move || step(&self.open_draft.outline.read(), self.held.get()?);
        let take = move |_| {
            let Some((revision, held)) = untrack(|| revision().zip(self.held.get())) else {
                return;
            };
            self.open_draft.apply(revision);
            self.pick(match revision.landing() {
                Piece::Sentence(place) => place,
                Piece::Block(block) => Place { block, ..held },
            });
        };
        view! { <button aria-disabled=move || revision().is_none().to_string() on:click=take>{label}</button> }
    }

    pub fn controls(self) -> AnyView {
        let keys = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                self.picked.set(None);
            }
        });
        on_cleanup(move || keys.remove());
        let pair = move |steps: [(Step, &'static str); 2]| view! { <div class="segments">{steps.map(|it| self.button(it))}</div> };
        view! {
            <Show when=move || self.held.read().is_some()>
                <div class="actions in-reach mover" role="group" aria-label=t!(check.move_by_hand)>
                    {pair([(earlier, t!(check.earlier)), (later, t!(check.later))])}
                    {pair([(paragraph_up, t!(check.paragraph_up)), (paragraph_down, t!(check.paragraph_down))])}
                    <button class="link" on:click=move |_| self.picked.set(None)>{t!(check.put_down)}</button>
                </div>
            </Show>
        }
        .into_any()
    }
}
