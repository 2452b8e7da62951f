//! The visitor against the models, on pairs from the samples.

use leptos::prelude::*;
use unshuffle_engine::{Language, VariantArray, models::Relation};
use unshuffle_protocol::Answer;

use super::{
    Example, side_names,
    verdicts::{Verdicts, judges},
};
use crate::{
    components::job_status::JobFailure,
    words::{Named, out_of, t},
};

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
            if let Some(judgement) = guess.get().and(job.answer(Answer::try_as_judgement)) {
                note(record, judgement.relation());
            }
        });
        (model.label(), record)
    });
    let score = |(name, record): (&'static str, Record)| {
        view! {
            <li>
                {name}
                <b>{move || out_of(record.read().values().filter(|&&right| right).count(), record.read().len())}</b>
            </li>
        }
    };

    let choice = move |&relation: &Relation| {
        let answer = move |_| {
            if guess.read_untracked().is_none() {
                note(yours, relation);
                guess.set(Some(relation));
            }
        };
        view! {
            <button
                aria-pressed=move || (guess.get() == Some(relation)).to_string()
                aria-disabled=move || guess.read().is_some().to_string()
                on:click=answer
            >
                {relation.label()}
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
            Relation::Before => {
                t!(pairs.truth_before)
            }
            Relation::After => {
                t!(pairs.truth_after)
            }
            Relation::Apart => t!(pairs.truth_apart),
        };
        Some(t!(
            pairs.solution,
            verdict = if guess == example.relation { t!(pairs.right) } else { t!(pairs.not_this_time) },
            title = example.title,
            truth
        ))
    };
    let sentence = move |side: usize| {
        view! {
            <div class="sentence">
                <span class="eyebrow">{side_names()[side]}</span>
                <p class="panel" lang=language.to_string()>
                    {move || example.get().map(|example| example.sentences[side].clone())}
                </p>
            </div>
        }
    };
    view! {
        <div class="sentences">{[0, 1].map(sentence)}</div>
        <div class="actions" role="group" aria-label=t!(pairs.your_answer)>
            {Relation::VARIANTS.iter().map(choice).collect_view()}
            <Show when=move || guess.read().is_some()>
                <button class="primary" on:click=next>{t!(pairs.next_pair)}</button>
            </Show>
        </div>
        <p class="outcome" role="status">{outcome}</p>
        <ul class="tally" aria-label=t!(pairs.quiz_scores)>{score((t!(common.you), yours))} {theirs.into_iter().map(score).collect_view()}</ul>
        <JobFailure jobs=judges.map(|(_, job)| job) />
        <Show when=move || guess.read().is_some()><Verdicts judges /></Show>
    }
}
