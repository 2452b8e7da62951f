//! The frame of every view: caption, equation, table and exports.

use leptos::{html, prelude::*};
use unshuffle_classroom::{
    inquiry::{Inquiry, View},
    link,
};

use super::study::Witness;
use crate::{
    components::{buttons::CopyButton, disclosure::Disclosure, job_status::JobStatus, table::table},
    services::{
        export,
        route::{self, Page},
    },
    words::{Named, t, tr},
};

pub type Rows = Vec<Vec<String>>;

fn caption(view: View) -> &'static str {
    match view {
        View::Comparison => tr(
            "Each crossing is a pair that you and the model put the other way round.",
            "Jede Kreuzung ist ein Paar, das du und das Modell verschieden herum legen.",
        ),
        View::Positions => tr(
            "How likely each card (row) is to stand in each place (column).",
            "Wie wahrscheinlich jede Karte (Zeile) an jedem Platz (Spalte) steht.",
        ),
        View::Transitions => tr(
            "How likely each card (row) is to be followed directly by another (column).",
            "Wie wahrscheinlich auf jede Karte (Zeile) direkt eine andere (Spalte) folgt.",
        ),
        View::Precedence => tr(
            "How likely each card (row) is to come anywhere before another (column).",
            "Wie wahrscheinlich jede Karte (Zeile) irgendwo vor einer anderen (Spalte) steht.",
        ),
        View::Search => tr(
            "Beam search adds one card a step, and keeps only the best few beginnings.",
            "Die Strahlsuche legt pro Schritt eine Karte an und behält nur die besten Anfänge.",
        ),
        View::Evidence => tr(
            "How much of a decision is lost when one word is left out.",
            "Wie viel von einer Entscheidung verloren geht, wenn ein Wort fehlt.",
        ),
        View::WhatIf => tr(
            "The model’s order before and after your edits.",
            "Die Reihenfolge des Modells vor und nach deinen Änderungen.",
        ),
        View::Map => tr(
            "Cards with a similar meaning lie close together, among training fragments coloured by place.",
            "Karten mit ähnlicher Bedeutung liegen nah beieinander, zwischen Trainingsstücken in der Farbe ihres Platzes.",
        ),
    }
}

/// The formula, and where it comes from.
fn equation(view: View) -> (&'static str, &'static str) {
    let sum_of_all = tr(
        "A model fills one or more of the three tables, and they are added.",
        "Ein Modell füllt eine oder mehrere der drei Tabellen, und sie werden addiert.",
    );
    match view {
        View::Comparison | View::WhatIf => {
            ("score(σ) = Σᵢ position(σᵢ, i) + Σᵢ next(σᵢ, σᵢ₊₁) + Σᵢ˂ⱼ before(σᵢ, σⱼ)", sum_of_all)
        }
        View::Positions => (
            "σ* = argmax Πᵢ P(i | σᵢ)",
            tr(
                "Douglass and Tran, eq. 1: σᵢ is the card in place i.",
                "Douglass und Tran, Gl. 1: σᵢ ist die Karte auf Platz i.",
            ),
        ),
        View::Transitions => (
            "σ* = argmax P(σ₁ | start) · Πᵢ P(σᵢ₊₁ | σᵢ)",
            tr("Douglass and Tran, eq. 2.", "Douglass und Tran, Gl. 2."),
        ),
        View::Precedence => (
            "σ* = argmax Σᵢ˂ⱼ before(σᵢ, σⱼ)",
            tr("Modaresi, Liebeck and Conrad, eq. 1.", "Modaresi, Liebeck und Conrad, Gl. 1."),
        ),
        View::Search => (
            "Bₜ₊₁ = topₖ { b + c : b ∈ Bₜ, c ∉ b }",
            tr("Douglass and Tran search with a width of k = 5.", "Douglass und Tran suchen mit der Breite k = 5."),
        ),
        View::Evidence => (
            "weight(w) = lean(text) − lean(text ∖ w)",
            tr(
                "The lean is the score’s lead over the same cards with places exchanged. For a linear model the weight is the word’s exact contribution.",
                "Die Neigung ist der Vorsprung vor denselben Karten mit vertauschten Plätzen. Bei einem linearen Modell ist das Gewicht der genaue Beitrag des Wortes.",
            ),
        ),
        View::Map => (
            "zₖ = vₖ · (x − μ)",
            tr(
                "x is a card’s embedding and vₖ a principal component, as in Douglass and Tran’s Figure 7.",
                "x ist die Einbettung einer Karte und vₖ eine Hauptkomponente, wie in Abbildung 7 von Douglass und Tran.",
            ),
        ),
    }
}

/// `rows` is the same data as a table, with a heading row.
pub fn frame(view: View, witness: Witness, body: AnyView, rows: Callback<(), Rows>) -> AnyView {
    let inquiry = witness.study.inquiry;
    let model = (view != View::Map && inquiry.read_untracked().beside.is_some())
        .then(|| format!(", {}", witness.model.label()));
    let name = format!("{}{}", view.label(), model.unwrap_or_default());
    let file = move |ending| format!("{}-{}.{ending}", <&str>::from(view), witness.model);
    let figure = NodeRef::<html::Figure>::new();
    let save_svg = move |_| {
        let drawing = figure.get_untracked().and_then(|figure| figure.query_selector("svg").ok()?);
        drawing.iter().flat_map(export::svg).for_each(|svg| export::save(&file("svg"), "image/svg+xml", &svg));
    };
    let save_csv = move |_| export::save(&file("csv"), "text/csv", &export::csv(&untrack(|| rows.run(()))));
    let address = move |()| {
        route::address_of(&Page::Why.href_with(&link::pack(&Inquiry { view: Some(view), ..inquiry.get_untracked() })))
    };
    let ((formula, source), is_empty) = (equation(view), Memo::new(move |_| rows.run(()).len() < 2));
    view! {
        <figure class="panel" aria-label=name.clone() node_ref=figure>
            <figcaption><b>{name.clone()}</b> <small>{caption(view)}</small></figcaption>
            {(view != View::Map).then(|| view! { <JobStatus job=witness.job name=witness.model.label() /> })}
            {body}
            <div class="extras">
                <details><summary>{tr("Equation", "Gleichung")}</summary><p class="formula">{formula}</p><p class="quiet">{source}</p></details>
                <div class="contents" hidden=is_empty>
                    <Disclosure summary=t!("Table", "Tabelle")>{move || table(view.label(), rows.run(()))}</Disclosure>
                    <button class="link" on:click=save_svg>"SVG"</button>
                    <button class="link" on:click=save_csv>"CSV"</button>
                </div>
                <CopyButton class="link" label=tr("Copy link", "Link kopieren") text=Callback::new(address) />
            </div>
        </figure>
    }
    .into_any()
}
