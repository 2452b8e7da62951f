//! Why this order? A model's reasoning, drawn live from its tables.

mod comparison;
mod evidence;
mod figure;
pub mod formula;
mod heat;
mod map;
mod search;
pub mod study;
mod tables;
mod what_if;

use leptos::prelude::*;
use strum::VariantArray;
use study::{ExplainedModel, Study};
pub use tables::precedence_map;
use unshuffle_classroom::{
    inquiry::{Inquiry, View},
    link,
    samples::Sample,
};
use unshuffle_engine::{ModelId, Search};

use crate::{
    components::{
        cards::Cards,
        choice::{domain_menu, menu, segments},
        job_status::JobFailure,
        messages::{credit, dead_link},
    },
    services::route::{self, Page},
    words::{self, Named, t},
};

/// The id of the element that holds the chosen figure.
const FIGURE: &str = "why-figure";

pub fn open(code: Option<String>) -> AnyView {
    match code {
        None => panel(Inquiry::of(
            &Sample::first(words::text_language()).deal(0),
            ModelId::Reader,
        )),
        Some(code) => match super::how::in_place_of(&code) {
            Some(tour) => tour,
            None => Inquiry::unpack(&code).map_or_else(dead_link, panel),
        },
    }
}

fn panel(inquiry: Inquiry) -> AnyView {
    let title = inquiry.sheet.title.clone();
    let source = inquiry.sheet.source.clone();
    let language = inquiry.sheet.language;
    let study = Study::new(inquiry);
    let Study {
        inquiry,
        card_state,
        ..
    } = study;
    // The address always holds what is on show, for a reload and for a slide.
    let address = move || inquiry.with(|inquiry| Page::Why.href_with(&link::pack(inquiry)));
    Effect::watch(address, |address, _, _| route::replace(address), false);

    let models = Memo::new(move |_| inquiry.with(|inquiry| (inquiry.model, inquiry.beside)));
    let chosen = Memo::new(move |_| inquiry.read().view.unwrap_or(View::Positions));
    let workbench = move || {
        let (model, beside) = models.get();
        let explained_models: Vec<_> = [model]
            .into_iter()
            .chain(beside)
            .map(|model| untrack(|| ExplainedModel::new(study, model)))
            .collect();
        let first = explained_models[0];
        let jobs: Vec<_> = explained_models
            .iter()
            .flat_map(|explained| [explained.job, explained.evidence])
            .collect();
        let figures = move || {
            let view = chosen.get();
            // One map serves both models.
            let explained = explained_models
                .iter()
                .take(if view == View::Map { 1 } else { 2 });
            untrack(|| {
                view! {
                    {(view == View::WhatIf).then(|| what_if::editor(study))}
                    <div class="pair">{explained.map(|&explained| figure_of(view, explained)).collect_view()}</div>
                }
            })
        };
        view! {
            <JobFailure jobs />
            <div class="workbench" class:paired=beside.is_some()>
                <div class="specimen">
                    {comparison::running_score(first)}
                    <Cards
                        card_state
                        body=Callback::new(move |card| evidence::card_body(first, card))
                    />
                </div>
                <div class="view" id=FIGURE>
                    {segments(t!(why.figure), View::options(View::VARIANTS), move || chosen.get(), move |view| inquiry.write().view = Some(view))}
                    {figures}
                </div>
            </div>
        }
    };
    view! {
        <section class="why-panel">
            <h1>{Page::Why.label()} <small lang=language.to_string()>{title}</small></h1>
            <div class="toolbar">
                <button
                    hidden=gloo::utils::history().length().is_ok_and(|length| length < 2)
                    on:click=|_| _ = gloo::utils::history().back()
                >
                    {t!(why.back)}
                </button>
                {menu(
                    t!(common.model),
                    ModelId::options(ModelId::VARIANTS),
                    move || models.get().0,
                    move |model| inquiry.write().model = model,
                )}
                {menu(
                    t!(why.beside_it),
                    ModelId::options_after(t!(why.none), ModelId::VARIANTS),
                    move || models.get().1,
                    move |model| inquiry.write().beside = model,
                )}
                {domain_menu(
                    language,
                    move || inquiry.read().domain,
                    move |domain| inquiry.write().domain = domain,
                )}
                </div>
            <p class="quiet idea">
                {move || words::idea(models.get().0)} " "
                {match study.search {
                    Search::Beam(width) => Some(t!(why.by_beam, width)),
                    Search::Best => None,
                }}
            </p>
            {workbench}
            {source.map(credit)}
        </section>
    }
    .into_any()
}

/// One model's figure, in its frame.
pub fn figure_of(view: View, explained: ExplainedModel) -> AnyView {
    match view {
        View::Comparison => comparison::figure(explained),
        View::Positions | View::Transitions | View::Precedence => tables::figure(view, explained),
        View::Search => search::figure(explained),
        View::Evidence => evidence::figure(explained),
        View::WhatIf => what_if::figure(explained),
        View::Map => map::figure(explained),
    }
}
