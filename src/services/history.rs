//! Undo and redo for a page's whole state.

use std::{any::Any, cell::RefCell, collections::BTreeMap};

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::storage::Key;

const MOST_STEPS: usize = 100;

thread_local! {
    /// Each stored document's steps. They belong to the document, and outlast the views of it.
    static STACKS: RefCell<BTreeMap<&'static str, Box<dyn Any>>> = RefCell::default();
}

pub struct History<T> {
    pub present: RwSignal<T>,
    /// The steps back, and the steps forward again.
    stacks: RwSignal<[Vec<T>; 2]>,
}

impl<T> Clone for History<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for History<T> {}

#[derive(Clone, Copy)]
pub enum Step {
    Undo,
    Redo,
}

impl<T: Clone + PartialEq + Send + Sync + 'static> History<T> {
    pub fn new(key: Key) -> Self
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let stacks = STACKS.with_borrow_mut(|all| {
            let own = all.entry(key.name()).or_insert_with(|| Box::new(ArcRwSignal::<[Vec<T>; 2]>::default()));
            own.downcast_ref::<ArcRwSignal<[Vec<T>; 2]>>().cloned().unwrap_or_default()
        });
        Self { present: key.signal(), stacks: stacks.into() }
    }

    pub fn change(self, change: impl FnOnce(&mut T)) {
        let before = self.present.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.stacks.update(|[past, future]| {
                past.push(before);
                past.drain(..past.len().saturating_sub(MOST_STEPS));
                future.clear();
            });
            self.present.set(after);
        }
    }

    pub fn can(self, step: Step) -> bool {
        !self.stacks.read()[step as usize].is_empty()
    }

    pub fn has_steps(self) -> bool {
        self.can(Step::Undo) || self.can(Step::Redo)
    }

    pub fn take(self, step: Step) {
        let Some(state) = self.stacks.write()[step as usize].pop() else { return };
        self.stacks.write()[1 - step as usize].push(self.present.get_untracked());
        self.present.set(state);
    }
}
