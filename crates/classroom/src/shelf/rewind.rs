//! Undo for a shelf that has changed since the step: by typing, or in another tab.
//!
//! Each function changes in `present` only what differs between `from` and `to`.

use super::{SavedSet, SavedText, Shelf};

impl Shelf {
    /// Takes back the step that led from `to` to `from`.
    pub fn rewind(&mut self, from: &Self, to: &Self) {
        list(
            &mut self.sets,
            &from.sets,
            &to.sets,
            |a, b| a.key == b.key,
            rewind_set,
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

/// The title and the instruction are typed, which is no step. Corrections stay true.
fn rewind_set(present: &mut SavedSet, from: &SavedSet, to: &SavedSet) {
    field(&mut present.grading, &from.grading, &to.grading);
    field(&mut present.opponent, &from.opponent, &to.opponent);
    field(&mut present.second_try, &from.second_try, &to.second_try);
    list(
        &mut present.texts,
        &from.texts,
        &to.texts,
        |a, b| a.seed == b.seed,
        rewind_text,
    );
}

fn rewind_text(present: &mut SavedText, from: &SavedText, to: &SavedText) {
    field(
        &mut present.first_is_given,
        &from.first_is_given,
        &to.first_is_given,
    );
    field(&mut present.deal, &from.deal, &to.deal);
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
        present.accepted = to.accepted.clone();
        present.notes = to.notes.clone();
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
