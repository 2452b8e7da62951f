//! Beam search as a tree that grows step by step.

use gloo::timers::callback::Interval;
use leptos::prelude::*;
use unshuffle_classroom::inquiry::{View, WIDEST_BEAM};
use unshuffle_engine::{Answer, Fate, Node, Trace, Wanted};

use super::{
    figure::{self, Rows},
    study::ExplainedModel,
};
use crate::{
    components::{card_state::CardState, crossings::Dot, table::row},
    services::job::Job,
    words::{decimal, t},
};

const STEP_WIDTH: f64 = 76.0;
const ROW_HEIGHT: f64 = 40.0;
const STEP_MS: u32 = 900;

fn at(step: usize, rank: usize) -> (f64, f64) {
    (
        54.0 + step as f64 * STEP_WIDTH,
        36.0 + rank as f64 * ROW_HEIGHT,
    )
}

fn tree(trace: &Trace, shown: usize, card_state: CardState) -> AnyView {
    let best = trace.best_path(shown);
    let nodes = || {
        trace.steps[..shown]
            .iter()
            .enumerate()
            .flat_map(|(step, nodes)| {
                nodes
                    .iter()
                    .enumerate()
                    .map(move |(rank, node)| (step, rank, *node))
            })
    };
    let edge = |(step, rank, node): (usize, usize, Node)| {
        let ((x0, y0), (x1, y1)) = (
            step.checked_sub(1)
                .map_or((4.0, at(0, 0).1), |before| at(before, node.parent)),
            at(step, rank),
        );
        let curve = format!(
            "M{x0} {y0}C{bend} {y0} {bend} {y1} {x1} {y1}",
            bend = f64::midpoint(x0, x1)
        );
        view! {
            <path class="edge" class:best=best[step] == rank class:dropped=!node.kept d=curve />
        }
    };
    let point = |(step, rank, node): (usize, usize, Node)| {
        let (x, y) = at(step, rank);
        view! {
            {node.is_true.then(|| view! { <circle class="true" cx=x cy=y r="14" /> })}
            <g class:dropped=!node.kept>
                <Dot card_state card=node.fragment at=(x, y) radius=11.0 />
            </g>
            <text class="score" x=x y=y + 22.0>
                {decimal(node.score, 1)}
            </text>
        }
    };
    let head = |step: usize| {
        view! {
            <text class="head" x=at(step, 0).0 y="12">
                {step + 1}
            </text>
        }
    };
    let (width, height) = at(
        trace.steps.len() - 1,
        trace.steps.iter().map(Vec::len).max().unwrap_or(1) - 1,
    );
    let width = width + 26.0;
    let height = height + 28.0;
    view! {
        <svg
            class="tree"
            role="img"
            aria-label=t!(why.search_tree)
            viewBox=format!("0 0 {width} {height}")
            style=figure::size(width, height, 0.7..1.15)
        >
            {(0..trace.steps.len()).map(head).collect_view()}
            {nodes().map(edge).collect_view()}
            {nodes().map(point).collect_view()}
        </svg>
    }
    .into_any()
}

fn verdict(trace: &Trace, shown: usize) -> String {
    let lost = trace
        .truth_lost_at()
        .filter(|&step| step < shown)
        .map(|step| t!(why.original_dropped, step = step + 1));
    let blame = trace
        .fate
        .filter(|_| shown == trace.steps.len())
        .map(|fate| match fate {
            Fate::Right => t!(why.original_found).to_owned(),
            Fate::SearchErred(lead) => t!(why.search_mistake, lead = decimal(lead, 2)),
            Fate::ModelErred(lag) => t!(why.model_mistake, lag = decimal(lag, 2)),
        });
    lost.into_iter().chain(blame).collect()
}

fn rows(trace: &Trace, card_state: CardState) -> Rows {
    let mut rows = vec![row![
        t!(why.beginning),
        t!(why.step),
        t!(why.score),
        t!(why.fate)
    ]];
    let mut beginnings = vec![String::new()];
    for (nodes, step) in trace.steps.iter().zip(1..) {
        beginnings = nodes
            .iter()
            .map(|node| {
                format!(
                    "{} {}",
                    beginnings[node.parent],
                    card_state.name(node.fragment)
                )
            })
            .collect();
        let fate = |node: &Node| {
            if node.kept {
                t!(why.kept)
            } else {
                t!(why.dropped)
            }
        };
        rows.extend(nodes.iter().zip(&beginnings).map(|(node, spelt)| {
            row![spelt.trim(), step, format!("{:.3}", node.score), fate(node)]
        }));
    }
    rows
}

pub fn figure(explained: ExplainedModel) -> AnyView {
    let study = explained.study;
    let card_state = explained.study.card_state;
    let width = Memo::new(move |_| study.inquiry.read().beam_width);
    let count = card_state.order.read_untracked().len();
    let job = Job::new(true, move || {
        Some(study.text.get().ask(
            explained.model,
            Wanted::Trace {
                width: width.get(),
                truth: study.truth.get_value(),
            },
        ))
    });
    let trace = study.latest_for_this_text(job, Answer::try_as_trace);

    let shown = Memo::new(move |_| study.inquiry.read().step.unwrap_or(count));
    let playing = RwSignal::new(false);
    let advance = move || {
        let next = shown.get_untracked() % count + 1;
        study.inquiry.write().step = Some(next).filter(|&next| next < count);
        if next == count {
            playing.set(false);
        }
    };
    let timer = StoredValue::new_local(None);
    Effect::new(move || timer.set_value(playing.get().then(|| Interval::new(STEP_MS, advance))));
    let toggle = move |_| {
        playing.update(|playing| *playing = !*playing);
        if playing.get_untracked() {
            advance();
        }
    };
    let resize = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|width| study.inquiry.write().beam_width = width)
    };
    let body = view! {
        <div class="toolbar tight">
            <button on:click=toggle>
                {move || if playing.get() { t!(why.pause) } else { t!(why.animate) }}
            </button>
            <button
                class="repeats"
                on:click=move |_| {
                    playing.set(false);
                    advance()
                }
            >
                {t!(why.step)}
            </button>
            <label class="field">
                <span>{t!(common.beam_width)}</span>
                <input
                    type="range"
                    min="1"
                    max=WIDEST_BEAM
                    prop:value=move || width.get().to_string()
                    on:input=resize
                />
                <b aria-hidden="true">{width}</b>
            </label>
        </div>
        <div class="scroller" tabindex="0">
            {move || trace.read().as_ref().map(|trace| tree(trace, shown.get(), card_state))}
        </div>
        <p class="legend">
            <span>{t!(why.best_legend)}</span>
            <span>{t!(why.dropped_legend)}</span>
            {study
                .truth
                .read_value()
                .is_some()
                .then(|| view! { <span>"◎ " {t!(common.original)}</span> })}
        </p>
        <p role="status">
            {move || trace.read().as_ref().map(|trace| verdict(trace, shown.get()))}
        </p>
    };
    figure::frame(
        View::Search,
        explained,
        body.into_any(),
        Callback::new(move |()| {
            trace
                .read()
                .as_ref()
                .map(|trace| rows(trace, card_state))
                .unwrap_or_default()
        }),
    )
}
