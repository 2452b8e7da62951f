//! Pairs: does one sentence come directly before another, directly after it, or apart from it?

mod explorer;
mod quiz;
mod verdicts;

use explorer::Explorer;
use leptos::prelude::*;
use quiz::Quiz;
use unshuffle_engine::{
    Language, VariantArray,
    models::{Opening, Relation},
};

use crate::{components::choice::Segments, samples::Sample, services::fresh_seed};

/// Two sentences of a sample, labelled as the paper labels its pairs.
#[derive(Clone, PartialEq)]
struct Example {
    title: &'static str,
    language: Language,
    sentences: [String; 2],
    relation: Relation,
}

impl Example {
    fn of(sample: &'static Sample, relation: Relation) -> Self {
        let (first, second) = Opening::of(&sample.document).expect("every sample has three sentences").pair(relation);
        Self {
            title: sample.title,
            language: sample.document.language,
            sentences: [first.into(), second.into()],
            relation,
        }
    }

    /// One from each sample of the language, in random order.
    fn shuffled(language: Language) -> Vec<Self> {
        let mut rng = fastrand::Rng::with_seed(fresh_seed());
        let mut examples: Vec<_> =
            Sample::in_language(language).map(|sample| Self::of(sample, Relation::VARIANTS[rng.usize(..3)])).collect();
        rng.shuffle(&mut examples);
        examples
    }
}

fn relation_name(relation: Relation) -> &'static str {
    match relation {
        Relation::Before => "Before",
        Relation::After => "After",
        Relation::Apart => "Not neighbours",
    }
}

#[component]
pub fn Pairs() -> impl IntoView {
    let (quizzing, language) = (RwSignal::new(false), RwSignal::new(Language::English));
    let languages = Language::VARIANTS.iter().map(|&language| (language, language.name())).collect();
    view! {
        <section class="pairs">
            <h1>"Which comes first?"</h1>
            <p class="lede">"Does the first sentence come directly before the second, directly after it, or are they not neighbours? The models learned this from the opening and closing sentences of news reports."</p>
            <div class="toolbar">
                <Segments label="Mode" options=vec![(false, "Explore"), (true, "Quiz")] chosen=quizzing on_choose=move |chosen| quizzing.set(chosen) />
                <Segments label="Language" options=languages chosen=language on_choose=move |chosen| language.set(chosen) />
            </div>
            // Hidden, not removed, so that what was typed outlasts a quiz.
            <div hidden=quizzing><Explorer language /></div>
            {move || quizzing.get().then(|| view! { <Quiz language=language.get() /> })}
        </section>
    }
}
