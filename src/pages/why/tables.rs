//! Positions, transitions and precedence. Rows follow the model's order, so its choice is a diagonal.

use leptos::prelude::*;
use ndarray::Axis;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Decision, Join, Scores, Table, Workings};

use super::{
    figure::{self, Rows},
    heat::{self, Grid, HeatCell, HeatMarks, Line},
    study::ExplainedModel,
};
use crate::{
    components::card_state::CardState,
    words::{Named, t},
};

/// The grid, and whether its shares come from the search.
fn grid(
    view: View,
    Workings {
        solution,
        posterior,
    }: &Workings,
    card_state: CardState,
) -> Option<(Grid, bool)> {
    let scores = &solution.scores;
    let order = &solution.order[..];
    let count = solution.order.len();
    let (table, rows, columns) = match view {
        View::Positions => (
            Table::of_positions(scores, posterior),
            order.to_vec(),
            (0..count).collect(),
        ),
        View::Transitions => (
            Table::of_transitions(scores, posterior),
            [&[count], order].concat(),
            [order, &[count]].concat(),
        ),
        _ => (
            Table::of_precedence(scores)?,
            order.to_vec(),
            order.to_vec(),
        ),
    };
    let lines = |cards: &[usize], edge: &str| {
        cards
            .iter()
            .map(|&card| {
                if card < count {
                    (card_state.name(card), Some(card))
                } else {
                    (edge.to_owned(), None)
                }
            })
            .collect()
    };
    let places = (1..=count).map(|place| (place.to_string(), None)).collect();
    let grid = Grid {
        shares: table
            .shares
            .select(Axis(0), &rows)
            .select(Axis(1), &columns),
        rows: lines(&rows, t!(common.start)),
        columns: if view == View::Positions {
            places
        } else {
            lines(&columns, t!(why.end))
        },
    };
    Some((grid, table.from_search))
}

/// The cells that an order passes through.
fn cells(view: View, grid: &Grid, order: &[usize]) -> Vec<HeatCell> {
    let index =
        |lines: &[Line], card: Option<usize>| lines.iter().position(|(_, own)| *own == card);
    let cards = || order.iter().copied().map(Some);
    if view == View::Positions {
        return cards()
            .enumerate()
            .filter_map(|(place, card)| Some((index(&grid.rows, card)?, place)))
            .collect();
    }
    let joins = [None].into_iter().chain(cards()).zip(cards().chain([None]));
    joins
        .filter_map(|(from, to)| index(&grid.rows, from).zip(index(&grid.columns, to)))
        .collect()
}

fn rows(grid: &Grid) -> Rows {
    let head = [t!(common.card).to_owned()]
        .into_iter()
        .chain(grid.columns.iter().map(|(name, _)| name.clone()))
        .collect();
    let row = |(index, (name, _)): (usize, &Line)| {
        let shares = grid
            .shares
            .row(index)
            .into_iter()
            .map(|share| share.map(|share| format!("{share:.3}")).unwrap_or_default());
        [name.clone()].into_iter().chain(shares).collect()
    };
    [head]
        .into_iter()
        .chain(grid.rows.iter().enumerate().map(row))
        .collect()
}

/// The precedence table alone, with the cards in this order and one pair ringed.
pub fn precedence_map(
    scores: &Scores,
    order: &[usize],
    ringed: Option<Join>,
    card_state: CardState,
) -> Option<AnyView> {
    let lines: Vec<_> = order
        .iter()
        .map(|&card| (card_state.name(card), Some(card)))
        .collect();
    let shares = Table::of_precedence(scores)?
        .shares
        .select(Axis(0), order)
        .select(Axis(1), order);
    let grid = Grid {
        rows: lines.clone(),
        columns: lines,
        shares,
    };
    let model = ringed
        .iter()
        .flat_map(|&(first, second)| cells(View::Precedence, &grid, &[first, second]))
        .collect();
    let marks = HeatMarks {
        model,
        truth: None,
        yours: Signal::stored(Vec::new()),
    };
    Some(heat::draw(
        View::Precedence.label(),
        &grid,
        marks,
        card_state,
        Callback::new(drop),
    ))
}

pub fn figure(view: View, explained: ExplainedModel) -> AnyView {
    let ExplainedModel {
        study, explanation, ..
    } = explained;
    let card_state = study.card_state;
    let found = Memo::new(move |_| grid(view, &*explanation.get()?, card_state));
    let select = Callback::new(move |(row, column): HeatCell| {
        let cards = found
            .read_untracked()
            .as_ref()
            .map(|(grid, _)| [grid.rows[row].1, grid.columns[column].1]);
        match cards {
            Some([Some(first), Some(second)]) => study.select(Decision::Join(first, second)),
            Some([Some(card), None] | [None, Some(card)]) => study.select(Decision::Card(card)),
            _ => {}
        }
    });
    let body = move || {
        let explanation = explanation.get()?;
        let table = found.read();
        let Some((grid, from_search)) = &*table else {
            return Some(
                view! {
                    <p class="quiet">
                        {t!(why.no_such_table, model = explained.model.label())}
                    </p>
                }
                .into_any(),
            );
        };
        let marks = HeatMarks {
            model: cells(view, grid, &explanation.solution.order),
            truth: study
                .truth
                .read_value()
                .as_ref()
                .map(|truth| cells(view, grid, truth)),
            yours: Signal::derive(move || {
                found
                    .read()
                    .as_ref()
                    .map(|(grid, _)| cells(view, grid, &card_state.shown_order()))
                    .unwrap_or_default()
            }),
        };
        let note = from_search.then(|| t!(why.shares_from_search, model = explained.model.label()));
        Some(
            view! {
                {heat::draw(view.label(), grid, marks, card_state, select)}
                <p class="quiet">{note}</p>
            }
            .into_any(),
        )
    };
    figure::frame(
        view,
        explained,
        body.into_any(),
        Callback::new(move |()| {
            found
                .read()
                .as_ref()
                .map(|(grid, _)| rows(grid))
                .unwrap_or_default()
        }),
    )
}
