//! How it works: a tour of each paper and of the readers, and the way to Why, Pairs and Results.

mod figures;
mod first_paper;
mod readers;
mod second_paper;
mod specimen;
mod tour;

use leptos::prelude::*;
use specimen::Specimen;
use strum::VariantArray;
use tour::Tour;
use unshuffle_classroom::link;

use crate::{
    components::messages::dead_link,
    services::route::{self, Page},
    words::{Named, t},
};

/// Takes `first`, `first/beam`, or that and the code of the visitor's own text.
pub fn open(code: Option<String>) -> AnyView {
    let code = code.unwrap_or_default();
    let mut parts = code.split('/');
    let Some(tour) = parts.next().and_then(|name| name.parse::<Tour>().ok()) else {
        return index();
    };
    let step = parts.next().unwrap_or_default();
    let own = parts.next().map(link::unpack::<Specimen>).transpose();
    own.map_or_else(dead_link, |own| tour::view(tour, step, own))
}

/// The step that the address of one of Why's demonstrations leads to.
pub fn in_place_of(demonstration: &str) -> Option<AnyView> {
    let step = match demonstration {
        "cosine" => "first/logistic",
        "beam" => "first/beam",
        "recipe" => "first/bayes",
        "pronoun" => "readers/words",
        _ => return None,
    };
    route::replace(&Page::How.href_with(step));
    Some(open(Some(step.into())))
}

fn index() -> AnyView {
    let entry = |href: String, name: &'static str, about: &'static str| {
        view! {
            <li class="panel">
                <a href=href>{name}</a>
                <p>{about}</p>
            </li>
        }
    };
    let tour = |&tour: &Tour| entry(Page::How.href_with(tour.into()), tour.label(), tour.about());
    let tools = [
        (Page::Why, t!(how.why)),
        (Page::Pairs, t!(how.pairs)),
        (Page::Results, t!(how.results)),
    ];
    view! {
        <section class="how">
            <h1>{Page::How.label()}</h1>
            <p class="lede">{t!(how.lede)}</p>
            <ul class="tours">{Tour::VARIANTS.iter().map(tour).collect_view()}</ul>
            <h2>{t!(how.look_closer)}</h2>
            <ul class="tours">{tools.map(|(page, about)| entry(page.href(), page.label(), about))}</ul>
        </section>
    }
    .into_any()
}
