//! The pair models' probabilities.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_engine::{Ability, Answer, Call, ModelId, Options, Relation, RelationProbabilities};
use unshuffle_text::Language;

use crate::{
    components::{job_status::JobStatus, meter::meter},
    services::job::Job,
    words::{self, Named, percent, t},
};

/// What the job's model makes of its pair, once it has answered.
pub fn odds(job: Job) -> Option<RelationProbabilities> {
    Some(job.answer(Answer::try_as_pair)?.probabilities.into())
}

#[derive(Clone, Copy)]
pub struct Judges(StoredValue<Vec<(ModelId, Job)>>);

impl Judges {
    pub fn map<T>(self, each: impl FnMut((ModelId, Job)) -> T) -> Vec<T> {
        self.0.get_value().into_iter().map(each).collect()
    }
}

pub fn judges(
    pair: impl Fn() -> Option<([String; 2], Language)> + Copy + Send + Sync + 'static,
) -> Judges {
    let judge = |model| {
        let question = move || {
            pair().map(|([first, second], language)| Call::Pair {
                first,
                second,
                options: Options {
                    model: Some(model),
                    language: Some(language),
                    ..Options::default()
                },
            })
        };
        (model, Job::unasked(model, question))
    };
    Judges(StoredValue::new(
        ModelId::able_to(Ability::Pair).map(judge).collect(),
    ))
}

#[component]
pub fn Verdicts(judges: Judges) -> impl IntoView {
    let row = |(model, job): (ModelId, Job)| {
        let judgement = Memo::new(move |_| odds(job));
        let cell = move |&relation: &Relation| {
            let share = move || {
                judgement
                    .get()
                    .map_or(0.0, |judgement| judgement.probability(relation))
            };
            let is_chosen = move || {
                judgement
                    .get()
                    .is_some_and(|judgement| judgement.relation() == relation)
            };
            view! {
                <td class:chosen=is_chosen>
                    {move || percent(share())} {move || meter(share())}
                </td>
            }
        };
        view! {
            <tr>
                <th scope="row">{model.label()} <small>{words::idea(model)}</small></th>
                <Show
                    when=move || judgement.read().is_some()
                    fallback=move || {
                        view! {
                            <td colspan="3">
                                <JobStatus job name=model.label() />
                            </td>
                        }
                    }
                >
                    {Relation::VARIANTS.iter().map(cell).collect_view()}
                </Show>
            </tr>
        }
    };
    view! {
        <div class="panel">
            <table class="verdicts" aria-label=t!(pairs.probabilities)>
                <thead>
                    <tr>
                        <th scope="col">{t!(common.model)}</th>
                        {Relation::VARIANTS
                            .iter()
                            .map(|&relation| view! { <th scope="col">{relation.label()}</th> })
                            .collect_view()}
                    </tr>
                </thead>
                <tbody>{judges.map(row)}</tbody>
            </table>
        </div>
    }
}
