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

/// A stored document, and the steps that led to it.
pub struct History<T> {
    /// Writing to it directly is no step.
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

/// A way through the history.
#[derive(Clone, Copy)]
pub enum Step {
    Undo,
    Redo,
}

impl<T: Clone + PartialEq + Send + Sync + 'static> History<T> {
    /// For a document that changes only in steps.
    pub fn new(key: Key) -> Self
    where
        T: Default + Serialize + DeserializeOwned,
    {
        Self::of(key.name(), key.signal(), |present, _, to| {
            present.clone_from(to)
        })
    }

    /// For a document that also changes between steps. `rewind` takes the present, and a step's two states.
    pub fn of(name: &'static str, present: RwSignal<T>, rewind: fn(&mut T, &T, &T)) -> Self {
        let stacks = STACKS.with_borrow_mut(|all| {
            let own = all
                .entry(name)
                .or_insert_with(|| Box::new(ArcRwSignal::<Stacks<T>>::default()));
            own.downcast_ref::<ArcRwSignal<Stacks<T>>>()
                .cloned()
                .unwrap_or_default()
        });
        Self {
            present,
            stacks: stacks.into(),
            rewind,
        }
    }

    /// One step, if it changes anything.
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
        self.take_if(step, |_| true);
    }

    /// `false` if there is a step, and `allows` refuses the state that it leads to.
    pub fn take_if(self, step: Step, allows: impl FnOnce(&T) -> bool) -> bool {
        let before = self.present.get_untracked();
        let mut after = before.clone();
        match self.stacks.read_untracked()[step as usize].last() {
            Some((from, to)) => (self.rewind)(&mut after, from, to),
            None => return true,
        }
        if !allows(&after) {
            return false;
        }
        self.stacks.update(|stacks| {
            stacks[step as usize].pop();
            stacks[1 - step as usize].push((after.clone(), before));
        });
        self.present.set(after);
        true
    }
}
