//! The visitor against the models, on pairs from the samples.

use leptos::prelude::*;
use unshuffle_engine::{Language, VariantArray, models::Relation};

use super::{
    Example, relation_name,
    verdicts::{Verdicts, judges},
};
use crate::components::job_status::JobFailure;

/// Whether a player was right, for each round that they have answered.
type Record = RwSignal<std::collections::BTreeMap<usize, bool>>;

#[component]
pub fn Quiz(language: Language) -> impl IntoView {
    let examples = RwSignal::new(Example::shuffled(language));
    let (round, guess) = (RwSignal::new(0), RwSignal::new(None::<Relation>));
    let example = Memo::new(move |_| examples.read().get(round.get()).cloned());
    let judges = judges(move || example.get().map(|example| (example.sentences, example.language)));
    let note = move |record: Record, answer: Relation| {
        let right = example.read_untracked().as_ref().is_some_and(|example| example.relation == answer);
        record.write().insert(round.get_untracked(), right);
    };

    let yours = Record::default();
    // A model scores only once the visitor has answered, and not at all in a round that it missed.
    let theirs = judges.map(|(model, job)| {
        let record = Record::default();
        Effect::new(move || {
            if let Some(judgement) = guess.get().and(job.judgement()) {
                note(record, judgement.relation());
            }
        });
        (model.name(), record)
    });
    let score = |(name, record): (&'static str, Record)| {
        view! { <li>{name} <b>{move || format!("{} of {}", record.read().values().filter(|&&right| right).count(), record.read().len())}</b></li> }
    };

    let choice = move |&relation: &Relation| {
        let answer = move |_| {
            if guess.read_untracked().is_none() {
                note(yours, relation);
                guess.set(Some(relation));
            }
        };
        view! {
            <button aria-pressed=move || (guess.get() == Some(relation)).to_string() aria-disabled=move || guess.read().is_some().to_string() on:click=answer>
                {relation_name(relation)}
            </button>
        }
    };
    let next = move |_| {
        guess.set(None);
        *round.write() += 1;
        if round.get_untracked() == examples.read_untracked().len() {
            examples.write().extend(Example::shuffled(language));
        }
    };
    let outcome = move || {
        let (guess, example) = guess.get().zip(example.get())?;
        let truth = match example.relation {
            Relation::Before => "the first comes directly before the second",
            Relation::After => "the first comes directly after the second",
            Relation::Apart => "the first opens the text and the second closes it",
        };
        Some(format!(
            "{} In “{}”, {truth}.",
            if guess == example.relation { "Right." } else { "Not this time." },
            example.title
        ))
    };
    let sentence = move |label: &'static str, side: usize| {
        view! {
            <div class="sentence">
                <span class="eyebrow">{label}</span>
                <p class="panel" lang=language.to_string()>{move || example.get().map(|example| example.sentences[side].clone())}</p>
            </div>
        }
    };
    view! {
        <div class="sentences">{sentence("First sentence", 0)} {sentence("Second sentence", 1)}</div>
        <div class="actions" role="group" aria-label="Your answer">
            {Relation::VARIANTS.iter().map(choice).collect_view()}
            <Show when=move || guess.read().is_some()><button class="primary" on:click=next>"Next pair"</button></Show>
        </div>
        <p class="outcome" role="status">{outcome}</p>
        <ul class="tally" aria-label="Quiz scores">{score(("You", yours))} {theirs.map(score)}</ul>
        <JobFailure jobs=judges.map(|(_, job)| job).into() />
        <Show when=move || guess.read().is_some()><Verdicts judges /></Show>
    }
}
