//! Results: the papers' tables and figures beside ours, all drawn from `results.json`.

mod bars;
mod check;
mod first_paper;
mod lines;
mod published;
mod reader;
mod second_paper;

use gloo::net::http::Request;
use leptos::prelude::*;
use unshuffle_engine::{Domain, Language, results::Results};

use crate::words::{Named, tr};

async fn fetch() -> Option<Results> {
    Request::get("results.json").cache(web_sys::RequestCache::NoCache).send().await.ok()?.json().await.ok()
}

#[component]
pub fn ResultsPage() -> impl IntoView {
    let results = LocalResource::new(fetch);
    let body = move || {
        match results.get() {
        None => view! { <p class="quiet">{tr("Loading the figures…", "Die Zahlen werden geladen …")}</p> }.into_any(),
        Some(None) => view! {
            <div class="alert" role="alert">
                <p>{tr("The figures could not be loaded. Check your connection.", "Die Zahlen ließen sich nicht laden. Prüfe deine Verbindung.")}</p>
                <button on:click=move |_| results.refetch()>{tr("Retry", "Noch einmal")}</button>
            </div>
        }
        .into_any(),
        Some(Some(results)) => (
            reader::section(&results),
            first_paper::section(results.first_paper.clone()),
            second_paper::section(&results.second_paper),
            check::section(&results),
        )
            .into_any(),
    }
    };
    view! {
        <section class="results">
            <h1>{tr("How good are the models?", "Wie gut sind die Modelle?")}</h1>
            <p class="lede">{tr(
                "Our figures come from the files that this page runs, on shuffled texts that no model learned from. The papers used other texts, so a small gap either way says little. Whiskers are 95% intervals, and n counts texts or pairs.",
                "Unsere Zahlen stammen von den Dateien, die diese Seite ausführt, gemessen an gemischten Texten, aus denen kein Modell gelernt hat. Die Aufsätze nutzten andere Texte, ein kleiner Abstand sagt also wenig. Die Fehlerbalken sind 95-%-Intervalle, und n zählt Texte oder Paare.",
            )}</p>
            {body}
        </section>
    }
}

fn collection_name(language: Language, domain: Domain) -> &'static str {
    if language == Language::German { language.label() } else { domain.label() }
}

/// A titled figure.
fn figure(title: &str, note: &str, body: AnyView) -> AnyView {
    view! {
        <figure class="panel" aria-label=title.to_owned()>
            <figcaption><b>{title.to_owned()}</b> <small>{note.to_owned()}</small></figcaption>
            {body}
        </figure>
    }
    .into_any()
}
