//! The words that drove a decision, lit in the cards and ranked in a chart.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Answer, Decision, Evidence, inverse};

use super::{figure, study::ExplainedModel};
use crate::{
    components::{cards::card_text, job_status::JobStatus, table::row},
    words::{Named, decimal, t},
};

const WORDS_CHARTED: usize = 8;
/// Words that weigh less than this share of the heaviest stay unlit.
const FAINTEST: f32 = 0.15;

fn heaviest(evidence: &Evidence) -> f32 {
    evidence
        .words
        .iter()
        .map(|word| word.weight.abs())
        .fold(1e-4, f32::max)
}

fn lit_text(text: &str, card: usize, evidence: Option<Evidence>) -> Vec<AnyView> {
    let mut pieces = Vec::new();
    let mut done = 0;
    let scale = evidence.as_ref().map_or(1.0, heaviest);
    for word in evidence
        .iter()
        .flat_map(|evidence| &evidence.words)
        .filter(|word| word.card == card && word.weight.abs() >= FAINTEST * scale)
    {
        let Some((before, own)) = text
            .get(done..word.span.start)
            .zip(text.get(word.span.clone()))
        else {
            continue;
        };
        let strength = format!("--strength:{:.0}%", 10.0 + 35.0 * word.weight.abs() / scale);
        pieces.push(
            view! {
                {before.to_owned()}
                <mark class:against={word.weight < 0.0} style=strength title=decimal(word.weight, 2)>
                    {own.to_owned()}
                </mark>
            }
            .into_any(),
        );
        done = word.span.end;
    }
    pieces.push(text[done..].to_owned().into_any());
    pieces
}

pub fn card_body(
    ExplainedModel {
        study, evidence, ..
    }: ExplainedModel,
    card: usize,
) -> AnyView {
    let card_state = study.card_state;
    let name = study.card_state.name(card);
    let text = move || {
        lit_text(
            &study.text.read().fragments[card],
            card,
            evidence.answer(Answer::try_as_evidence),
        )
    };
    let button = move |label: String, words: &'static str, decision: Signal<Option<Decision>>| {
        let is_selected = move || (study.decision.get() == decision.get()).to_string();
        view! {
            <button
                aria-label=label
                aria-pressed=is_selected
                hidden=move || decision.read().is_none()
                on:click=move |_| {
                    decision.get_untracked().into_iter().for_each(|decision| study.show_the_words(decision))
                }
            >
                {words}
            </button>
        }
    };
    view! {
        {card_text(text, study.text.read_untracked().language)}
        <div class="tools">
            {button(
                t!(why.place_evidence, name),
                t!(why.its_place),
                Signal::stored(Some(Decision::Card(card))),
            )}
            {button(
                t!(why.join_evidence, name),
                t!(why.join),
                Signal::derive(move || Some(Decision::Join(card, card_state.next_after(card)?))),
            )}
        </div>
    }
    .into_any()
}

/// Each word with its card's name and its weight, the heaviest first.
fn ranked(
    ExplainedModel { study, .. }: ExplainedModel,
    evidence: &Evidence,
) -> Vec<(String, String, f32)> {
    let text = study.text.read();
    let mut words: Vec<_> = evidence
        .words
        .iter()
        .filter_map(|word| {
            Some((
                text.fragments[word.card].get(word.span.clone())?.to_owned(),
                study.card_state.name(word.card),
                word.weight,
            ))
        })
        .collect();
    words.sort_by(|a, b| b.2.abs().total_cmp(&a.2.abs()));
    words
}

fn claim(explained: ExplainedModel, lean: f32) -> Option<String> {
    let card_state = explained.study.card_state;
    let model = explained.model.label();
    let lean = decimal(lean, 2);
    let places = inverse(&explained.explanation.get()?.solution.order);
    Some(match explained.study.decision.get()? {
        Decision::Card(card) => {
            t!(
                why.place_decision,
                model,
                name = card_state.name(card),
                place = places[card] + 1,
                lean
            )
        }
        Decision::Join(a, b) => {
            let [first, second] = if places[a] < places[b] {
                [a, b]
            } else {
                [b, a]
            }
            .map(|card| card_state.name(card));
            t!(why.join_decision, model, first, second, lean)
        }
    })
}

fn chart(explained: ExplainedModel, evidence: &Evidence) -> AnyView {
    const ZERO: f32 = 290.0;
    let scale = 100.0 / heaviest(evidence);
    let words = ranked(explained, evidence);
    let bar = |(rank, (word, card, weight)): (usize, &(String, String, f32))| {
        let y = 24 * rank + 12;
        let length = weight.abs() * scale;
        view! {
            <text x="0" y=y>
                {format!("{card}: {}", word.chars().take(22).collect::<String>())}
            </text>
            <rect
                class:against={*weight < 0.0}
                x=ZERO + weight.min(0.0) * scale
                y=y - 8
                width=length
                height="16"
                rx="2"
            />
            <text class="figure" x="440" y=y>
                {decimal(*weight, 2)}
            </text>
        }
    };
    view! {
        <p>{claim(explained, evidence.lean)}</p>
        <svg
            class="weights"
            role="img"
            aria-label=t!(why.the_weightiest_words)
            viewBox=format!("0 0 440 {}", 24 * words.len().min(WORDS_CHARTED))
        >
            {words.iter().take(WORDS_CHARTED).enumerate().map(bar).collect_view()}
        </svg>
        <p class="legend">
            <mark>{t!(why.for_it)}</mark>
            <mark class="against">{t!(why.against_it)}</mark>
        </p>
    }
    .into_any()
}

pub fn figure(explained: ExplainedModel) -> AnyView {
    let found = Memo::new(move |_| explained.evidence.answer(Answer::try_as_evidence));
    let body = view! {
        <p class="quiet" hidden=move || explained.study.decision.read().is_some()>
            {t!(why.evidence_help)}
        </p>
        <JobStatus job=explained.evidence name=View::Evidence.label() />
        {move || found.read().as_ref().map(|evidence| chart(explained, evidence))}
    };
    let rows = move |()| {
        let words = found
            .get()
            .into_iter()
            .flat_map(|evidence| ranked(explained, &evidence))
            .map(|(word, card, weight)| row![word, card, format!("{weight:.3}")]);
        [row![t!(why.word), t!(common.card), t!(why.weight)]]
            .into_iter()
            .chain(words)
            .collect()
    };
    figure::frame(
        View::Evidence,
        explained,
        body.into_any(),
        Callback::new(rows),
    )
}
