//! Reads and changes one text of the set.

use leptos::prelude::*;
use unshuffle_engine::text::Sheet;

use super::{Item, Plan};
use crate::services::history::History;

#[derive(Clone, Copy)]
pub struct ItemHandle {
    pub history: History<Plan>,
    pub item: Memo<Item>,
}

impl ItemHandle {
    pub fn change(self, change: &dyn Fn(&mut Item)) {
        let seed = self.item.read_untracked().seed;
        self.history.change(|plan| plan.items.iter_mut().filter(|item| item.seed == seed).for_each(change));
    }

    /// Accepted orders lose their meaning when cards come or go.
    pub fn edit(self, sheet: &Sheet) {
        self.change(&|item| {
            item.accepted.retain(|order| order.len() == sheet.cards.len());
            item.sheet = sheet.clone();
        });
    }

    pub fn accept(self, order: &[usize]) {
        self.change(&|item| {
            item.accepted.retain(|other| other != order);
            item.accepted.push(order.to_vec());
        });
    }

    pub fn spell(self, order: &[usize]) -> String {
        let names = self.item.read().sheet.names();
        order.iter().filter_map(|&card| names.get(card).map(String::as_str)).collect::<Vec<_>>().join(" ")
    }
}
