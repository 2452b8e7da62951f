//! Any two sentences, judged as they are typed.

use leptos::prelude::*;
use unshuffle_classroom::{link, samples::Sample};
use unshuffle_engine::Relation;
use unshuffle_text::Language;

use super::{
    ExamplePair, LinkedPair, side_names,
    verdicts::{Verdicts, judges},
};
use crate::{
    components::{
        buttons::CopyButton,
        foreign::{LanguageGate, is_foreign},
        job_status::JobFailure,
        messages::notice,
    },
    services::{
        fresh_seed,
        job::after_a_pause,
        route::{self, Page},
        storage::Key,
    },
    words::{Named, t},
};

const TYPED: Key = Key::Tab("unshuffle.pair.1");
/// With fewer, the words say less of their language than the visitor's choice does.
const WORDS_TO_TELL: usize = 12;

#[component]
pub fn Explorer(
    /// Of the examples. The visitor's own sentences are judged in the language that they are in.
    language: Memo<Language>,
    /// The visitor's choice, which decides for sentences that are too short to tell.
    chosen: Memo<Option<Language>>,
    linked: Option<[String; 2]>,
) -> impl IntoView {
    let typed = linked.or_else(|| TYPED.load::<Option<[String; 2]>>().flatten());
    let is_own = StoredValue::new(typed.is_some());
    let sentences = typed.unwrap_or_default().map(RwSignal::new);
    Effect::new(move || {
        TYPED.save(&Some(sentences.map(|sentence| sentence.get())).filter(|_| is_own.get_value()))
    });
    let show = move |example: ExamplePair| {
        is_own.set_value(false);
        sentences
            .into_iter()
            .zip(example.sentences)
            .for_each(|(signal, sentence)| signal.set(sentence));
    };
    // An example follows the language. The visitor's own sentences stay.
    Effect::new(move || {
        if let Some(sample) = Sample::in_language(language.get())
            .next()
            .filter(|_| !is_own.get_value())
        {
            show(ExamplePair::of(sample, Relation::Before));
        }
    });

    let settled = RwSignal::new(None::<[String; 2]>);
    let typed = move || {
        let typed = sentences.map(|sentence| sentence.read().trim().to_owned());
        typed
            .iter()
            .all(|sentence| !sentence.is_empty())
            .then_some(typed)
    };
    after_a_pause(typed, move |pair| settled.set(pair));
    let taken_on_trust = move || {
        let words = settled
            .read()
            .iter()
            .flatten()
            .map(|sentence| sentence.split_whitespace().count())
            .sum::<usize>();
        chosen.get().filter(|_| words < WORDS_TO_TELL)
    };
    let detected = Memo::new(move |_| {
        taken_on_trust().unwrap_or_else(|| {
            Language::detect(settled.read().iter().flatten().map(String::as_str))
        })
    });
    let gate = LanguageGate::new(move || {
        taken_on_trust().is_none()
            && is_foreign(settled.read().iter().flatten().map(String::as_str))
    });
    // While the visitor types, the last verdicts are about other words.
    let judges = judges(move || {
        let pair = settled
            .get()
            .filter(|pair| typed().as_ref() == Some(pair))?;
        gate.is_open().then(|| (pair, detected.get()))
    });
    let read_as = move || {
        let words = move || {
            (detected.get() != language.get())
                .then(|| t!(pairs.read_as, language = detected.get().label()))
        };
        view! {
            <p class="quiet" role="status">
                {move || settled.get().and_then(|_| words())}
            </p>
        }
        .into_any()
    };

    let swap = move |_| {
        let [first, second] = sentences.map(|sentence| sentence.get_untracked());
        sentences[0].set(second);
        sentences[1].set(first);
    };
    let another = move |_| {
        ExamplePair::shuffled(language.get_untracked(), fresh_seed())
            .pop()
            .into_iter()
            .for_each(show)
    };
    let address = move |()| {
        let pair = LinkedPair {
            sentences: sentences.map(|sentence| sentence.get_untracked()),
            lang: chosen.get_untracked(),
        };
        route::address_of(&Page::Pairs.href_with(&link::pack(&pair)))
    };
    let field = move |label: &'static str, sentence: RwSignal<String>| {
        view! {
            <label class="sentence">
                <span class="eyebrow">{label}</span>
                <textarea
                    rows="3"
                    aria-label=label
                    lang=move || detected.get().to_string()
                    bind:value=sentence
                    on:input=move |_| is_own.set_value(true)
                />
            </label>
        }
    };
    view! {
        <div class="sentences">
            {field(side_names()[0], sentences[0])} {field(side_names()[1], sentences[1])}
        </div>
        <div class="actions">
            <button class="primary repeats" on:click=swap>
                {t!(pairs.swap)}
            </button>
            <button class="repeats" on:click=another>
                {t!(pairs.pick_another_pair)}
            </button>
            <CopyButton label=t!(why.copy_link) text=Callback::new(address) />
        </div>
        <JobFailure jobs=judges.map(|(_, job)| job) />
        <Show
            when=move || sentences.iter().all(|sentence| !sentence.read().trim().is_empty())
            fallback=|| notice(t!(pairs.invitation))
        >
            {gate.notice(read_as)}
            <div hidden=move || !gate.is_open()>
                <Verdicts judges />
            </div>
        </Show>
    }
}
