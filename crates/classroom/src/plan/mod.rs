//! Sets in the making, as a teacher's device keeps them.

mod item;
mod rewind;
mod shelf;

pub use item::Item;
use serde::{Deserialize, Serialize};
pub use shelf::{Opened, Receipt, Shelf};

use crate::{
    Result,
    lesson::{Grading, Lesson, SetId},
};

/// Tells the plans of one device apart. Two versions of a set share their [`SetId`].
pub type PlanKey = u32;

/// A plan of version 1 reads as one, and lacks only the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(default)]
    pub key: PlanKey,
    #[serde(default)]
    pub id: SetId,
    pub title: String,
    pub instruction: String,
    pub grading: Grading,
    pub opponent: bool,
    #[serde(default)]
    pub second_try: bool,
    pub items: Vec<Item>,
}

impl Plan {
    /// `fresh` is a random number.
    pub fn blank(fresh: u32) -> Self {
        Self {
            key: fresh,
            id: fresh,
            ..Self::default()
        }
    }

    /// Hand-ins for the links that version 1 gave out belong to it.
    pub fn migrated(self) -> Self {
        let id = self.lesson().unwrap_or_default().id_by_contents();
        Self {
            key: id,
            id,
            ..self
        }
    }

    /// Its cards keep their letters.
    pub fn of(lesson: &Lesson, key: PlanKey) -> Self {
        let Lesson {
            id,
            title,
            instruction,
            grading,
            opponent,
            second_try,
            exercises,
        } = lesson.clone();
        let items = exercises
            .iter()
            .zip(0..)
            .map(|(exercise, seed)| Item::of(exercise, seed))
            .collect();
        Self {
            key,
            id,
            title,
            instruction,
            grading,
            opponent,
            second_try,
            items,
        }
    }

    pub fn lesson(&self) -> Result<Lesson> {
        let Self {
            id,
            title,
            instruction,
            grading,
            opponent,
            second_try,
            items,
            ..
        } = self.clone();
        let exercises = items.iter().map(Item::exercise).collect::<Result<_>>()?;
        Ok(Lesson {
            id,
            title,
            instruction,
            grading,
            opponent,
            second_try,
            exercises,
        })
    }
}
