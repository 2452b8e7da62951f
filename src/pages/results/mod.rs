//! Results: the papers' tables and figures beside ours, all drawn from `results.json`.

mod bars;
mod check;
mod deep;
mod first_paper;
pub mod highlights;
mod lines;
mod notes;
mod published;
mod reader;
mod second_paper;

use gloo::net::http::Request;
use leptos::prelude::*;
use unshuffle_results::Results;
use unshuffle_text::{Domain, Language};

use crate::{
    components::messages::retry_alert,
    words::{Named, t},
};

async fn fetch() -> Option<Results> {
    Request::get("results.json")
        .cache(web_sys::RequestCache::NoCache)
        .send()
        .await
        .ok()?
        .json()
        .await
        .ok()
}

/// Draws something of the results once they have come.
pub fn with_results(draw: fn(&Results) -> AnyView) -> AnyView {
    let results = LocalResource::new(fetch);
    let retry = Callback::new(move |()| results.refetch());
    let view = move || match results.get() {
        None => view! { <p class="quiet">{t!(results.loading)}</p> }.into_any(),
        Some(None) => retry_alert(t!(results.not_loaded).to_owned(), retry),
        Some(Some(results)) => draw(&results),
    };
    view.into_any()
}

#[component]
pub fn ResultsPage() -> impl IntoView {
    let body = with_results(|results| {
        (
            deep::section(&results.deep),
            reader::section(results),
            first_paper::section(results.first_paper.clone()),
            second_paper::section(&results.second_paper),
            notes::section(results),
            check::section(results),
        )
            .into_any()
    });
    view! {
        <section class="results">
            <h1>{t!(results.heading)}</h1>
            <p class="lede">{t!(results.lede)}</p>
            {body}
        </section>
    }
}

fn collection_name(language: Language, domain: Domain) -> &'static str {
    if language.domains().len() == 1 {
        language.label()
    } else {
        domain.label()
    }
}

/// A titled figure.
fn figure(title: &str, note: &str, body: AnyView) -> AnyView {
    view! {
        <figure class="panel" aria-label=title.to_owned()>
            <figcaption>
                <b>{title.to_owned()}</b>
                <small>{note.to_owned()}</small>
            </figcaption>
            {body}
        </figure>
    }
    .into_any()
}
