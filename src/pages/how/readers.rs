//! The tour of the Reader and the Deep Reader.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Answer, Constraints, ModelId, Wanted};

use super::{
    figures::{bars, frame, reel},
    tour::{
        Figure::{Cards, Model, Text},
        Step,
    },
};
use crate::{
    pages::{
        results::{highlights, with_results},
        why::{
            figure_of, formula, precedence_map,
            study::{ExplainedModel, Study},
        },
    },
    services::job::Job,
    words::{chance, t},
};

pub fn steps() -> Vec<Step> {
    let step = |name, title, idea, figure| Step {
        name,
        title,
        idea,
        figure,
    };
    vec![
        step(
            "at-once",
            t!(how.at_once),
            t!(how.at_once_idea),
            Model(ModelId::Reader, |explained| {
                figure_of(View::Transitions, explained)
            }),
        ),
        step(
            "words",
            t!(how.words),
            t!(how.words_idea),
            Model(ModelId::Reader, |explained| {
                figure_of(View::Evidence, explained)
            }),
        ),
        step(
            "pairs",
            t!(how.two_at_a_time),
            t!(how.two_at_a_time_idea),
            Cards(refinement),
        ),
        step(
            "order",
            t!(how.order),
            t!(how.order_idea),
            Model(ModelId::Deep, orders),
        ),
        step(
            "failures",
            t!(how.failures),
            t!(how.failures_idea),
            Text(|_| with_results(highlights::readers)),
        ),
    ]
}

fn refinement(study: Study) -> AnyView {
    let card_state = study.card_state;
    let job = Job::new(true, move || {
        Some(study.text.get().ask(ModelId::Deep, Wanted::Refinement))
    });
    let steps = Memo::new(move |_| job.answer(Answer::try_as_refinement));
    let filling = move || {
        let steps = steps.get()?;
        let name = |pair: Option<_>| {
            pair.map_or_else(
                || "Reader".into(),
                |(first, second)| card_state.spell(&[first, second], "·"),
            )
        };
        let names = steps.iter().map(|(pair, _)| name(*pair)).collect();
        Some(reel(t!(why.step), names, move |read| {
            let (pair, scores) = &steps[read - 1];
            precedence_map(scores, &card_state.order.read(), *pair, card_state).into_any()
        }))
    };
    frame(t!(how.two_at_a_time), Some(job), filling)
}

fn orders(explained: ExplainedModel) -> AnyView {
    let ExplainedModel { study, model, .. } = explained;
    let wanted = Wanted::Arrange {
        constraints: Constraints::default(),
        offered: Vec::new(),
    };
    let job = Job::new(true, move || {
        Some(study.text.get().ask(model, wanted.clone()))
    });
    let ranked = move || {
        let orders = job.answer(Answer::try_as_arrangement)?.ok()?.ranking.orders;
        let rest = 1.0 - orders.iter().map(|(_, share)| share).sum::<f32>();
        let row = |(order, share): (Vec<usize>, f32)| {
            let spelt = study.card_state.spell(&order, " ");
            let is_original = order == *study.card_state.order.read();
            (
                if is_original {
                    format!("{spelt} ({})", t!(common.original))
                } else {
                    spelt
                },
                share,
            )
        };
        let rows = orders
            .into_iter()
            .map(row)
            .chain([(t!(how.all_other_orders).to_owned(), rest.max(0.0))]);
        Some(bars(
            t!(order.best_orders),
            rows.map(|(name, share)| (name, share, chance(share)))
                .collect(),
        ))
    };
    frame(t!(how.order), Some(job), (ranked, formula::live(explained)))
}
