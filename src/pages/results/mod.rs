//! Results: the papers' tables and figures beside ours, all drawn from `results.json`.

mod bars;
mod first_paper;
mod lines;
mod published;
mod reader;
mod second_paper;

use gloo::net::http::Request;
use leptos::prelude::*;
use unshuffle_engine::{Domain, Language, results::Results};

async fn fetch() -> Option<Results> {
    Request::get("results.json").cache(web_sys::RequestCache::NoCache).send().await.ok()?.json().await.ok()
}

#[component]
pub fn ResultsPage() -> impl IntoView {
    let results = LocalResource::new(fetch);
    let body = move || match results.get() {
        None => view! { <p class="quiet">"Loading the figures…"</p> }.into_any(),
        Some(None) => view! {
            <div class="alert" role="alert">
                <p>"The figures could not be loaded. Check your connection."</p>
                <button on:click=move |_| results.refetch()>"Retry"</button>
            </div>
        }
        .into_any(),
        Some(Some(results)) => (
            reader::section(&results),
            first_paper::section(results.first_paper),
            second_paper::section(&results.second_paper),
        )
            .into_any(),
    };
    view! {
        <section class="results">
            <h1>"How good are the models?"</h1>
            <p class="lede">
                "Our figures come from the files that this page runs, on shuffled texts that no model learned from. "
                "The papers used other texts, so a small gap either way says little. "
                "Whiskers are 95% intervals, and n counts texts or pairs."
            </p>
            {body}
        </section>
    }
}

fn collection_name(language: Language, domain: Domain) -> &'static str {
    match (language, domain) {
        (Language::German, _) => "German",
        (_, Domain::Mixture) => "Mixture",
        (_, Domain::People) => "People",
        (_, Domain::Films) => "Films",
        (_, Domain::Settlements) => "Settlements",
    }
}

/// A titled figure.
fn figure(title: &str, note: &str, body: impl IntoView + 'static) -> AnyView {
    view! {
        <figure class="panel" aria-label=title.to_owned()>
            <figcaption><b>{title.to_owned()}</b> <small>{note.to_owned()}</small></figcaption>
            {body}
        </figure>
    }
    .into_any()
}
