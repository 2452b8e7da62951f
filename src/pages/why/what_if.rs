//! Edit a card, and see what the model makes of it.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Answer, Decision, ModelInput, Wanted, Workings};

use super::{
    comparison::order_rows,
    figure,
    study::{ExplainedModel, Study},
};
use crate::{
    components::{choice::list_menu, crossings::side_by_side},
    services::job::{Job, after_a_pause},
    words::{chance, t},
};

pub fn editor(study: Study) -> AnyView {
    let Study {
        inquiry,
        text,
        typed,
        ..
    } = study;
    let first = inquiry.with_untracked(|inquiry| {
        inquiry.edits.first().map(|(card, _)| *card).or(inquiry
            .decision
            .map(Decision::cards)
            .and_then(|mut cards| cards.pop()))
    });
    let card = RwSignal::new(first.unwrap_or(0));
    after_a_pause(
        move || typed.get().filter(|(_, text)| !text.trim().is_empty()),
        move |typed| {
            let Some((card, text)) = typed else { return };
            inquiry.update(|inquiry| {
                inquiry.edits.retain(|(edited, _)| *edited != card);
                inquiry
                    .edits
                    .extend((text != inquiry.sheet.cards[card].text).then_some((card, text)));
            });
        },
    );
    let shown = move || {
        typed
            .get()
            .filter(|(typed, _)| *typed == card.get())
            .map_or_else(
                || text.read().fragments[card.get()].clone(),
                |(_, text)| text,
            )
    };
    let reset = move |_| {
        typed.set(None);
        inquiry.write().edits.clear();
    };
    view! {
        <div class="panel">
            <div class="toolbar tight">
                {list_menu(t!(why.what_if_question), inquiry.read_untracked().sheet.names(), card)}
                <button class="link" hidden=move || inquiry.read().edits.is_empty() on:click=reset>
                    {t!(why.undo_the_edits)}
                </button>
            </div>
            <textarea
                rows="2"
                aria-label=t!(why.card_text)
                prop:value=shown
                on:input=move |event| {
                    typed.set(Some((card.get_untracked(), event_target_value(&event))))
                }
            />
        </div>
    }
    .into_any()
}

pub fn figure(explained: ExplainedModel) -> AnyView {
    let ExplainedModel {
        study,
        model,
        explanation,
        ..
    } = explained;
    let unedited = move || {
        let inquiry = study.inquiry.read();
        (!inquiry.edits.is_empty()).then(|| {
            ModelInput {
                domain: inquiry.domain,
                ..ModelInput::of(&inquiry.sheet)
            }
            .ask(model, Wanted::Workings(study.search))
        })
    };
    let before = Job::new(true, unedited);
    let both = move || {
        let is_read = explained.is_current() && !study.is_being_edited();
        let after = explanation.get().filter(|_| is_read)?;
        Some((before.answer(Answer::try_as_workings)?, after))
    };
    let orders = |before: &Workings, after: &Workings| {
        vec![
            (t!(why.before), before.solution.order.clone()),
            (t!(why.after), after.solution.order.clone()),
        ]
    };
    let body = move || {
        let Some((before, after)) = both() else {
            let words = if study.inquiry.read().edits.is_empty() {
                t!(why.what_if_help)
            } else {
                t!(why.edit_unread)
            };
            return view! { <p class="quiet">{words}</p> }.into_any();
        };
        let outcome = if before.solution.order == after.solution.order {
            t!(why.order_stays)
        } else {
            t!(why.order_changes)
        };
        let joins = before
            .posterior
            .joins
            .indexed_iter()
            .filter(|((from, to), _)| from != to);
        let shifts =
            joins.map(|((from, to), &was)| (from, to, was, after.posterior.joins[[from, to]]));
        let largest = shifts.max_by(|a, b| (a.2 - a.3).abs().total_cmp(&(b.2 - b.3).abs()));
        let change = largest.map(|(from, to, was, is)| {
            t!(
                why.join_moves,
                from = study.card_state.name(from),
                to = study.card_state.name(to),
                was = chance(was),
                is = chance(is)
            )
        });
        view! {
            <div class="beside">
                {side_by_side(study.card_state, orders(&before, &after))} <div role="status">
                    <p>{outcome}</p>
                    <p>{change}</p>
                </div>
            </div>
        }
        .into_any()
    };
    let total = |found: &Workings| found.solution.scores.total(&found.solution.order);
    let rows = move |()| {
        both()
            .map(|(before, after)| {
                order_rows(
                    study.card_state,
                    &orders(&before, &after),
                    [total(&before), total(&after)],
                )
            })
            .unwrap_or_default()
    };
    figure::frame(
        View::WhatIf,
        explained,
        body.into_any(),
        Callback::new(rows),
    )
}
