//! A bar chart from 0 to 1 that is also a table, so it reads aloud and fits any width.

use leptos::prelude::*;
use unshuffle_engine::Estimate;

use crate::words::{decimal, t};

/// One row: our figure with its interval, beside chance and the paper's.
pub struct Bar {
    pub name: String,
    pub ours: Estimate,
    pub samples: usize,
    pub chance: f64,
    pub paper: Option<f64>,
}

fn along(share: f64) -> String {
    format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0))
}

/// Draws the bars, one a row.
pub fn chart(bars: impl IntoIterator<Item = Bar>) -> AnyView {
    draw(bars.into_iter().collect())
}

fn draw(bars: Vec<Bar>) -> AnyView {
    let has_paper = bars.iter().any(|bar| bar.paper.is_some());
    let row = |Bar {
                   name,
                   ours,
                   samples,
                   chance,
                   paper,
               }| {
        let spoken = t!(
            results.interval,
            low = decimal(ours.low, 3),
            high = decimal(ours.high, 3),
            chance = decimal(chance, 2)
        );
        let published = paper.map_or("–".into(), |paper| decimal(paper, 3));
        view! {
            <tr>
                <th scope="row">{name} <small>{format!("n = {samples}")}</small></th>
                <td class="plot">
                    <span class="track" role="img" aria-label=spoken.clone() title=spoken.clone()>
                        <i class="bar" style:width=along(ours.mean) />
                        <i
                            class="whisker"
                            style:left=along(ours.low)
                            style:width=along(ours.high - ours.low)
                        />
                        <i class="chance" style:left=along(chance) />
                        {paper.map(|paper| view! { <i class="paper" style:left=along(paper) /> })}
                    </span>
                </td>
                <td>
                    <b>{decimal(ours.mean, 3)}</b>
                </td>
                {has_paper.then(|| view! { <td>{published}</td> })}
            </tr>
        }
    };
    view! {
        <table class="bars">
            <thead>
                <tr>
                    <td class="quiet">{t!(results.chance_legend)}</td>
                    <th scope="col" class="plot">
                        <span class="range">
                            <span>"0"</span>
                            <span>"1"</span>
                        </span>
                    </th>
                    <th scope="col">{t!(results.ours)}</th>
                    {has_paper
                        .then(|| {
                            view! {
                                <th scope="col">
                                    <span class="paper-key">"◆"</span>
                                    {t!(results.paper)}
                                </th>
                            }
                        })}
                </tr>
            </thead>
            <tbody>{bars.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
