//! The frame of every view: caption, equation, table and exports.

use leptos::{html, prelude::*};
use unshuffle_classroom::{
    inquiry::{Inquiry, View},
    link,
};

use super::study::ExplainedModel;
use crate::{
    components::{
        buttons::CopyButton, disclosure::Disclosure, job_status::JobStatus, table::table,
    },
    services::{
        export,
        route::{self, Page},
    },
    words::{Named, t},
};

pub type Rows = Vec<Vec<String>>;

fn caption(view: View) -> &'static str {
    match view {
        View::Comparison => t!(why.comparison_caption),
        View::Positions => t!(why.positions_caption),
        View::Transitions => t!(why.transitions_caption),
        View::Precedence => t!(why.precedence_caption),
        View::Search => t!(why.search_caption),
        View::Evidence => t!(why.evidence_caption),
        View::WhatIf => t!(why.what_if_caption),
        View::Map => t!(why.map_caption),
    }
}

/// The formula, and where it comes from.
fn equation(view: View) -> (&'static str, &'static str) {
    let sum_of_all = t!(why.comparison_source);
    match view {
        View::Comparison | View::WhatIf => (
            "score(σ) = Σᵢ position(σᵢ, i) + Σᵢ next(σᵢ, σᵢ₊₁) + Σᵢ˂ⱼ before(σᵢ, σⱼ)",
            sum_of_all,
        ),
        View::Positions => ("σ* = argmax Πᵢ P(i | σᵢ)", t!(why.positions_source)),
        View::Transitions => (
            "σ* = argmax P(σ₁ | start) · Πᵢ P(σᵢ₊₁ | σᵢ)",
            t!(why.transitions_source),
        ),
        View::Precedence => ("σ* = argmax Σᵢ˂ⱼ before(σᵢ, σⱼ)", t!(why.precedence_source)),
        View::Search => (
            "Bₜ₊₁ = topₖ { b + c : b ∈ Bₜ, c ∉ b }",
            t!(why.search_source),
        ),
        View::Evidence => (
            "weight(w) = lean(text) − lean(text ∖ w)",
            t!(why.evidence_source),
        ),
        View::Map => ("zₖ = vₖ · (x − μ)", t!(why.map_source)),
    }
}

/// `rows` is the same data as a table, with a heading row.
pub fn frame(
    view: View,
    explained: ExplainedModel,
    body: AnyView,
    rows: Callback<(), Rows>,
) -> AnyView {
    let inquiry = explained.study.inquiry;
    let model = (view != View::Map && inquiry.read_untracked().beside.is_some())
        .then(|| format!(", {}", explained.model.label()));
    let name = format!("{}{}", view.label(), model.unwrap_or_default());
    let file = move |ending| format!("{}-{}.{ending}", <&str>::from(view), explained.model);
    let figure = NodeRef::<html::Figure>::new();
    let save_svg = move |_| {
        let drawing = figure
            .get_untracked()
            .and_then(|figure| figure.query_selector("svg").ok()?);
        drawing
            .iter()
            .flat_map(export::svg)
            .for_each(|svg| export::save(&file("svg"), "image/svg+xml", &svg));
    };
    let save_csv = move |_| {
        export::save(
            &file("csv"),
            "text/csv",
            &export::csv(&untrack(|| rows.run(()))),
        )
    };
    let address = move |()| {
        route::address_of(&Page::Why.href_with(&link::pack(&Inquiry {
            view: Some(view),
            ..inquiry.get_untracked()
        })))
    };
    let (formula, source) = equation(view);
    let is_empty = Memo::new(move |_| rows.run(()).len() < 2);
    let is_stale = Memo::new(move |_| {
        let shows_answer = !matches!(view, View::Map | View::WhatIf);
        shows_answer && explained.explanation.read().is_some() && !explained.is_current()
    });
    view! {
        <figure class="panel" class:stale=is_stale aria-label=name.clone() node_ref=figure>
            <figcaption>
                <b>{name.clone()}</b>
                <small>{caption(view)}</small>
            </figcaption>
            {(view != View::Map)
                .then(|| view! { <JobStatus job=explained.job name=explained.model.label() /> })}
            {body}
            <div class="extras">
                <details>
                    <summary>{t!(why.equation)}</summary>
                    <p class="formula">{formula}</p>
                    <p class="quiet">{source}</p>
                </details>
                <div class="contents" hidden=is_empty>
                    <Disclosure summary=t!(why.table)
                        .to_owned()>{move || table(view.label(), rows.run(()))}</Disclosure>
                    <button class="link" on:click=save_svg>
                        "SVG"
                    </button>
                    <button class="link" on:click=save_csv>
                        "CSV"
                    </button>
                </div>
                <CopyButton class="link" label=t!(why.copy_link) text=Callback::new(address) />
            </div>
        </figure>
    }
    .into_any()
}
