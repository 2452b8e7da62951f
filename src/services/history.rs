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
    stacks: RwSignal<Stacks<T>>,
    rewind: fn(&mut T, &T, &T),
}

/// A step leads from its first state to its second.
type Stacks<T> = [Vec<(T, T)>; 2];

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
        Self::rewinding(key, |present, _, to| present.clone_from(to))
    }

    /// For a document that also changes between steps. `rewind` takes the present, and a step's two states.
    pub fn rewinding(key: Key, rewind: fn(&mut T, &T, &T)) -> Self
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let stacks = STACKS.with_borrow_mut(|all| {
            let own = all
                .entry(key.name())
                .or_insert_with(|| Box::new(ArcRwSignal::<Stacks<T>>::default()));
            own.downcast_ref::<ArcRwSignal<Stacks<T>>>()
                .cloned()
                .unwrap_or_default()
        });
        Self {
            present: key.signal(),
            stacks: stacks.into(),
            rewind,
        }
    }

    pub fn change(self, change: impl FnOnce(&mut T)) {
        let before = self.present.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.stacks.update(|[past, future]| {
                past.push((after.clone(), before));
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
        let Some((from, to)) = self.stacks.write()[step as usize].pop() else {
            return;
        };
        let before = self.present.get_untracked();
        let mut after = before.clone();
        (self.rewind)(&mut after, &from, &to);
        self.stacks.write()[1 - step as usize].push((after.clone(), before));
        self.present.set(after);
    }
}
