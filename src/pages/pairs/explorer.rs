//! Any two sentences, judged as they are typed.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use unshuffle_engine::{Language, models::Relation};

use super::{
    Example,
    verdicts::{Verdicts, judges},
};
use crate::{components::job_status::JobFailure, samples::Sample};

/// The models are asked once typing has paused for this long.
const PAUSE_MS: u32 = 150;

#[component]
pub fn Explorer(language: RwSignal<Language>) -> impl IntoView {
    let sentences = [RwSignal::new(String::new()), RwSignal::new(String::new())];
    let is_own = StoredValue::new(false);
    let show = move |example: Example| {
        is_own.set_value(false);
        sentences.into_iter().zip(example.sentences).for_each(|(signal, sentence)| signal.set(sentence));
    };
    // An example follows the language. The visitor's own sentences stay.
    Effect::new(move || {
        if let Some(sample) = Sample::in_language(language.get()).next().filter(|_| !is_own.get_value()) {
            show(Example::of(sample, Relation::Before));
        }
    });

    let settled = RwSignal::new(None);
    Effect::new(move |_: Option<Timeout>| {
        let typed = sentences.map(|sentence| sentence.read().trim().to_owned());
        let pair = typed.iter().all(|sentence| !sentence.is_empty()).then(|| (typed, language.get()));
        Timeout::new(PAUSE_MS, move || drop(settled.try_set(pair)))
    });
    let judges = judges(move || settled.get());

    let swap = move |_| {
        let [first, second] = sentences.map(|sentence| sentence.get_untracked());
        sentences[0].set(second);
        sentences[1].set(first);
    };
    let another = move |_| Example::shuffled(language.get_untracked()).pop().into_iter().for_each(show);
    let field = move |label: &'static str, sentence: RwSignal<String>| {
        view! {
            <label class="sentence">
                <span class="eyebrow">{label}</span>
                <textarea rows="3" aria-label=label lang=move || language.get().to_string() bind:value=sentence on:input=move |_| is_own.set_value(true) />
            </label>
        }
    };
    view! {
        <div class="sentences">{field("First sentence", sentences[0])} {field("Second sentence", sentences[1])}</div>
        <div class="actions">
            <button class="primary" on:click=swap>"Swap"</button>
            <button on:click=another>"Pick another pair"</button>
        </div>
        <JobFailure jobs=judges.map(|(_, job)| job).into() />
        <Show when=move || sentences.iter().all(|sentence| !sentence.read().trim().is_empty()) fallback=|| view! { <p class="notice">"Type two sentences to see what the models make of them."</p> }>
            <Verdicts judges />
        </Show>
    }
}
