//! All of a teacher's sets, and what has been handed in for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Plan, PlanKey};
use crate::{
    hand_in::{BadCode, Find, HandIn},
    lesson::{Lesson, SetId},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub plans: Vec<Plan>,
    /// Their codes, in the order of arrival. Those for a set that is not here wait for it.
    pub hand_ins: BTreeMap<SetId, Vec<String>>,
}

/// What became of a set that came from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Known,
    Added,
    /// The shelf has another version, and keeps both.
    AddedBeside,
}

/// What became of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Receipt {
    Added,
    /// Added as well, under a name that was there already.
    SameName,
    /// Added, but the set's texts have changed since.
    OtherVersion,
    Repeat,
    /// Filed with the saved set that it answers.
    OtherSet,
    /// Kept until its set is opened.
    UnknownSet,
    Damaged,
    Newer,
}

impl Shelf {
    pub fn plan(&self, key: PlanKey) -> Option<&Plan> {
        self.plans.iter().find(|plan| plan.key == key)
    }

    /// The latest version of a set.
    pub fn plan_for(&self, set: SetId) -> Option<&Plan> {
        self.plans.iter().rfind(|plan| plan.id == set)
    }

    pub fn open(&mut self, lesson: &Lesson, fresh: PlanKey) -> (PlanKey, Opened) {
        let plan = Plan::of(lesson, fresh);
        let mut versions = self.plans.iter().filter(|own| own.id == plan.id);
        if let Some(known) = versions.find(|own| own.lesson() == plan.lesson()) {
            return (known.key, Opened::Known);
        }
        let opened = if self.plan_for(plan.id).is_some() {
            Opened::AddedBeside
        } else {
            Opened::Added
        };
        self.plans.push(plan);
        (fresh, opened)
    }

    /// Its hand-ins go with the last version of a set.
    pub fn delete(&mut self, key: PlanKey) {
        let deleted: Vec<_> = self.plans.extract_if(.., |plan| plan.key == key).collect();
        for Plan { id, .. } in deleted {
            if self.plan_for(id).is_none() {
                self.hand_ins.remove(&id);
            }
        }
    }

    pub fn codes(&self, set: SetId) -> &[String] {
        self.hand_ins.get(&set).map_or(&[], Vec::as_slice)
    }

    pub fn withdraw(&mut self, hand_in: &HandIn) {
        let code = hand_in.pack();
        self.hand_ins
            .values_mut()
            .for_each(|codes| codes.retain(|own| *own != code));
    }

    /// Keeps every sound hand-in, and says of each find what became of it and whose it is.
    pub fn collect(&mut self, finds: Vec<Find>, open: &Plan) -> Vec<(Receipt, String)> {
        let texts = open.lesson().ok().map(|lesson| lesson.text_ids());
        let known = self
            .codes(open.id)
            .iter()
            .filter_map(|code| HandIn::unpack(code).ok());
        let mut people: Vec<_> = known.map(|hand_in| hand_in.person()).collect();
        let mut file = |hand_in: HandIn| {
            let (name, code) = (hand_in.name().to_owned(), hand_in.pack());
            let codes = self.hand_ins.entry(hand_in.set()).or_default();
            let is_repeat = codes.contains(&code);
            codes.extend((!is_repeat).then_some(code));
            if hand_in.set() != open.id {
                return match self.plan_for(hand_in.set()).map(|plan| plan.title.trim()) {
                    Some("") => (Receipt::OtherSet, name),
                    Some(title) => (Receipt::OtherSet, format!("{name} ({title})")),
                    None => (Receipt::UnknownSet, name),
                };
            }
            let receipt = if is_repeat {
                Receipt::Repeat
            } else if people.contains(&hand_in.person()) {
                Receipt::SameName
            } else if texts
                .as_ref()
                .is_some_and(|texts| !hand_in.answers_exactly(texts))
            {
                Receipt::OtherVersion
            } else {
                Receipt::Added
            };
            people.push(hand_in.person());
            (receipt, name)
        };
        let receipt = |find| match find {
            Ok(hand_in) => file(hand_in),
            Err((BadCode::Damaged, context)) => (Receipt::Damaged, context),
            Err((BadCode::Newer, context)) => (Receipt::Newer, context),
        };
        finds.into_iter().map(receipt).collect()
    }
}
