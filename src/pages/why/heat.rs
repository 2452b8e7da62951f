//! A heat map, with orders marked in it.

use leptos::prelude::*;
use ndarray::Array2;
use web_sys::{Element, MouseEvent};

use crate::{
    components::card_state::CardState,
    words::{percent, t},
};

const CELL: usize = 36;
const MARGIN: usize = 46;
/// With more columns than this, the cells are too small for figures.
const MOST_WITH_FIGURES: usize = 13;

/// (row, column)
pub type HeatCell = (usize, usize);

/// A row or a column: its name, and its card if it is one.
pub type Line = (String, Option<usize>);

#[derive(PartialEq)]
pub struct Grid {
    pub rows: Vec<Line>,
    pub columns: Vec<Line>,
    pub shares: Array2<Option<f32>>,
}

pub struct HeatMarks {
    pub model: Vec<HeatCell>,
    pub truth: Option<Vec<HeatCell>>,
    pub yours: Signal<Vec<HeatCell>>,
}

fn corner(index: usize) -> usize {
    MARGIN + index * CELL
}

/// One path that draws a shape from each cell's corner.
fn stamped(cells: &[HeatCell], shape: &str) -> String {
    cells
        .iter()
        .map(|&(row, column)| format!("M{} {}{shape}", corner(column), corner(row)))
        .collect()
}

pub fn draw(
    name: &'static str,
    grid: &Grid,
    marks: HeatMarks,
    card_state: CardState,
    on_select: Callback<HeatCell>,
) -> AnyView {
    let width = corner(grid.columns.len());
    let height = corner(grid.rows.len());
    let cell = |((row, column), share): (HeatCell, &Option<f32>)| {
        let share = (*share)?;
        let figure = (grid.columns.len() <= MOST_WITH_FIGURES && share >= 0.005).then(|| {
            view! {
                <text
                    class:dark={share > 0.55}
                    x=corner(column) + CELL / 2
                    y=corner(row) + CELL / 2
                >
                    {format!("{:.0}", 100.0 * share)}
                </text>
            }
        });
        Some(view! {
            <rect
                class="cell"
                x=corner(column) + 1
                y=corner(row) + 1
                width=CELL - 2
                height=CELL - 2
                fill-opacity=format!("{:.2}", 0.05 + 0.95 * share)
            />
            {figure}
        })
    };
    let head = |x: usize, y: usize, (name, _): &Line| {
        view! {
            <text class="head" x=x y=y>
                {name.clone()}
            </text>
        }
    };
    let row_heads = grid
        .rows
        .iter()
        .enumerate()
        .map(|(row, line)| head(MARGIN / 2, corner(row) + CELL / 2, line));
    let column_heads = grid
        .columns
        .iter()
        .enumerate()
        .map(|(column, line)| head(corner(column) + CELL / 2, MARGIN - 14, line));

    let lines = StoredValue::new([grid.rows.clone(), grid.columns.clone()]);
    let shares = StoredValue::new(grid.shares.clone());
    let cell_under = move |event: &MouseEvent| {
        let frame = event_target::<Element>(event)
            .closest("svg")
            .ok()??
            .get_bounding_client_rect();
        let index = |pixels: f64| {
            ((pixels * width as f64 / frame.width()) as usize)
                .checked_sub(MARGIN)
                .map(|along| along / CELL)
        };
        let cell = (
            index(f64::from(event.client_y()) - frame.top())?,
            index(f64::from(event.client_x()) - frame.left())?,
        );
        shares
            .read_value()
            .get(cell)
            .copied()?
            .map(|share| (cell, share))
    };
    let pointed = RwSignal::new(None::<(HeatCell, f32)>);
    let point = move |found: Option<(HeatCell, f32)>| {
        if pointed.get_untracked() != found {
            pointed.set(found);
            card_state
                .lit
                .set(found.and_then(|((row, _), _)| lines.read_value()[0][row].1));
        }
    };
    let lit = move || {
        let [row, column] = lines.with_value(|lines| {
            lines.each_ref().map(|lines| {
                lines
                    .iter()
                    .position(|(_, card)| card.is_some_and(|card| card_state.is_lit(card)))
            })
        });
        let column = pointed.get().map(|((_, column), _)| column).or(column);
        let across = row.map(|row| format!("M1 {}H{width}v{CELL}H1z", corner(row)));
        across.unwrap_or_default()
            + &column
                .map(|column| format!("M{} 18V{height}h{CELL}V18z", corner(column)))
                .unwrap_or_default()
    };
    let reading = move || {
        pointed.get().map(|((row, column), share)| {
            lines.with_value(|[rows, columns]| {
                format!(
                    "{} → {}: {}",
                    rows[row].0,
                    columns[column].0,
                    percent(share)
                )
            })
        })
    };
    let path = marks
        .model
        .array_windows()
        .map(|&[(row, column), (next_row, next_column)]| {
            format!(
                "M{} {}L{} {}",
                corner(column + 1) - 5,
                corner(row + 1) - 5,
                corner(next_column) + 5,
                corner(next_row) + 5
            )
        });
    let size = super::figure::size(width as f64, height as f64, 0.5..1.5);
    view! {
        <div class="scroller" tabindex="0">
            <svg
                class="heat"
                class:dense={grid.columns.len() > MOST_WITH_FIGURES}
                role="img"
                aria-label=name
                style=size
                viewBox=format!("0 0 {width} {height}")
                on:pointermove=move |event| point(cell_under(&event))
                on:pointerleave=move |_| point(None)
                on:click=move |event| {
                    cell_under(&event).into_iter().for_each(|(cell, _)| on_select.run(cell))
                }
            >
                <path class="cross" d=lit />
                {row_heads.chain(column_heads).collect_view()}
                {grid.shares.indexed_iter().filter_map(cell).collect_view()}
                <path
                    class="model"
                    d={stamped(&marks.model, "m1 1h34v34h-34z") + &path.collect::<String>()}
                />
                <path
                    class="truth"
                    d=stamped(
                        marks.truth.as_deref().unwrap_or_default(),
                        "m28 2 5.5 5.5-5.5 5.5-5.5-5.5z",
                    )
                />
                <path
                    class="yours"
                    d=move || stamped(
                        &marks.yours.read(),
                        "m3.5 28a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
                    )
                />
            </svg>
        </div>
        <p class="legend">
            <span>{t!(why.model_legend)}</span>
            <span>
                <b class="yours">"● "</b>
                {t!(common.you)}
            </span>
            {marks.truth.is_some().then(|| view! { <span>"◇ " {t!(common.original)}</span> })}
            <b class="reading">{reading}</b>
        </p>
    }
    .into_any()
}
