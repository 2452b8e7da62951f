//! Picking a sample, or bringing a text of one's own.

use leptos::prelude::*;
use unshuffle_engine::{Cut, Document, Error, Language, VariantArray};

use super::{Game, cut_picker::CutPicker};
use crate::{
    components::{choice::Menu, dialog::Dialog},
    samples::Sample,
};

#[component]
pub fn ChangeText(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    let samples = move |&language: &Language| {
        let entry = |sample: &'static Sample| {
            let pick = move |_| {
                game.deal_sample(sample);
                open.set(false);
            };
            view! {
                <li>
                    <button on:click=pick>
                        <span lang=language.to_string()>{sample.title}</span>
                        <small>{format!("{} · {} sentences", sample.kind, sample.document.sentences().len())}</small>
                    </button>
                </li>
            }
        };
        view! { <h3>{language.name()} " samples"</h3> <ul class="samples">{Sample::in_language(language).map(entry).collect_view()}</ul> }
    };
    view! {
        <button on:click=move |_| open.set(true)>"Change text"</button>
        <Dialog title="Choose a text" open>
            <OwnText game open />
            {Language::VARIANTS.iter().map(samples).collect_view()}
        </Dialog>
    }
}

#[component]
fn OwnText(game: Game, open: RwSignal<bool>) -> impl IntoView {
    let (cut, language, error) =
        (RwSignal::new(Cut::SINGLE_SENTENCES), RwSignal::new(None), RwSignal::new(None::<Error>));
    let shuffle = move |_| {
        let document = Document::parse(&game.draft.read_untracked(), language.get_untracked());
        match document.and_then(|document| game.deal(document, cut.get_untracked())) {
            Ok(()) => open.set(false),
            Err(refusal) => error.set(Some(refusal)),
        }
    };
    let languages = [(None, "Detect")]
        .into_iter()
        .chain(Language::VARIANTS.iter().map(|&language| (Some(language), language.name())))
        .collect();
    view! {
        <textarea aria-label="Your text" rows="5" placeholder="Paste a text of your own, in its right order." bind:value=game.draft />
        {move || error.get().map(|error| view! { <div class="alert" role="alert"><p>{error.to_string()}</p></div> })}
        <div class="toolbar">
            <CutPicker cut on_choose=move |chosen| cut.set(chosen) />
            <Menu label="Language" options=languages chosen=language on_choose=move |chosen| language.set(chosen) />
            <button class="primary" on:click=shuffle>"Shuffle"</button>
        </div>
    }
}
