//! Undo for a shelf that has changed since the step: by typing, or in another tab.
//!
//! Each function changes in `present` only what differs between `from` and `to`.

use super::{Item, Plan, Shelf};

impl Shelf {
    pub fn rewind(&mut self, from: &Self, to: &Self) {
        list(
            &mut self.plans,
            &from.plans,
            &to.plans,
            |a, b| a.key == b.key,
            plan,
        );
        for &set in from.hand_ins.keys().chain(to.hand_ins.keys()) {
            list(
                self.hand_ins.entry(set).or_default(),
                from.codes(set),
                to.codes(set),
                String::eq,
                field,
            );
        }
        self.hand_ins.retain(|_, codes| !codes.is_empty());
    }
}

/// The title and the instruction are typed, which is no step.
fn plan(present: &mut Plan, from: &Plan, to: &Plan) {
    field(&mut present.grading, &from.grading, &to.grading);
    field(&mut present.opponent, &from.opponent, &to.opponent);
    field(&mut present.second_try, &from.second_try, &to.second_try);
    list(
        &mut present.items,
        &from.items,
        &to.items,
        |a, b| a.seed == b.seed,
        item,
    );
}

fn item(present: &mut Item, from: &Item, to: &Item) {
    field(
        &mut present.first_is_given,
        &from.first_is_given,
        &to.first_is_given,
    );
    let count = present.sheet.cards.len();
    field(&mut present.sheet.cards, &from.sheet.cards, &to.sheet.cards);
    if present.sheet.cards.len() == count
        && from.sheet.cards.len() == count
        && to.sheet.cards.len() == count
    {
        list(
            &mut present.accepted,
            &from.accepted,
            &to.accepted,
            Vec::eq,
            field,
        );
    } else if from.sheet.cards != to.sheet.cards {
        // These go by the cards' numbers.
        (present.accepted, present.notes) = (to.accepted.clone(), to.notes.clone());
    }
}

fn field<T: Clone + PartialEq>(present: &mut T, from: &T, to: &T) {
    if from != to {
        present.clone_from(to);
    }
}

fn list<T: Clone + PartialEq>(
    present: &mut Vec<T>,
    from: &[T],
    to: &[T],
    is_same: fn(&T, &T) -> bool,
    rewind: fn(&mut T, &T, &T),
) {
    if from == to {
        return;
    }
    let place = |list: &[T], wanted: &T| list.iter().position(|own| is_same(own, wanted));
    present.retain(|own| place(to, own).is_some() || place(from, own).is_none());
    for wanted in to {
        match (place(from, wanted), place(present, wanted)) {
            (None, None) => present.push(wanted.clone()),
            (Some(then), Some(now)) => rewind(&mut present[now], &from[then], wanted),
            _ => {}
        }
    }
    if from.len() != to.len() || from.iter().zip(to).any(|(a, b)| !is_same(a, b)) {
        present.sort_by_cached_key(|own| place(to, own).unwrap_or(usize::MAX));
    }
}
