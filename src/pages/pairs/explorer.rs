//! Any two sentences, judged as they are typed.

use leptos::prelude::*;
use unshuffle_classroom::samples::Sample;
use unshuffle_engine::{Language, models::Relation};

use super::{
    Example, side_names,
    verdicts::{Verdicts, judges},
};
use crate::{
    components::{job_status::JobFailure, messages::notice},
    services::{job::after_a_pause, storage::Key},
    words::t,
};

const TYPED: Key = Key::Tab("unshuffle.pair.1");

#[component]
pub fn Explorer(language: RwSignal<Language>) -> impl IntoView {
    let typed = TYPED.load::<Option<[String; 2]>>().flatten();
    let is_own = StoredValue::new(typed.is_some());
    let sentences = typed.unwrap_or_default().map(RwSignal::new);
    Effect::new(move || TYPED.save(&Some(sentences.map(|sentence| sentence.get())).filter(|_| is_own.get_value())));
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
    let typed = move || {
        let typed = sentences.map(|sentence| sentence.read().trim().to_owned());
        typed.iter().all(|sentence| !sentence.is_empty()).then(|| (typed, language.get()))
    };
    after_a_pause(typed, move |pair| settled.set(pair));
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
                <textarea
                    rows="3"
                    aria-label=label
                    lang=move || language.get().to_string()
                    bind:value=sentence
                    on:input=move |_| is_own.set_value(true)
                />
            </label>
        }
    };
    view! {
        <div class="sentences">{field(side_names()[0], sentences[0])} {field(side_names()[1], sentences[1])}</div>
        <div class="actions">
            <button class="primary" on:click=swap>{t!(pairs.swap)}</button>
            <button on:click=another>{t!(pairs.pick_another_pair)}</button>
        </div>
        <JobFailure jobs=judges.map(|(_, job)| job) />
        <Show
            when=move || sentences.iter().all(|sentence| !sentence.read().trim().is_empty())
            fallback=|| notice(t!(pairs.invitation))
        >
            <Verdicts judges />
        </Show>
    }
}
