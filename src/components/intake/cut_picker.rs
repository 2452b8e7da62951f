use leptos::prelude::*;
use unshuffle_text::{Cut, limits::MAX_CARDS};

use crate::{
    components::choice::{Stepper, segments},
    words::t,
};

/// The kind of cut, and its size: the paper's m or k.
#[component]
pub fn CutPicker(cut: Signal<Cut>, on_choose: Callback<Cut>) -> impl IntoView {
    let on_choose = move |cut| on_choose.run(cut);
    let kind = Memo::new(move |_| match cut.get() {
        Cut::Sentences(_) => Cut::SINGLE_SENTENCES,
        Cut::Paragraphs => Cut::Paragraphs,
        Cut::Parts(_) => Cut::FIVE_PARTS,
    });
    let size = Signal::derive(move || match cut.get() {
        Cut::Sentences(size) | Cut::Parts(size) => size.get(),
        Cut::Paragraphs => 1,
    });
    let kinds = vec![
        (Cut::SINGLE_SENTENCES, t!(intake.sentences)),
        (Cut::Paragraphs, t!(intake.paragraphs)),
        (Cut::FIVE_PARTS, t!(intake.equal_parts)),
    ];
    view! {
        {segments(t!(intake.cut), kinds, move || kind.get(), on_choose)}
        {move || match kind.get() {
            Cut::Sentences(_) => {
                view! {
                    <Stepper
                        label=t!(intake.per_card)
                        range=1..=999
                        value=size
                        on_change=move |m| on_choose(Cut::sentences(m))
                    />
                }
                    .into_any()
            }
            Cut::Parts(_) => {
                view! {
                    <Stepper
                        label=t!(common.parts)
                        range=2..=MAX_CARDS
                        value=size
                        on_change=move |k| on_choose(Cut::parts(k))
                    />
                }
                    .into_any()
            }
            Cut::Paragraphs => ().into_any(),
        }}
    }
}
