//! Pairs: does one sentence come directly before another, directly after it, or apart from it?

mod explorer;
mod quiz;
mod verdicts;

use explorer::Explorer;
use leptos::prelude::*;
use quiz::Quiz;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_classroom::{link, samples::Sample};
use unshuffle_engine::{Opening, Relation};
use unshuffle_text::Language;

use crate::{
    components::{choice::segments, messages::dead_link},
    services::{
        route::{self, Page},
        storage::Key,
    },
    words::{self, Named, t},
};

/// Two sentences of a sample, labelled as the paper labels its pairs.
#[derive(Clone, PartialEq)]
struct ExamplePair {
    title: &'static str,
    sentences: [String; 2],
    relation: Relation,
}

impl ExamplePair {
    fn of(sample: &'static Sample, relation: Relation) -> Self {
        let (first, second) = Opening::of(&sample.document)
            .expect("every sample has three sentences")
            .pair(relation);
        Self {
            title: sample.title,
            sentences: [first.into(), second.into()],
            relation,
        }
    }

    /// One from each sample of the language, in random order.
    fn shuffled(language: Language, seed: u64) -> Vec<Self> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut examples: Vec<_> = Sample::in_language(language)
            .map(|sample| Self::of(sample, Relation::VARIANTS[rng.usize(..3)]))
            .collect();
        rng.shuffle(&mut examples);
        examples
    }
}

fn side_names() -> [&'static str; 2] {
    [t!(pairs.first_sentence), t!(pairs.second_sentence)]
}

/// What a pair's link holds.
#[derive(Serialize, Deserialize)]
struct LinkedPair {
    sentences: [String; 2],
    lang: Option<Language>,
}

/// A code in the address is a typed pair.
pub fn open(code: Option<String>) -> AnyView {
    let linked = code
        .map(|code| link::unpack::<LinkedPair>(&code))
        .transpose();
    linked.map_or_else(dead_link, page)
}

fn page(linked: Option<LinkedPair>) -> AnyView {
    // Whether the quiz is on, and the language if one was chosen.
    let choices = Key::Tab("unshuffle.pairs.1").signal::<(bool, Option<Language>)>();
    if let Some(linked) = &linked {
        choices.set((false, linked.lang));
        // The tab keeps the sentences from here on, with any change to them.
        route::replace(&Page::Pairs.href());
    }
    let linked = linked.map(|linked| linked.sentences);
    let chosen = Memo::new(move |_| choices.read().1);
    let quizzing = Memo::new(move |_| choices.read().0);
    let language = Memo::new(move |_| choices.read().1.unwrap_or_else(words::text_language));
    let mode_choice = segments(
        t!(pairs.mode),
        vec![(false, t!(pairs.explore)), (true, t!(pairs.quiz))],
        move || quizzing.get(),
        move |chosen| choices.write().0 = chosen,
    );
    let language_choice = segments(
        t!(common.language),
        Language::options(Language::VARIANTS),
        move || language.get(),
        move |chosen| choices.write().1 = Some(chosen),
    );
    view! {
        <section class="pairs">
            <h1>{t!(pairs.heading)}</h1>
            <p class="lede">{t!(pairs.lede)}</p>
            <div class="toolbar">{mode_choice} {language_choice}</div>
            // Hidden, not removed, so that what was typed outlasts a quiz.
            <div hidden=quizzing>
                <Explorer language chosen linked />
            </div>
            {move || {
                quizzing
                    .get()
                    .then(|| language.get())
                    .map(|language| untrack(|| view! { <Quiz language /> }))
            }}
        </section>
    }
    .into_any()
}
