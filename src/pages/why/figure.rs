//! The frame of every view: caption, equation, table and exports.

use std::ops::Range;

use leptos::{html, prelude::*};
use unshuffle_classroom::{
    inquiry::{Inquiry, View},
    link,
};

use super::{formula, study::ExplainedModel};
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

/// A view's own formula and where it comes from. The other views show the model's.
fn equation(view: View) -> Option<(&'static str, &'static str)> {
    match view {
        View::Search => Some((
            "Bₜ₊₁ = topₖ { b + c : b ∈ Bₜ, c ∉ b }",
            t!(why.search_source),
        )),
        View::Evidence => Some((
            "weight(w) = lean(text) − lean(text ∖ w)",
            t!(why.evidence_source),
        )),
        View::Map => Some(("zₖ = vₖ · (x − μ)", t!(why.map_source))),
        _ => None,
    }
}

/// The style of a drawing that is scaled within this range, to fit the height that `--room` leaves it.
pub fn size(width: f64, height: f64, scale: Range<f64>) -> String {
    let (least, most) = (scale.start * width, scale.end * width);
    format!(
        "max-width:min({most:.0}px, var(--room) * {:.3});min-width:{least:.0}px",
        width / height
    )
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
    let equation = move || match equation(view) {
        Some((formula, source)) => {
            view! { <p class="formula">{formula}</p> <p class="quiet">{source}</p> }.into_any()
        }
        None => (
            formula::live(explained),
            view! { <p class="quiet">{formula::source(explained.model)}</p> },
        )
            .into_any(),
    };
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
                <Disclosure summary=t!(why.equation).to_owned()>{equation()}</Disclosure>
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
