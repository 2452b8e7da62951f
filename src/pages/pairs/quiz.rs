//! The visitor against the models, in rounds of pairs from the samples.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_engine::{Ability, ModelId, Relation};
use unshuffle_text::Language;

use super::{
    ExamplePair, side_names,
    verdicts::{self, Verdicts, judges},
};
use crate::{
    components::job_status::JobFailure,
    services::{fresh_seed, job::Job, storage::Key},
    words::{Named, out_of, t},
};

const PAIRS_A_ROUND: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
struct QuizRound {
    language: Language,
    /// Decides the pairs.
    seed: u64,
    /// The pair on show. After the last comes the summary.
    place: usize,
    guesses: Vec<Relation>,
}

impl QuizRound {
    fn new(language: Language) -> Self {
        Self {
            language,
            seed: fresh_seed(),
            place: 0,
            guesses: Vec::new(),
        }
    }
}

#[component]
pub fn Quiz(language: Language) -> impl IntoView {
    // One for each language, so that a look at the other loses nothing.
    let rounds = Key::Tab("unshuffle.quiz.1").signal::<Vec<QuizRound>>();
    let found = rounds
        .read_untracked()
        .iter()
        .position(|round| round.language == language);
    let index = found.unwrap_or_else(|| {
        rounds.write().push(QuizRound::new(language));
        rounds.read_untracked().len() - 1
    });
    let round = move || rounds.read()[index].clone();
    let seed = Memo::new(move |_| round().seed);
    let examples: Memo<Vec<ExamplePair>> = Memo::new(move |_| {
        ExamplePair::shuffled(language, seed.get())
            .into_iter()
            .take(PAIRS_A_ROUND)
            .collect()
    });
    let example = Memo::new(move |_| {
        examples.with(|examples: &Vec<ExamplePair>| examples.get(round().place).cloned())
    });
    let guess = Memo::new(move |_| round().guesses.get(round().place).copied());
    // Every pair has its judges, so that a quick visitor leaves no model behind.
    let judges_at = move |place: usize| {
        let is_reached = Memo::new(move |_| place <= round().place);
        judges(move || {
            Some((
                examples
                    .read()
                    .get(place)
                    .filter(|_| is_reached.get())?
                    .sentences
                    .clone(),
                language,
            ))
        })
    };
    let panel: [_; PAIRS_A_ROUND] = std::array::from_fn(judges_at);
    let answered = Memo::new(move |_| round().guesses.len());
    let their_score = move |(rank, model): (usize, ModelId)| {
        let jobs = panel.map(|judges| judges.map(|(_, job)| job)[rank]);
        // To load a model for one pair is to load it for all.
        let is_wanted = Memo::new(move |_| jobs.iter().any(|job| job.is_wanted()));
        Effect::new(move || {
            jobs.iter()
                .filter(|_| is_wanted.get())
                .for_each(|job| job.start())
        });
        let outcome = |(&job, example): (&Job, &ExamplePair)| {
            Some(verdicts::odds(job)?.relation() == example.relation)
        };
        let words = move || {
            let outcomes: Option<Vec<_>> = jobs
                .iter()
                .zip(&*examples.read())
                .take(answered.get())
                .map(outcome)
                .collect();
            let is_at_work = is_wanted.get() && jobs.iter().all(|job| job.failure().is_none());
            let waiting = if is_at_work {
                t!(status.thinking)
            } else {
                t!(status.not_loaded)
            };
            outcomes.map_or_else(
                || waiting.to_owned(),
                |outcomes| score(outcomes.into_iter()),
            )
        };
        view! { <li>{model.label()} <b>{words}</b></li> }
    };
    let their_scores = ModelId::able_to(Ability::Pair)
        .enumerate()
        .map(their_score)
        .collect_view();
    let your_score = move || {
        score(
            round()
                .guesses
                .iter()
                .zip(examples.get())
                .map(|(&guess, example)| guess == example.relation),
        )
    };

    let choice = move |&relation: &Relation| {
        let answer = move |_| {
            if guess.read_untracked().is_none() {
                rounds.write()[index].guesses.push(relation);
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
    let summary = move || {
        view! {
            <h2 aria-live="polite">{t!(pairs.round_over, score = untrack(your_score))}</h2>
            <div class="actions">
                <button
                    class="primary"
                    on:click=move |_| rounds.write()[index] = QuizRound::new(language)
                >
                    {t!(pairs.new_round)}
                </button>
            </div>
        }
    };
    view! {
        <Show when=move || example.read().is_some() fallback=summary>
            <p class="quiet">
                {move || t!(pairs.pair_number, number = round().place + 1, count = PAIRS_A_ROUND)}
            </p>
            <div class="sentences">{[0, 1].map(sentence)}</div>
            <div class="actions" role="group" aria-label=t!(pairs.your_answer)>
                {Relation::VARIANTS.iter().map(choice).collect_view()}
                <Show when=move || guess.read().is_some()>
                    <button class="primary" on:click=move |_| rounds.write()[index].place += 1>
                        {move || {
                            if round().place + 1 < PAIRS_A_ROUND {
                                t!(pairs.next_pair)
                            } else {
                                t!(pairs.finish)
                            }
                        }}
                    </button>
                </Show>
            </div>
            <p class="outcome" role="status">
                {move || Some(solution(guess.get()?, &example.get()?))}
            </p>
        </Show>
        <ul class="tally" aria-label=t!(pairs.quiz_scores)>
            <li>{t!(common.you)} <b>{your_score}</b></li>
            {their_scores}
        </ul>
        <JobFailure jobs=panel.iter().flat_map(|judges| judges.map(|(_, job)| job)).collect() />
        {move || guess.get().and_then(|_| panel.get(untrack(round).place).copied()).map(|judges| view! { <Verdicts judges /> })}
    }
}

fn score(outcomes: impl Iterator<Item = bool>) -> String {
    let (right, all) = outcomes.fold((0, 0), |(right, all), outcome| {
        (right + usize::from(outcome), all + 1)
    });
    out_of(right, all)
}

fn solution(
    guess: Relation,
    &ExamplePair {
        title, relation, ..
    }: &ExamplePair,
) -> String {
    let truth = match relation {
        Relation::Before => t!(pairs.truth_before),
        Relation::After => t!(pairs.truth_after),
        Relation::Apart => t!(pairs.truth_apart),
    };
    let verdict = if guess == relation {
        t!(pairs.right)
    } else {
        t!(pairs.not_this_time)
    };
    t!(pairs.solution, verdict, title, truth)
}
