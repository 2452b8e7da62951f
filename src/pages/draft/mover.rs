//! Moving a sentence of the essay by hand, or its paragraph.

use leptos::{ev, prelude::*};
use unshuffle_text::{Block, BlockKind, Outline, Piece, Place, Revision};

use super::open_draft::OpenDraft;
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Mover {
    open_draft: OpenDraft,
    picked: RwSignal<Option<Picked>>,
    pub held: Memo<Option<Place>>,
}

/// A sentence in the hand.
#[derive(Clone)]
struct Picked {
    /// So that Undo cannot leave another sentence there.
    text: String,
    /// Where its last move leads, and where it stays if that is refused.
    places: [Place; 2],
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

/// Whether a paragraph would split a list by standing before this block.
fn is_inside_a_list(blocks: &[Block], gap: usize) -> bool {
    let is_present = |block: &&Block| !block.sentences.is_empty();
    let above = blocks[..gap].iter().rfind(is_present);
    let below = blocks[gap..].iter().find(is_present);
    [above, below]
        .iter()
        .all(|block| block.is_some_and(|block| block.kind == BlockKind::Bullet))
}

/// An item steps through its list, and any other paragraph past all of it.
fn may_land(blocks: &[Block], from: usize, gap: usize) -> bool {
    blocks[from].kind == BlockKind::Bullet || !is_inside_a_list(blocks, gap)
}

/// Past a heading too, but not past the title.
fn paragraph_up(
    Outline { blocks, .. }: &Outline,
    Place { block: from, .. }: Place,
) -> Option<Revision> {
    let mut passed = (0..from).filter(|&block| !blocks[block].sentences.is_empty());
    let to = passed.rfind(|&block| may_land(blocks, from, block))?;
    (to > 0 || !blocks[0].is_heading()).then_some(Revision::Block { from, to })
}

fn paragraph_down(
    Outline { blocks, .. }: &Outline,
    Place { block: from, .. }: Place,
) -> Option<Revision> {
    let passed = (from + 1..blocks.len()).filter(|&block| !blocks[block].sentences.is_empty());
    let to = passed
        .map(|block| block + 1)
        .find(|&gap| may_land(blocks, from, gap))?;
    Some(Revision::Block { from, to })
}

impl Mover {
    pub fn new(open_draft: OpenDraft) -> Self {
        let picked = RwSignal::new(None);
        let held = Memo::new(move |_| {
            let Picked { text, places } = picked.get()?;
            let outline = open_draft.outline.read();
            let text_at = |place: &Place| {
                outline
                    .blocks
                    .get(place.block)?
                    .sentences
                    .get(place.sentence)
            };
            places
                .into_iter()
                .find(|place| text_at(place) == Some(&text))
        });
        Self {
            open_draft,
            picked,
            held,
        }
    }

    fn pick(self, place: Place, bound_for: Place) {
        let text = self
            .open_draft
            .outline
            .read_untracked()
            .text_of(Piece::Sentence(place));
        self.picked.set(Some(Picked {
            text,
            places: [bound_for, place],
        }));
    }

    pub fn toggle(self, place: Place) {
        if self.held.get_untracked() == Some(place) {
            self.picked.set(None)
        } else {
            self.pick(place, place)
        }
    }

    pub fn drop_at(self, to: Place) {
        if let Some(from) = self.held.get_untracked() {
            self.picked.set(None);
            self.open_draft
                .propose(Revision::Sentence { from, to }, None);
        }
    }

    fn button(self, (step, label): (Step, &'static str)) -> impl IntoView {
        let revision = move || {
            let revision = step(&self.open_draft.outline.read(), self.held.get()?);
            revision.filter(|_| !self.open_draft.is_trying())
        };
        let take = move |_| {
            let Some((revision, held)) = untrack(|| revision().zip(self.held.get())) else {
                return;
            };
            let landing = match revision.landing() {
                Piece::Sentence(place) => place,
                Piece::Block(block) => Place { block, ..held },
            };
            self.pick(held, landing);
            self.open_draft.propose(revision, None);
        };
        view! {
            <button aria-disabled=move || revision().is_none().to_string() on:click=take>
                {label}
            </button>
        }
    }

    pub fn controls(self) -> AnyView {
        let keys = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                self.picked.set(None);
            }
        });
        on_cleanup(move || keys.remove());
        let pair = move |steps: [(Step, &'static str); 2]| {
            view! {
                <div class="segments">
                    {steps.map(|it| self.button(it))}
                </div>
            }
        };
        view! {
            <Show when=move || self.held.read().is_some()>
                <div class="actions in-reach mover" role="group" aria-label=t!(check.move_by_hand)>
                    {pair([(earlier, t!(check.earlier)), (later, t!(check.later))])}
                    {pair([
                        (paragraph_up, t!(check.paragraph_up)),
                        (paragraph_down, t!(check.paragraph_down)),
                    ])}
                    <button class="link" on:click=move |_| self.picked.set(None)>
                        {t!(check.put_down)}
                    </button>
                </div>
            </Show>
        }
        .into_any()
    }
}
