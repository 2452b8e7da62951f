//! The benchmark as one HTML page, which needs no other file and runs no script.

use std::ops::RangeInclusive;

use html_escape::encode_text as escaped;
use serde_json::value::RawValue;
use unshuffle_engine::{Estimate, true_places};
use unshuffle_text::limits::MAX_CARDS;

use super::{
    System,
    corpus::Corpus,
    figures::{Cell, Figures, MEASURES, Row},
};

const WORST_CASES: usize = 5;
/// In fragments.
const LENGTHS: [RangeInclusive<usize>; 7] = [
    2..=3,
    4..=5,
    6..=7,
    8..=10,
    11..=15,
    16..=30,
    31..=MAX_CARDS,
];

pub fn render(corpus: &Corpus, systems: &[System], figures: &Figures) -> String {
    let style = include_str!("page.css");
    let caption = escaped(&figures.caption()).into_owned();
    let table = table(figures);
    let by_length = by_length(systems);
    let worst = each(systems, |system| worst_cases(corpus, system));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Sentence ordering: results</title>
<style>{style}</style>
<h1>Sentence ordering: results</h1>
<p>{caption}</p>
<div class="scroller">{table}</div>
<h2>Accuracy by length</h2>
<p>The share of fragments that stand in their true place.</p>
<div class="scroller">{by_length}</div>
<h2>The worst cases</h2>
<p>The problems with the lowest τ. Each fragment has the number of its true place.</p>
{worst}
</html>
"#
    )
}

fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}

fn heading(text: &str) -> String {
    format!("<th>{}</th>", escaped(text))
}

fn table(figures: &Figures) -> String {
    let cell =
        |Cell { value, interval }: &Cell| format!("<td>{value} <small>{interval}</small></td>");
    let row = |(name, cells): Row| format!("<tr>{}{}</tr>\n", heading(&name), each(&cells, cell));
    let headings = each(MEASURES, heading);
    let means = each(figures.means(), row);
    let mut leads = each(figures.leads(), row);
    if !leads.is_empty() {
        let caption = escaped(&figures.caption_of_leads()).into_owned();
        leads = format!(r#"<tr class="section"><th colspan="5">{caption}</th></tr>{leads}"#);
    }
    format!("<table><thead><tr><th>System</th>{headings}</tr></thead>\n{means}{leads}</table>")
}

fn by_length(systems: &[System]) -> String {
    let row = |lengths: RangeInclusive<usize>| {
        let accuracies = |system: &System| -> Vec<f64> {
            let grades = system
                .grades
                .iter()
                .filter(|grade| lengths.contains(&grade.cards));
            grades.map(|grade| grade.accuracy()).collect()
        };
        let documents = accuracies(&systems[0]).len();
        if documents == 0 {
            return String::new();
        }
        let cells = each(systems, |system| {
            let estimate = Estimate::of_shares(accuracies(system));
            let Cell { value, interval } = Cell::mean(estimate);
            format!(
                r#"<td>{value} <small>{interval}</small><i class="bar" style="--share: {value}"></i></td>"#
            )
        });
        let (least, most) = lengths.into_inner();
        format!("<tr><th>{least} to {most}</th><td>{documents}</td>{cells}</tr>\n")
    };
    let names = each(systems, |system| heading(&system.name));
    let rows = each(LENGTHS, row);
    format!(
        "<table><thead><tr><th>Fragments</th><th>Documents</th>{names}</tr></thead>\n{rows}</table>"
    )
}

fn worst_cases(corpus: &Corpus, system: &System) -> String {
    let tau = |index: usize| system.grades[index].kendall_tau();
    let mut wrong: Vec<_> = (0..corpus.entries.len())
        .filter(|&index| !system.grades[index].is_perfect())
        .collect();
    wrong.sort_by(|&one, &other| tau(one).total_cmp(&tau(other)));
    wrong.truncate(WORST_CASES);

    let case = |&index: &usize| {
        let entry = &corpus.entries[index];
        let texts = |order: &[usize]| -> Vec<&str> {
            order
                .iter()
                .map(|&card| &*entry.problem.shuffled[card])
                .collect()
        };
        let truth = texts(&entry.problem.true_order());
        let list = |arranged: &[&str]| {
            let items = each(true_places(arranged, &truth), |place| {
                format!(
                    r#"<li value="{}">{}</li>"#,
                    place + 1,
                    escaped(truth[place])
                )
            });
            format!(r#"<ol lang="{}">{items}</ol>"#, entry.language)
        };
        format!(
            "<article><h4>Document {} <small>τ {:.2}</small></h4>\
            <div><h5>Predicted order</h5>{}</div><div><h5>True order</h5>{}</div></article>\n",
            escaped(&as_text(&entry.id)),
            tau(index),
            list(&texts(&system.orders[index])),
            list(&truth),
        )
    };
    let cases = if wrong.is_empty() {
        "<p>Every order is right.</p>".into()
    } else {
        each(&wrong, case)
    };
    format!("<h3>{}</h3>\n{cases}", escaped(&system.name))
}

/// A string without its quotes, and any other id as it was written.
fn as_text(id: &RawValue) -> String {
    serde_json::from_str(id.get()).unwrap_or_else(|_| id.get().to_owned())
}
