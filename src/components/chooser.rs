//! Picking a sample, or bringing a text of one's own.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::{Error, samples::Sample};
use unshuffle_text::Language;

use super::intake::{Intake, Purpose, Taken};
use crate::{
    services::storage::Key,
    words::{self, Named, t},
};

#[component]
pub fn Chooser(
    key: Key,
    #[prop(default = Purpose::Puzzle)] purpose: Purpose,
    action: &'static str,
    on_take: Callback<Taken, Result<(), Error>>,
) -> impl IntoView {
    let samples = move |language: Language| {
        let entry = |sample: &'static Sample| {
            let pick = move |_| {
                drop(
                    Taken::cut(sample.document.clone(), sample.cut())
                        .and_then(|taken| on_take.run(taken)),
                )
            };
            view! {
                <li>
                    <button on:click=pick>
                        <span lang=language.to_string()>{sample.title}</span>
                        <small>
                            {format!("{} · {}", sample.kind.label(), sample.level().label())}
                        </small>
                    </button>
                </li>
            }
        };
        view! {
            <h3>{t!(intake.samples_in, language = language.label())}</h3>
            <ul class="samples">{Sample::in_language(language).map(entry).collect_view()}</ul>
        }
    };
    let first = words::text_language();
    let others = Language::VARIANTS
        .iter()
        .copied()
        .filter(|&language| language != first);
    view! {
        <Intake key purpose action on_take />
        {[first].into_iter().chain(others).map(samples).collect_view()}
    }
}
