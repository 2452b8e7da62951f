//! Why this order? A model's reasoning, drawn live from its tables.

mod comparison;
mod demos;
mod evidence;
mod figure;
mod heat;
mod map;
mod search;
mod study;
mod tables;
mod what_if;

use leptos::{html, prelude::*};
use strum::VariantArray;
use study::{ExplainedModel, Study};
use unshuffle_classroom::{
    inquiry::{Inquiry, View},
    link,
};
use unshuffle_engine::ModelId;

use crate::{
    components::{
        cards::Cards,
        choice::{domain_menu, menu},
        job_status::JobFailure,
        messages::{credit, dead_link},
    },
    services::route::{self, Page},
    words::{self, Named, t},
};

pub fn open(code: Option<String>) -> AnyView {
    let Some(code) = code else {
        return demos::index();
    };
    match demos::named(&code) {
        Some(demo) => panel(demo.inquiry, Some(demo.guide)),
        None => Inquiry::unpack(&code).map_or_else(dead_link, |inquiry| panel(inquiry, None)),
    }
}

fn panel(inquiry: Inquiry, guide: Option<&'static str>) -> AnyView {
    let title = inquiry.sheet.title.clone();
    let source = inquiry.sheet.source.clone();
    let language = inquiry.sheet.language;
    let first_view = inquiry.view;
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
    let first_view = StoredValue::new(first_view);
    let workbench = move || {
        let (model, beside) = models.get();
        let explained_models: Vec<_> = [model]
            .into_iter()
            .chain(beside)
            .map(|model| untrack(|| ExplainedModel::new(study, model)))
            .collect();
        let first = explained_models[0];
        let wanted = first_view.write_value().take();
        let sections = View::VARIANTS.iter().map(|&view| {
            untrack(|| {
                section(
                    view,
                    study,
                    &explained_models,
                    guide.filter(|_| wanted == Some(view)),
                    wanted == Some(view),
                )
            })
        });
        view! {
            <JobFailure jobs=explained_models
                .iter()
                .flat_map(|explained| [explained.job, explained.evidence])
                .collect() />
            <div class="workbench" class:paired=beside.is_some()>
                <div class="specimen">
                    {comparison::running_score(first)}
                    <Cards
                        card_state
                        body=Callback::new(move |card| evidence::card_body(first, card))
                    />
                </div>
                <div class="views">{sections.collect_view()}</div>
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
                <span class="quiet">{move || words::idea(models.get().0)}</span>
            </div>
            {workbench}
            {source.map(credit)}
        </section>
    }
    .into_any()
}

/// A view's controls, and its figure for each model.
fn section(
    view: View,
    study: Study,
    explained_models: &[ExplainedModel],
    guide: Option<&'static str>,
    is_wanted: bool,
) -> AnyView {
    let each = |figure: &dyn Fn(ExplainedModel) -> AnyView| {
        explained_models
            .iter()
            .copied()
            .map(figure)
            .collect::<Vec<_>>()
    };
    let (controls, figures) = match view {
        View::Comparison => (None, each(&comparison::figure)),
        View::Positions | View::Transitions | View::Precedence => {
            (None, each(&|explained| tables::figure(view, explained)))
        }
        View::Search => (None, each(&search::figure)),
        View::Evidence => (None, each(&evidence::figure)),
        View::WhatIf => (Some(what_if::editor(study)), each(&what_if::figure)),
        View::Map => (None, vec![map::figure(explained_models[0])]),
    };
    // The views above it grow as answers come, so a linked view is found again with each.
    let element = NodeRef::<html::Div>::new();
    let explained_models = explained_models.to_vec();
    let answers = Memo::new(move |_| {
        explained_models
            .iter()
            .filter(|explained| explained.explanation.read().is_some())
            .count()
    });
    Effect::new(move || {
        answers.track();
        if let Some(element) = element.get().filter(|_| is_wanted) {
            request_animation_frame(move || element.scroll_into_view());
        }
    });
    view! {
        <div class="view" node_ref=element>
            {guide
                .map(|guide| {
                    view! {
                        <p class="guide" role="note">
                            {guide}
                            " "
                            <small>{t!(notices.picked_example)}</small>
                        </p>
                    }
                })}
            {controls}
            <div class="pair">{figures}</div>
        </div>
    }
    .into_any()
}
