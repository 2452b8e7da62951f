//! The visitor's wins, draws and losses against each model, kept on the device.

use std::cmp::Ordering::{Equal, Greater, Less};

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::playthrough::Score;
use unshuffle_engine::ModelId;

use crate::{
    components::table::{self, row},
    services::storage::Key,
    words::{Named, t},
};

const RECORD: Key = Key::Device("unshuffle.record.1");

#[derive(Serialize, Deserialize)]
struct HeadToHead {
    model: ModelId,
    wins: u32,
    draws: u32,
    losses: u32,
}

/// Read anew each time, since another tab may have added to it.
fn load() -> Vec<HeadToHead> {
    RECORD.load().unwrap_or_default()
}

pub fn add(model: ModelId, yours: Score, theirs: Score) {
    let mut record = load();
    let index = record
        .iter()
        .take_while(|tally| tally.model < model)
        .count();
    if record.get(index).is_none_or(|tally| tally.model != model) {
        record.insert(
            index,
            HeadToHead {
                model,
                wins: 0,
                draws: 0,
                losses: 0,
            },
        );
    }
    match yours.cmp(&theirs) {
        Less => record[index].wins += 1,
        Equal => record[index].draws += 1,
        Greater => record[index].losses += 1,
    }
    RECORD.save(&record);
}

pub fn table() -> Option<AnyView> {
    let record = Some(load()).filter(|record| !record.is_empty())?;
    let title = t!(play.your_record);
    let head = [
        t!(play.against),
        t!(play.won),
        t!(play.drawn),
        t!(play.lost),
    ];
    let row = |own: HeadToHead| row![own.model.label(), own.wins, own.draws, own.losses];
    let rows = [head.map(str::to_owned).into()]
        .into_iter()
        .chain(record.into_iter().map(row))
        .collect();
    let note = t!(play.record_explained);
    Some(
        view! {
            <details>
                <summary>{title}</summary>
                {table::table(title, rows)}
                <p class="quiet">{note}</p>
            </details>
        }
        .into_any(),
    )
}
